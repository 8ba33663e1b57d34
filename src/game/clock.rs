//! A game's time control, and the time that each turn has taken.

/// From this many seconds down, every second warns.
const COUNTDOWN: u32 = 5;

/// After an undo, the player to move has at least this many seconds.
const TIME_AFTER_UNDO: f64 = 10.0;

pub const DAY: u32 = 86_400;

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

    /// Strangers choose among few clocks, so that they find each other.
    pub const ONLINE: [TimeControl; 4] = [
        TimeControl::PerGame { seconds: 180, increment: 2 },
        TimeControl::PerGame { seconds: 300, increment: 5 },
        TimeControl::DEFAULT_PER_GAME,
        TimeControl::PerTurn(DAY),
    ];

    // What the screens offer, in seconds.
    pub const TURN_LIMITS: [u32; 9] = [10, 15, 20, 30, 45, 60, 120, 180, 300];
    /// These are only for games between two devices.
    pub const SLOW_LIMITS: [u32; 3] = [DAY, 3 * DAY, 7 * DAY];
    pub const GAME_LIMITS: [u32; 9] = [60, 120, 180, 300, 600, 900, 1200, 1800, 3600];
    pub const INCREMENTS: [u32; 8] = [0, 1, 2, 3, 5, 10, 15, 30];

    /// The seconds that a player starts with.
    pub fn limit(self) -> u32 {
        match self {
            TimeControl::Off => 0,
            TimeControl::PerTurn(seconds) | TimeControl::PerGame { seconds, .. } => seconds,
        }
    }

    /// Whether a turn may take a day or more.
    pub fn is_slow(self) -> bool {
        self == TimeControl::Off || self.limit() >= DAY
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
            None => TimeControl::PerTurn(
                within(text, &Self::TURN_LIMITS).or(within(text, &Self::SLOW_LIMITS))?,
            ),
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

/// How far a game has come, as its clock needs to know.
#[derive(Clone, Copy, Default)]
pub struct TurnCount {
    pub played: usize,
    /// The turns after those that were taken back. They keep the increments that they earned.
    pub undone: usize,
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

    /// What the mover's clock shows, or else the other player's.
    pub fn reading(&self, turns: TurnCount, of_mover: bool) -> Option<ClockReading> {
        let turn = turns.played;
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
                    if index < turn + turns.undone && spent > 0.0 {
                        f64::from(increment)
                    } else {
                        0.0
                    }
                };
                (seconds, own.map(|(index, &spent)| spent - earned(index, spent)).sum())
            }
        };
        Some(ClockReading { limit, left: (f64::from(limit) - used).max(0.0) })
    }

    /// Charges time to the turn in progress. Returns the seconds left, if a warning is due.
    pub fn charge(&mut self, turns: TurnCount, seconds: f64) -> Option<u32> {
        let before = self.reading(turns, true)?;
        self.spent.resize(self.spent.len().max(turns.played + 1), 0.0);
        self.spent[turns.played] += seconds;
        self.reading(turns, true)?.warning_after(before)
    }

    /// Gives the mover back as much as is needed to make a move after an undo.
    pub fn allow_for_undo(&mut self, turns: TurnCount) {
        // The turn in progress comes first, since a limit for each turn looks at no other.
        for index in
            [turns.played].into_iter().chain((turns.played % 2..self.spent.len()).step_by(2))
        {
            let left = self.reading(turns, true).map_or(TIME_AFTER_UNDO, |clock| clock.left);
            if let Some(spent) = self.spent.get_mut(index).filter(|_| left < TIME_AFTER_UNDO) {
                *spent = less(*spent, TIME_AFTER_UNDO - left);
            }
        }
    }

    /// Forgets the turns that were taken back, since another has just been played in their place.
    /// A new turn gets its whole limit, but a whole game's clock stays as it is.
    pub fn branch(&mut self, turns: TurnCount) {
        let dropped = self.spent.split_off(turns.played.min(self.spent.len()));
        if let TimeControl::PerGame { increment, .. } = self.control
            && !dropped.is_empty()
        {
            let [(others, others_earned), (own, own_earned)] = [0, 1].map(|first| {
                let timed = dropped
                    .iter()
                    .take(turns.undone)
                    .skip(first)
                    .step_by(2)
                    .filter(|it| **it > 0.0);
                (
                    dropped.iter().skip(first).step_by(2).sum::<f64>(),
                    timed.count() as f64 * f64::from(increment),
                )
            });
            self.spent[turns.played - 1] = less(self.spent[turns.played - 1] + own, own_earned);
            self.spent.push(less(others, others_earned));
        }
    }
}

/// A turn's time never falls to nothing, since it would then lose its increment.
fn less(spent: f64, seconds: f64) -> f64 {
    (spent - seconds).max(spent.min(0.001))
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

    /// Whether so much is left that the clock shows only hours or days.
    pub fn is_coarse(self) -> bool {
        self.left > 2.0 * 3600.0
    }

    /// How long until the clock has to be drawn again.
    pub fn until_next_second(self) -> f64 {
        if self.is_coarse() { 60.0 } else { self.left - (self.left.ceil() - 1.0) }
    }
}
