//! One game between players, with its clock and the turns that were taken back.

use super::clock::TurnClock;
use super::entry::{Gesture, TurnEntry, report_turn};
use super::{Refusal, Report};
use crate::engine::Level;
use crate::rules::{Cause, Game, IllegalTurn, Outcome, Side, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Someone at the same screen.
    Person,
    Computer {
        level: Level,
        side: Side,
    },
    /// Someone who sends each turn as a link.
    ByLink,
}

impl Opponent {
    pub fn computer_side(self) -> Option<Side> {
        match self {
            Opponent::Computer { side, .. } => Some(side),
            Opponent::Person | Opponent::ByLink => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    /// Tells this game from others in the history.
    pub id: String,
    pub game: Game,
    /// Turns that were taken back, the next one to redo last.
    pub undone: Vec<Turn>,
    pub entry: TurnEntry,
    pub opponent: Opponent,
    pub clock: TurnClock,
    pub paused: bool,
    /// In a game by link, how many of the turns came with the last link.
    pub turns_received: usize,
    /// When it last changed, in minutes since 1970.
    pub changed: u32,
}

/// A draw that the players should hear of before it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComingDraw {
    Repetition,
    /// In this many turns, counting both sides'.
    MoveLimit(usize),
}

const MOVE_LIMIT_NOTICE: usize = 20;

impl Session {
    pub fn new(game: Game, opponent: Opponent, timer: Option<u32>, now: f64) -> Session {
        let mut session = Session {
            id: format!("{:x}", (now * 1e3) as u64),
            turns_received: game.turns().len(),
            game,
            undone: Vec::new(),
            entry: TurnEntry::default(),
            opponent,
            clock: TurnClock::new(None),
            paused: false,
            changed: (now / 60.0) as u32,
        };
        session.set_timer(timer);
        session
    }

    /// Changes the limit. The turn's time starts afresh, so that nobody loses by the change.
    pub fn set_timer(&mut self, limit: Option<u32>) {
        let limit = limit.filter(|_| self.opponent != Opponent::ByLink);
        if limit != self.clock.limit {
            self.clock = TurnClock::new(limit);
        }
    }

    /// Whether the game has begun and not ended.
    pub fn in_progress(&self) -> bool {
        let begun = !self.game.turns().is_empty() || self.entry.partial.is_some();
        (begun || !self.undone.is_empty()) && self.game.outcome().is_none()
    }

    /// The level that has to play now, if it is the computer's turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        let Opponent::Computer { level, side } = self.opponent else { return None };
        (self.game.position().side_to_move() == side && self.game.outcome().is_none())
            .then_some(level)
    }

    /// Whether a person may move now.
    pub fn awaits_person(&self) -> bool {
        !self.paused && self.game.outcome().is_none() && self.computer_to_move().is_none()
    }

    /// Whether passing time counts. The first man starts the clock, and the computer has none.
    pub fn clock_runs(&self) -> bool {
        self.is_timed() && self.awaits_person()
    }

    pub fn is_timed(&self) -> bool {
        self.clock.limit.is_some() && self.in_progress()
    }

    pub fn pass_time(&mut self, seconds: f64, reports: &mut Vec<Report>) {
        if self.clock_runs() {
            reports.extend(self.clock.advance(seconds).map(Report::LowTime));
            if self.clock.seconds_left() == Some(0) {
                let winner = !self.game.position().side_to_move();
                self.declare(Outcome::win(winner, Cause::Time), reports);
            }
        }
    }

    pub fn enter(&mut self, gesture: Gesture, reports: &mut Vec<Report>) {
        if self.game.outcome().is_some() {
            reports.push(Report::Refused(Refusal::Illegal(IllegalTurn::GameOver)));
        } else if self.computer_to_move().is_some() {
            reports.push(Report::Refused(Refusal::NotYourTurn));
        } else if let Some(turn) = self.entry.enter(self.game.position(), gesture, reports) {
            self.finish_turn(turn, reports);
        }
    }

    /// Plays a whole turn at once, if it is legal.
    pub fn play(&mut self, turn: Turn, reports: &mut Vec<Report>) {
        if self.game.outcome().is_none() && self.game.position().check(turn).is_ok() {
            report_turn(self.game.position(), turn, reports);
            self.finish_turn(turn, reports);
        }
    }

    fn finish_turn(&mut self, turn: Turn, reports: &mut Vec<Report>) {
        if self.game.try_play(turn).is_ok() {
            if self.undone.pop() != Some(turn) {
                self.undone.clear();
            }
            self.start_turn();
            reports.extend(self.game.outcome().map(Report::Ended));
        }
    }

    fn start_turn(&mut self) {
        self.entry = TurnEntry::default();
        self.clock.spent = 0.0;
    }

    /// Ends the game by resignation, time or agreement.
    pub fn declare(&mut self, outcome: Outcome, reports: &mut Vec<Report>) {
        if self.game.outcome().is_none() {
            self.game.declare(outcome);
            self.entry = TurnEntry::default();
            self.undone.clear();
            self.paused = false;
            reports.push(Report::Ended(outcome));
        }
    }

    /// The side that the person at the screen resigns or offers a draw for.
    pub fn acting_side(&self) -> Side {
        let positions = self.game.positions();
        match (self.opponent, positions.get(self.turns_received)) {
            (Opponent::Computer { side, .. }, _) => !side,
            (Opponent::ByLink, Some(received)) => received.side_to_move(),
            _ => self.game.position().side_to_move(),
        }
    }

    /// How many turns stay when a person's last turn is taken back.
    fn turns_before_undo(&self) -> Option<usize> {
        let before_each_turn = &self.game.positions()[..self.game.turns().len()];
        let computer = self.opponent.computer_side();
        before_each_turn.iter().rposition(|position| Some(position.side_to_move()) != computer)
    }

    /// Resignation, time and agreement are final.
    pub fn can_undo(&self) -> bool {
        self.game.declared().is_none()
            && !self.paused
            && (self.entry.partial.is_some() || self.turns_before_undo().is_some())
    }

    pub fn undo(&mut self) {
        if !self.can_undo() {
            return;
        }
        if self.entry.partial.is_some() {
            // It is still the same turn, so its time runs on.
            self.entry = TurnEntry::default();
        } else if let Some(kept) = self.turns_before_undo() {
            self.undone.extend(self.game.turns()[kept..].iter().rev());
            self.game = self.game.truncated(kept);
            self.start_turn();
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.paused && self.game.outcome().is_none()
    }

    /// Plays again what one undo took back.
    pub fn redo(&mut self, reports: &mut Vec<Report>) {
        for is_reply in [false, true] {
            let due = self.can_redo() && (!is_reply || self.computer_to_move().is_some());
            if let Some(&turn) = self.undone.last().filter(|_| due) {
                self.play(turn, reports);
            }
        }
    }

    pub fn coming_draw(&self) -> Option<ComingDraw> {
        let (game, position) = (&self.game, self.game.position());
        let mut repeats = game.occurrences(position) >= 2;
        position.for_each_turn(|turn| {
            repeats |= turn.is_quiet() && game.occurrences(&position.play_unchecked(turn)) >= 2;
        });
        let limit = game
            .turns_until_draw()
            .filter(|&left| left <= MOVE_LIMIT_NOTICE && game.quiet_turns() > 0);
        match limit {
            Some(left) if left <= 2 || !repeats => Some(ComingDraw::MoveLimit(left)),
            _ => repeats.then_some(ComingDraw::Repetition),
        }
    }
}
