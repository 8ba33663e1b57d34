//! What a table remembers between frames: the chosen man, the glides, a remark and a hint.
//!
//! Each belongs to one moment of the game and goes when that has passed, so no message can outlive
//! its cause.

use super::emblem::Emblem;
use super::view::{Cover, Prompt, SeatView, TableView, Tone};
use crate::game::event::{Event, Phase as GamePhase, events_of_turn};
use crate::game::players::Player;
use crate::rules::{Cause, Game, Point, PointSet, Position, Rules, Side, Turn};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output};
use crate::study::Reason;
use crate::ui::board::entry::{self, Entry};
use crate::ui::board::marks::Marks;
use crate::ui::board::motion::{CAPTURE_DELAY, Motion, Pace};
use crate::ui::board::pulses::Pulses;
use crate::ui::sound::Sound;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::events::Phase;
use crate::ui::toolkit::text::{Key, Translations};
use crate::ui::toolkit::theme::{GOLD, IVORY, THREAT};

const REMARK_SECONDS: f64 = 4.0;

/// A point in a game.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub game: &'a Game,
    /// How many of its turns are on the board.
    pub played: usize,
    /// A further turn that has begun, and owes a capture.
    pub partial: Option<Turn>,
}

impl<'a> Moment<'a> {
    pub fn latest(game: &'a Game, partial: Option<Turn>) -> Moment<'a> {
        Moment { game, played: game.turns().len(), partial }
    }

    pub fn position(self) -> &'a Position {
        &self.game.positions()[self.played]
    }

    fn men(self) -> Position {
        self.partial.map_or(*self.position(), |turn| self.position().play_unchecked(turn))
    }

    fn has_ended(self) -> bool {
        self.played == self.game.turns().len() && self.game.outcome().is_some()
    }
}

/// What the board does with a tap.
pub enum Access {
    Open,
    /// It gives this reason.
    Refused(String),
    Closed,
}

/// A passing sentence in the prompt.
struct Remark {
    text: String,
    tone: Tone,
    seconds_left: f64,
}

struct Hint {
    turn: Turn,
    reason: Option<Reason>,
}

#[derive(Default)]
pub struct Table {
    entry: Entry,
    motion: Motion,
    pulses: Pulses,
    remark: Option<Remark>,
    hint: Option<Hint>,
    /// The letter of a typed point whose digit is still to come.
    letter: Option<char>,
    /// Whether the lifted man has just been let go.
    dropped: bool,
    /// The turns played, the position, the partial turn and whether the game had ended.
    shown: Option<(usize, Position, Option<Turn>, bool)>,
}

impl Table {
    /// Takes the input that every table takes. Returns the turn so far, if it has added to that.
    pub fn update(
        &mut self,
        input: &Input,
        moment: Moment,
        access: Access,
        words: &Translations,
        effects: &mut Vec<Effect>,
    ) -> Option<Turn> {
        let point = match input {
            Input::Tick(seconds) => {
                self.motion.advance(*seconds);
                self.pulses.advance(*seconds);
                self.remark.iter_mut().for_each(|remark| remark.seconds_left -= seconds);
                self.remark.take_if(|remark| remark.seconds_left <= 0.0);
                return None;
            }
            Input::Refresh => {
                self.entry.lifted = None;
                self.motion.finish();
                self.pulses = Pulses::default();
                return None;
            }
            Input::Hidden => {
                self.remark = None;
                return None;
            }
            Input::Remark(text) => {
                self.remark(text.clone(), Tone::Plain, effects);
                return None;
            }
            Input::Character(_) if matches!(access, Access::Closed) => return None,
            Input::Character(character) => {
                Some(self.typed_point(*character, moment.game.rules(), words, effects)?)
            }
            Input::Press(action) => {
                (self.remark, self.letter) = (None, None);
                Some(action.get::<Point>()?)
            }
            Input::Drag(drag) => {
                self.dropped = drag.phase != Phase::Move;
                None
            }
            Input::Answer(..)
            | Input::FriendActed
            | Input::Closed
            | Input::Typed(_)
            | Input::Edited(_) => return None,
        };
        let (position, partial) = (moment.position(), moment.partial);
        let entered = match (access, point, input) {
            (Access::Open, Some(point), _) => self.entry.tap(position, partial, point),
            (Access::Open, _, Input::Drag(drag)) => self.entry.drag(position, partial, drag),
            (Access::Refused(reason), Some(_), _) => {
                self.refuse(reason, effects);
                Ok(None)
            }
            _ => Ok(None),
        };
        entered.map_err(|error| self.refuse(words.entry_error(error), effects)).ok()?
    }

