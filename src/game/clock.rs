//! A game's time control, and the time that each turn has taken.

/// From this many seconds down, every second warns.
const COUNTDOWN: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TimeControl {
    Off,
    /// This many seconds for a move and its capture.
    PerTurn(u32),
    /// This many seconds for all of a player's turns, and `increment` more after each.
    PerGame {
        seconds: u32,
        increment: u32,
    },
}

impl TimeControl {
    pub const DEFAULT: TimeControl = TimeControl::PerTurn(60);
    pub const DEFAULT_PER_GAME: TimeControl = TimeControl::PerGame { seconds: 600, increment: 5 };

    // What the screens offer, in seconds.
    pub const TURN_LIMITS: [u32; 9] = [10, 15, 20, 30, 45, 60, 120, 180, 300];
    pub const GAME_LIMITS: [u32; 9] = [60, 120, 180, 300, 600, 900, 1200, 1800, 3600];
    pub const INCREMENTS: [u32; 8] = [0, 1, 2, 3, 5, 10, 15, 30];

    /// The seconds that a player starts with.
    pub fn limit(self) -> u32 {
        match self {
            TimeControl::Off => 0,
            TimeControl::PerTurn(seconds) | TimeControl::PerGame { seconds, .. } => seconds,
        }
    }

    /// In seconds, as `0`, `60` or `600+5`.
    pub fn to_text(self) -> String {
        match self {
            TimeControl::PerGame { seconds, increment } => format!("{seconds}+{increment}"),
            _ => self.limit().to_string(),
        }
    }

    /// Only within the ranges on offer.
    pub fn parse(text: &str) -> Option<TimeControl> {
        let within = |text: &str, offered: &[u32]| {
            text.parse().ok().filter(|n| (offered[0]..=offered[offered.len() - 1]).contains(n))
        };
        Some(match text.split_once('+') {
            None if text == "0" => TimeControl::Off,
            None => TimeControl::PerTurn(within(text, &Self::TURN_LIMITS)?),
            Some((seconds, increment)) => TimeControl::PerGame {
                seconds: within(seconds, &Self::GAME_LIMITS)?,
                increment: within(increment, &Self::INCREMENTS)?,
            },
        })
    }

    /// At least twice the time, or no limit if that much is not on offer.
    pub fn doubled(self) -> TimeControl {
        let twice =
            |limits: [u32; 9], seconds| limits.into_iter().find(|&limit| limit >= 2 * seconds);
        let doubled = match self {
            TimeControl::Off => None,
            TimeControl::PerTurn(seconds) => {
                twice(Self::TURN_LIMITS, seconds).map(TimeControl::PerTurn)
            }
            TimeControl::PerGame { seconds, increment } => twice(Self::GAME_LIMITS, seconds)
                .map(|seconds| TimeControl::PerGame { seconds, increment }),
        };
        doubled.unwrap_or(TimeControl::Off)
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

    /// During the turn with this index, what the mover's clock shows, or else the other player's.
    pub fn reading(&self, turn: usize, of_mover: bool) -> Option<ClockReading> {
        let (limit, used) = match self.control {
            TimeControl::Off => return None,
            TimeControl::PerTurn(limit) => {
                (limit, self.spent.get(turn).copied().filter(|_| of_mover).unwrap_or(0.0))
            }
            TimeControl::PerGame { seconds, increment } => {
                let own = self
                    .spent
                    .iter()
                    .enumerate()
                    .filter(|(index, _)| (index % 2 == turn % 2) == of_mover);
                // A turn that was not timed earns nothing.
                let earned = |index, spent| {
                    if index < turn && spent > 0.0 { f64::from(increment) } else { 0.0 }
                };
                (seconds, own.map(|(index, &spent)| spent - earned(index, spent)).sum())
            }
        };
        Some(ClockReading { limit, left: (f64::from(limit) - used).max(0.0) })
    }

    /// Charges time to a turn. Returns the seconds left, if a warning is due.
    pub fn charge(&mut self, turn: usize, seconds: f64) -> Option<u32> {
        let before = self.reading(turn, true)?;
        self.spent.resize(self.spent.len().max(turn + 1), 0.0);
        self.spent[turn] += seconds;
        self.reading(turn, true)?.warning_after(before)
    }

    /// The game has left the turns that were taken back, and has `played` turns, at least one. A
    /// new turn gets its whole limit, but a whole game's clock gives nothing back.
    pub fn branch(&mut self, played: usize) {
        let dropped = self.spent.split_off(played.min(self.spent.len()));
        if matches!(self.control, TimeControl::PerGame { .. }) && !dropped.is_empty() {
            self.spent.push(dropped.iter().step_by(2).sum());
            self.spent[played - 1] += dropped.iter().skip(1).step_by(2).sum::<f64>();
        }
    }
}

/// A clock at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClockReading {
    pub limit: u32,
    /// In seconds.
    pub left: f64,
}

impl ClockReading {
    /// The whole seconds to show. It reaches 0 just when the time is up.
    pub fn seconds_left(self) -> u32 {
        self.left.ceil() as u32
    }

    pub fn is_low(self) -> bool {
        self.seconds_left() <= (self.limit / 2).min(10)
    }

    /// The seconds left, if a warning has become due since `before`.
    pub fn warning_after(self, before: ClockReading) -> Option<u32> {
        let left = self.seconds_left();
        let warns = self.is_low() && (!before.is_low() || left <= COUNTDOWN);
        (warns && left != before.seconds_left() && left > 0).then_some(left)
    }

    /// How long until [`ClockReading::seconds_left`] changes.
    pub fn until_next_second(self) -> f64 {
        self.left - (self.left.ceil() - 1.0)
    }
}
