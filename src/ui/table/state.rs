//! What a table remembers between frames: the chosen man, the glides, a remark and a hint.
//!
//! Each belongs to one moment of the game and goes when that has passed, so no message can outlive
//! its cause.

use super::emblem::Emblem;
use super::view::{Cover, Prompt, SeatView, TableView, Tone};
use crate::game::event::{Event, Phase, events_of_turn};
use crate::game::players::Player;
use crate::rules::{Cause, Game, Point, PointSet, Position, Rules, Side, Turn};
use crate::study::Reason;
use crate::ui::board::entry::{self, TurnEntry};
use crate::ui::board::marks::Marks;
use crate::ui::board::motion::{CAPTURE_DELAY, Motion, Pace};
use crate::ui::board::pulses::Pulses;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::events::PointerPhase;
use crate::ui::toolkit::gestures::Drag;
use crate::ui::toolkit::text::{Key, Translations};
use crate::ui::toolkit::theme::{GOLD, IVORY, THREAT};

const REMARK_SECONDS: f64 = 4.0;

/// One moment of a game, as the table shows it.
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
    /// The tap is refused, and the table shows this reason.
    Refused(String),
    /// The board plays no turn, but still reports the points that are typed.
    PointsOnly,
    Closed,
}

/// What the player has done that may concern the table.
#[derive(Clone, Copy)]
pub enum TableInput<'a> {
    Press(&'a Action),
    Drag(&'a Drag),
    Character(char),
}

/// What the table reports back to its screen.
#[derive(Clone, Copy)]
pub enum TableEvent {
    /// The player has added to the turn, and this is the turn so far.
    Entered(Turn),
    /// The player has typed the name of this point.
    Typed(Point),
    /// The prompt now has a remark.
    Remarked,
    /// The prompt now says why the input was refused.
    Refused,
}

/// The player's choices for how every table is shown.
#[derive(Clone, Copy)]
pub struct TableLook {
    pub is_turned: bool,
    pub has_coordinates: bool,
    pub reduced_motion: bool,
}

/// A sentence that the prompt shows for a few seconds.
struct Remark {
    text: String,
    tone: Tone,
    seconds_left: f64,
}

struct ShownHint {
    turn: Turn,
    reason: Option<Reason>,
}

#[derive(Default)]
pub struct Table {
    entry: TurnEntry,
    motion: Motion,
    pulses: Pulses,
    remark: Option<Remark>,
    hint: Option<ShownHint>,
    /// The letter of a typed point whose digit is still to come.
    letter: Option<char>,
    /// Whether the lifted man has just been let go.
    dropped: bool,
    /// What was last shown: the turns played, the position, the partial turn and whether it ended.
    shown: Option<(usize, Position, Option<Turn>, bool)>,
}

impl Table {
    /// Lets glides, pulses and the remark go on for this long.
    pub fn advance(&mut self, seconds: f64) {
        self.motion.advance(seconds);
        self.pulses.advance(seconds);
        self.remark.iter_mut().for_each(|remark| remark.seconds_left -= seconds);
        self.remark.take_if(|remark| remark.seconds_left <= 0.0);
    }

    /// Puts the lifted man back, and ends every glide and pulse.
    pub fn come_to_rest(&mut self) {
        self.entry.lifted = None;
        self.motion.glides.clear();
        self.pulses = Pulses::default();
    }

    pub fn clear_remark(&mut self) {
        self.remark = None;
    }

    pub fn handle(
        &mut self,
        input: TableInput,
        moment: Moment,
        access: Access,
        words: &Translations,
    ) -> Vec<TableEvent> {
        let mut events = Vec::new();
        let point = match input {
            TableInput::Character(_) if matches!(access, Access::Closed) => None,
            TableInput::Character(character) => {
                events.extend(self.type_character(character, moment.game.rules(), words));
                if let [TableEvent::Typed(point)] = events[..] { Some(point) } else { None }
            }
            TableInput::Press(action) => {
                (self.remark, self.letter) = (None, None);
                action.get::<Point>()
            }
            TableInput::Drag(drag) => {
                self.dropped = drag.phase != PointerPhase::Move;
                None
            }
        };
        let (position, partial) = (moment.position(), moment.partial);
        let entered = match (access, point, input) {
            (Access::Open, Some(point), _) => self.entry.tap(position, partial, point),
            (Access::Open, _, TableInput::Drag(drag)) => self.entry.drag(position, partial, drag),
            (Access::Refused(reason), Some(_), _) => {
                events.push(self.refuse(reason));
                Ok(None)
            }
            _ => Ok(None),
        };
        match entered {
            Ok(turn) => events.extend(turn.map(TableEvent::Entered)),
            Err(error) => events.push(self.refuse(words.entry_error(error))),
        }
        events
    }

    /// A point is typed as a letter and then a digit.
    fn type_character(
        &mut self,
        character: char,
        rules: &Rules,
        words: &Translations,
    ) -> Option<TableEvent> {
        let letter = std::mem::replace(
            &mut self.letter,
            Some(character).filter(|c| ('a'..='g').contains(c)),
        );
        let name = format!("{}{character}", letter.filter(|_| character.is_ascii_digit())?);
        self.remark = None;
        Some(match name.parse().ok().filter(|&point| rules.board().points().contains(point)) {
            Some(point) => TableEvent::Typed(point),
            None => self.remark(words.get(Key::RefusedOffBoard), Tone::Plain),
        })
    }

    /// Brings the table up to date with the game. A screen calls this at the end of every update.
    pub fn show(&mut self, moment: Moment, pace: Pace, look: TableLook) {
        let now = (moment.played, *moment.position(), moment.partial, moment.has_ended());
        let before = self.shown.replace(now).filter(|&before| before != now);
        self.motion.show(moment.men(), pace, look.reduced_motion);
        if let Some(man) = self.entry.lifted.filter(|_| self.dropped && !look.reduced_motion) {
            self.motion.let_go(man.side, man.from, man.at);
        }
        if std::mem::take(&mut self.dropped) {
            self.entry.lifted = None;
        }
        if let Some((played, position, begun, _)) = before {
            if !look.reduced_motion {
                self.add_pulses((played, &position, begun), moment, pace);
            }
            let goes_on = |hint: &ShownHint| {
                moment.partial.is_some_and(|turn| turn.step() == hint.turn.step())
            };
            let hint = self
                .hint
                .take()
                .filter(|hint| goes_on(hint) && played == moment.played && !moment.has_ended());
            // Once the player starts to follow a hint, its text goes and only its mark stays.
            self.hint = hint.map(|hint| ShownHint { reason: None, ..hint });
            (self.entry, self.remark) = (TurnEntry::default(), None);
        }
    }

    /// Adds pulses for what happened since the last moment shown, if `now` is one step later.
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
                Event::PhaseBegan(Phase::Sliding) => {
                    self.pulses.add(men.movable_men(), IVORY, delay + 0.3)
                }
                Event::PhaseBegan(Phase::Flying(side)) => {
                    self.pulses.add(men.men(side), IVORY, delay + 0.3)
                }
                _ => {}
            }
        }
    }

    #[must_use]
    pub fn remark(&mut self, text: String, tone: Tone) -> TableEvent {
        self.remark = Some(Remark { text, tone, seconds_left: REMARK_SECONDS });
        TableEvent::Remarked
    }

    #[must_use]
    pub fn refuse(&mut self, reason: String) -> TableEvent {
        let _ = self.remark(reason, Tone::Refusal);
        TableEvent::Refused
    }

    /// Whether the prompt is showing a plain remark, rather than a refusal.
    pub fn has_remark(&self) -> bool {
        self.remark.as_ref().is_some_and(|remark| remark.tone == Tone::Plain)
    }

    pub fn show_hint(&mut self, turn: Turn, reason: Option<Reason>) {
        (self.hint, self.remark) = (Some(ShownHint { turn, reason }), None);
    }

    /// Deselects the selected man, and returns whether there was one.
    pub fn deselect(&mut self) -> bool {
        self.entry.selected.take().is_some()
    }

    pub fn selection(&self) -> Option<Point> {
        self.entry.selected
    }

    pub fn next_wake(&self) -> Option<f64> {
        let remark = self.remark.as_ref().map(|remark| remark.seconds_left);
        if self.motion.glides.is_empty() && self.pulses.is_empty() { remark } else { Some(0.0) }
    }

    /// Builds the view that all tables share. With `takes_moves`, the legal points are marked.
    pub fn view<'a>(
        &'a self,
        moment: Moment<'a>,
        takes_moves: bool,
        look: TableLook,
        words: &Translations,
    ) -> TableView<'a> {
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
                .map(|side| SeatView::new(words.side(side), Emblem::of(Player::Local, ""))),
            is_turned: look.is_turned,
            has_coordinates: look.has_coordinates,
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
            // Once the hinted man has moved, only the capture is left to show.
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
        // A remark must not replace the cause of a result, or the request to remove a man.
        if has_ended || owes_capture && *tone == Tone::Plain {
            prompt.note = text.clone();
        } else {
            (prompt.detail, prompt.note, prompt.tone) = (text.clone(), String::new(), *tone);
        }
    }
}