    /// The point whose name `character` completes.
    pub fn typed_point(
        &mut self,
        character: char,
        rules: &Rules,
        words: &Translations,
        effects: &mut Vec<Effect>,
    ) -> Option<Point> {
        let letter = std::mem::replace(
            &mut self.letter,
            Some(character).filter(|c| ('a'..='g').contains(c)),
        );
        let name = format!("{}{character}", letter.filter(|_| character.is_ascii_digit())?);
        let on_board = |point: &Point| rules.board().points().contains(*point);
        self.remark = None;
        let point = name.parse().ok().filter(on_board);
        match point {
            Some(point) => effects.push(Effect::Focus(Action::new(point))),
            None => self.remark(words.get(Key::RefusedOffBoard), Tone::Plain, effects),
        }
        point
    }

    /// Catches up with the game. A screen calls it at the end of every update.
    pub fn follow(&mut self, moment: Moment, pace: Pace, data: &Data) {
        let now = (moment.played, *moment.position(), moment.partial, moment.has_ended());
        let before = self.shown.replace(now).filter(|&before| before != now);
        self.motion.show(moment.men(), pace, data.reduced_motion());
        if let Some(man) = self.entry.lifted.filter(|_| self.dropped && !data.reduced_motion()) {
            self.motion.let_go(man.side, man.from, man.at);
        }
        if std::mem::take(&mut self.dropped) {
            self.entry.lifted = None;
        }
        if let Some((played, position, begun, _)) = before {
            if !data.reduced_motion() {
                self.add_pulses((played, &position, begun), moment, pace);
            }
            let goes_on =
                |hint: &Hint| moment.partial.is_some_and(|turn| turn.step() == hint.turn.step());
            let hint = self
                .hint
                .take()
                .filter(|hint| goes_on(hint) && played == moment.played && !moment.has_ended());
            // Once the player has begun to follow it, only its mark on the board stays.
            self.hint = hint.map(|hint| Hint { reason: None, ..hint });
            (self.entry, self.remark) = (Entry::default(), None);
        }
    }

    /// Marks what has happened between the moment that was shown and `now`, if that is one step on.
    fn add_pulses(
        &mut self,
        (played, position, begun): (usize, &Position, Option<Turn>),
        now: Moment,
        pace: Pace,
    ) {
        let turn = match now.played.checked_sub(played) {
            Some(0) => now.partial.filter(|_| now.partial != begun),
            Some(1) => {
                Some(now.game.turns()[played]).filter(|_| now.game.positions()[played] == *position)
            }
            _ => None,
        };
        let (men, mut delay) = (now.men(), pace.seconds(false));
        for event in turn.into_iter().flat_map(|turn| events_of_turn(position, begun, turn)) {
            match event {
                Event::Mill { .. } => {
                    let mills =
                        turn.into_iter().flat_map(|turn| Marks::after(position, turn).mills);
                    self.pulses.add(
                        mills.fold(PointSet::EMPTY, |all, mill| all | mill),
                        GOLD,
                        delay,
                    );
                }
                Event::Captured(_, point) => {
                    delay = if pace == Pace::Watched { CAPTURE_DELAY } else { 0.0 };
                    self.pulses.add(point.into(), THREAT, delay);
                }
                Event::PhaseBegan(GamePhase::Sliding) => {
                    self.pulses.add(men.movable_men(), IVORY, delay + 0.3)
                }
                Event::PhaseBegan(GamePhase::Flying(side)) => {
                    self.pulses.add(men.men(side), IVORY, delay + 0.3)
                }
                _ => {}
            }
        }
    }

    pub fn remark(&mut self, text: String, tone: Tone, effects: &mut Vec<Effect>) {
        self.remark = Some(Remark { text, tone, seconds_left: REMARK_SECONDS });
        effects.push(Output::Repeat.into());
    }

    pub fn refuse(&mut self, reason: String, effects: &mut Vec<Effect>) {
        self.remark(reason, Tone::Refusal, effects);
        effects.push(Output::Sound(Sound::Refusal, 0.0).into());
    }

    /// Whether a remark that is no refusal is waiting to be read.
    pub fn has_remark(&self) -> bool {
        self.remark.as_ref().is_some_and(|remark| remark.tone == Tone::Plain)
    }

