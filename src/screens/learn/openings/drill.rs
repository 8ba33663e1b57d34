//! The table on which the player plays one of their lines from memory.

use crate::game::event::events_of_turn;
use crate::rules::{Game, Side, Turn};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::table_input::{table_effects, update_table};
use crate::storage::lines::Line;
use crate::ui::board::motion::Pace;
use crate::ui::table::draw::draw;
use crate::ui::table::state::{Access, Moment, Table};
use crate::ui::table::view::{Prompt, Tone, Tool};
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::text::{Icon, Key, isolated};

/// How long the other side waits to play, in seconds.
const REPLY_DELAY: f64 = 0.7;

pub struct LineDrill {
    line: Line,
    /// The turns so far.
    pub game: Game,
    /// A turn of the player's that owes its capture.
    partial: Option<Turn>,
    wait: f64,
    shows_turn: bool,
    had_slip: bool,
    table: Table,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Hint,
    Restart,
    Next,
}

impl LineDrill {
    fn new(line: Line) -> Box<LineDrill> {
        let (game, table) = (line.game.truncated(0), Table::default());
        Box::new(LineDrill {
            line,
            game,
            partial: None,
            wait: REPLY_DELAY,
            shows_turn: false,
            had_slip: false,
            table,
        })
    }

    pub fn opening(line: Option<Line>) -> Vec<Effect> {
        line.map(|line| Effect::Open(LineDrill::new(line))).into_iter().collect()
    }

    fn own_side(&self) -> Side {
        !self.line.game.position().side_to_move()
    }

    /// The next turn of the line, if it is that of `side`.
    fn due_turn(&self, side: Side) -> Option<Turn> {
        let turn = self.line.game.turns().get(self.game.turns().len()).copied();
        turn.filter(|_| self.game.position().side_to_move() == side)
    }

    fn is_done(&self) -> bool {
        self.game == self.line.game
    }

    /// The outcome is saved at the first slip, so that leaving does not undo it.
    fn save(&mut self, data: &mut Data) {
        if let Some(saved) = data.lines().into_iter().find(|it| it.game == self.line.game) {
            self.line = saved.practised(self.had_slip, data.now_ms());
            data.put_line(self.line.game.turns(), Some(self.line.clone()));
        }
    }

    fn note_slip(&mut self, data: &mut Data) {
        (self.had_slip, self.shows_turn) = (true, true);
        self.save(data);
    }

    fn play(&mut self, turn: Turn, pace: Pace, data: &mut Data) -> Vec<Effect> {
        let events = events_of_turn(self.game.position(), self.partial.take(), turn);
        let mut effects = feedback::of_events(&events, pace, None, data);
        match self.game.try_play(turn) {
            Ok(()) => (self.wait, self.shows_turn) = (REPLY_DELAY, false),
            Err(_) => self.partial = Some(turn),
        }
        if self.is_done() {
            self.save(data);
            effects.push(feedback::solved(data));
        }
        effects
    }
}

impl Screen for LineDrill {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let (wanted, reply) = (self.due_turn(self.own_side()), self.due_turn(!self.own_side()));
        match (input.pressed(), input) {
            (Some(Control::Hint), _) => self.note_slip(data),
            (Some(Control::Restart), _) => {
                return vec![Effect::Replace(LineDrill::new(self.line.clone()))];
            }
            (Some(Control::Next), _) => {
                let next = data.due_lines().into_iter().find(|it| it.game != self.line.game);
                return vec![
                    next.map_or(Effect::Back, |line| Effect::Replace(LineDrill::new(line))),
                ];
            }
            (_, Input::Tick(seconds)) => self.wait -= seconds,
            _ => {}
        }
        let (access, mut pace) =
            (if wanted.is_some() { Access::Open } else { Access::Closed }, Pace::Own);
        let moment = Moment::latest(&self.game, self.partial);
        let (entered, mut effects) =
            update_table(&mut self.table, input, moment, access, &data.words);
        match (entered.zip(wanted), reply) {
            (Some((turn, wanted)), _) if turn == wanted || turn == wanted.step() => {
                effects.extend(self.play(turn, pace, data))
            }
            (Some(_), _) => {
                self.note_slip(data);
                effects.extend(table_effects(self.table.refuse(data.words.get(Key::NotYourLine))));
            }
            (None, Some(turn)) if self.wait <= 0.0 => {
                pace = Pace::Watched;
                effects.extend(self.play(turn, pace, data));
            }
            _ => {}
        }
        self.table.show(Moment::latest(&self.game, self.partial), pace, data.table_look());
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, wanted) = (&data.words, self.due_turn(self.own_side()));
        let mut view = self.table.view(
            Moment::latest(&self.game, self.partial),
            wanted.is_some(),
            data.table_look(),
            words,
        );
        view.near = self.own_side();
        view.players[view.near as usize].name = words.get(Key::You);
        view.marks.advice = wanted.filter(|_| self.shows_turn);
        let (detail, tone) = match self.is_done() {
            true => (
                words.count(Key::LineAgainIn, self.line.days_left(data.now_ms()) as usize),
                Tone::Finale,
            ),
            false => (words.get(Key::PlayYourLine), Tone::Plain),
        };
        view.mover = view.mover.filter(|_| !self.is_done());
        view.prompt =
            Prompt { title: isolated(&self.line.name), detail, note: String::new(), tone };
        view.tools = vec![
            Tool::new(Icon::Close, Key::Close, Leave::Close),
            Tool::new(Icon::Again, Key::Restart, Control::Restart),
            Tool::new(Icon::Hint, Key::Hint, Control::Hint).enabled(wanted.is_some()),
            Tool::new(Icon::Right, Key::Next, Control::Next).prominent(self.is_done()),
        ];
        self.table.add_messages(&mut view, words);
        draw(canvas, view);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        let reply = self.due_turn(!self.own_side()).map(|_| self.wait.max(0.0));
        self.table.next_wake().into_iter().chain(reply).reduce(f64::min)
    }
}
