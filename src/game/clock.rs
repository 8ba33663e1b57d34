//! The timer of one turn.

/// Counts the seconds that a turn has taken. The caller says when time passes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurnClock {
    /// Seconds for a turn, or `None` with the timer off.
    pub limit: Option<u32>,
    pub spent: f64,
}

/// From here down, every second warns.
const COUNTDOWN: u32 = 5;

impl TurnClock {
    pub fn new(limit: Option<u32>) -> TurnClock {
        TurnClock { limit, spent: 0.0 }
    }

    pub fn left(&self) -> Option<f64> {
        self.limit.map(|limit| (f64::from(limit) - self.spent).max(0.0))
    }

    /// The whole seconds to show. It reaches 0 just when the time is up.
    pub fn seconds_left(&self) -> Option<u32> {
        self.left().map(|left| left.ceil() as u32)
    }

    pub fn is_low(&self) -> bool {
        self.seconds_left().is_some_and(|left| left <= self.low_mark())
    }

    /// Lets time pass. Returns the seconds left, if a warning is due.
    pub fn advance(&mut self, seconds: f64) -> Option<u32> {
        let (before, was_low) = (self.seconds_left()?, self.is_low());
        self.spent += seconds;
        let left = self.seconds_left()?;
        let warns = self.is_low() && (!was_low || left <= COUNTDOWN);
        (warns && left != before && left > 0).then_some(left)
    }

    /// How long until [`TurnClock::seconds_left`] changes.
    pub fn until_next_second(&self) -> Option<f64> {
        self.left().map(|left| left - (left.ceil() - 1.0))
    }

    fn low_mark(&self) -> u32 {
        self.limit.map_or(0, |limit| (limit / 2).min(10))
    }
}
