//! A game's time control, and the time that each turn has taken.

/// From this many seconds down, every second warns.
const COUNTDOWN: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TimeControl {
    Off,
    /// This many seconds for a move and its capture.
    PerTurn(u32),
}

impl TimeControl {
    pub const DEFAULT: TimeControl = TimeControl::PerTurn(60);

    /// Those that the screens offer, the shortest first.
    pub const OFFERED: [TimeControl; 10] = {
        use TimeControl::{Off, PerTurn as Turn};
        [
            Turn(10),
            Turn(15),
            Turn(20),
            Turn(30),
            Turn(45),
            Turn(60),
            Turn(120),
            Turn(180),
            Turn(300),
            Off,
        ]
    };

    pub fn seconds(self) -> Option<u32> {
        match self {
            TimeControl::Off => None,
            TimeControl::PerTurn(seconds) => Some(seconds),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    pub control: TimeControl,
    /// The seconds that each turn has taken, by its index. They outlast an undo, so that taking a
    /// turn back and playing it again gains no time.
    pub spent: Vec<f64>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock { control, spent: Vec::new() }
    }

    /// What the clock shows for the turn with this index, if there is a limit.
    pub fn reading(&self, turn: usize) -> Option<Reading> {
        let limit = self.control.seconds()?;
        let spent = self.spent.get(turn).copied().unwrap_or(0.0);
        Some(Reading { limit, left: (f64::from(limit) - spent).max(0.0) })
    }

    /// Charges time to a turn. Returns the seconds left, if a warning is due.
    pub fn charge(&mut self, turn: usize, seconds: f64) -> Option<u32> {
        let before = self.reading(turn)?;
        self.spent.resize(self.spent.len().max(turn + 1), 0.0);
        self.spent[turn] += seconds;
        let after = self.reading(turn)?;
        let left = after.seconds_left();
        let warns = after.is_low() && (!before.is_low() || left <= COUNTDOWN);
        (warns && left != before.seconds_left() && left > 0).then_some(left)
    }
}

/// A clock at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub limit: u32,
    /// In seconds.
    pub left: f64,
}

impl Reading {
    /// The whole seconds to show. It reaches 0 just when the time is up.
    pub fn seconds_left(self) -> u32 {
        self.left.ceil() as u32
    }

    pub fn is_low(self) -> bool {
        self.seconds_left() <= (self.limit / 2).min(10)
    }

    /// How long until [`Reading::seconds_left`] changes.
    pub fn until_next_second(self) -> f64 {
        self.left - (self.left.ceil() - 1.0)
    }
}