    pub fn show_hint(&mut self, turn: Turn, reason: Option<Reason>) {
        (self.hint, self.remark) = (Some(Hint { turn, reason }), None);
    }

    /// Drops the chosen man, and says whether there was one.
    pub fn deselect(&mut self) -> bool {
        self.entry.selected.take().is_some()
    }

    pub fn selection(&self) -> Option<Point> {
        self.entry.selected
    }

    pub fn has_selection(&self) -> bool {
        self.entry.selected.is_some()
    }

    pub fn next_wake(&self) -> Option<f64> {
        let remark = self.remark.as_ref().map(|remark| remark.seconds_left);
        if self.motion.glides.is_empty() && self.pulses.is_empty() { remark } else { Some(0.0) }
    }

    /// What every table shows. With `takes_moves`, the points that may be tapped are marked.
    pub fn view<'a>(&'a self, moment: Moment<'a>, takes_moves: bool, data: &Data) -> TableView<'a> {
        let (Moment { game, played, partial }, position) = (moment, moment.position());
        let mut marks = match (partial, played.checked_sub(1)) {
            (Some(turn), _) => Marks::after(position, turn),
            (None, Some(last)) => Marks::after(&game.positions()[last], game.turns()[last]),
            (None, None) => Marks::default(),
        };
        match game.outcome().filter(|_| moment.has_ended()).map(|outcome| outcome.cause) {
            Some(Cause::Blocked) => marks.blocked = position.men(position.side_to_move()),
            Some(Cause::TwoMen) => marks.too_few = position.men(position.side_to_move()),
            _ => {}
        }
        if takes_moves {
            marks.selected = self.entry.selected;
            marks.targets = self.entry.targets(position, partial);
            marks.removable = entry::removable(position, partial);
        }
        TableView {
            position: moment.men(),
            record: (game, played),
            turn_marks: Vec::new(),
            marks,
            motion: &self.motion,
            pulses: &self.pulses,
            lifted: self.entry.lifted,
            mover: (!moment.has_ended()).then_some(position.side_to_move()),
            takes_moves,
            players: Side::BOTH
                .map(|side| SeatView::new(data.words.side(side), Emblem::of(Player::Local, ""))),
            is_turned: data.settings.board_turned,
            has_coordinates: data.settings.coordinates,
            lists_turns: true,
            caption: String::new(),
            near: Side::White,
            face_to_face: false,
            prompt: Prompt::default(),
            tools: Vec::new(),
            panel: None,
            cover: Cover::None,
        }
    }

    /// What the player to move has to do now.
    pub fn instruction(&self, moment: Moment, words: &Translations) -> String {
        let position = moment.position();
        let mover = position.side_to_move();
        words.get(match (moment.partial, self.entry.selected) {
            _ if position.must_open_full_board() => Key::DoOpenBoard,
            (Some(turn), _) if turn.captures().is_empty() => Key::DoCapture,
            (Some(_), _) => Key::DoCaptureAgain,
            (None, Some(_)) => Key::DoSlide,
            _ if position.flies(mover) => Key::DoChooseFlying,
            _ if position.in_hand(mover) == 0 => Key::DoChoose,
            _ if position.movable_men().is_empty() => Key::DoPlace,
            _ => Key::DoPlaceOrSlide,
        })
    }

    /// Adds the hint and the remark to a view whose prompt is set.
    pub fn add_messages(&self, view: &mut TableView, words: &Translations) {
        if let Some(hint) = self.hint.as_ref().filter(|_| view.cover == Cover::None) {
            let left = hint.turn.captures() & view.marks.removable;
            // Once the man stands, only the capture is still to show.
            let capture = left.iter().next().map(|man| Turn::REMOVAL.capturing(man));
            view.marks.advice = capture.or(Some(hint.turn));
            view.marks.pointed_out = capture.map(Turn::captures).unwrap_or_default();
            if let Some(reason) = hint.reason {
                view.prompt.note = words.reason(reason);
            }
        }
        let Some(Remark { text, tone, .. }) = &self.remark else { return };
        let has_ended = view.mover.is_none() && view.prompt.tone != Tone::Refusal;
        let (owes_capture, prompt) = (!view.marks.removable.is_empty(), &mut view.prompt);
        // A result's cause always stays, and so does the call to remove a man.
        if has_ended || owes_capture && *tone == Tone::Plain {
            prompt.note = text.clone();
        } else {
            (prompt.detail, prompt.note, prompt.tone) = (text.clone(), String::new(), *tone);
        }
    }
}
