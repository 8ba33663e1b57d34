//! How the values that several files share are spelled in them.

use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::rules::Side;

/// The names of an enum's values.
pub struct Names<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy + PartialEq> Names<T> {
    pub fn name(&self, value: T) -> Option<String> {
        self.0.iter().find(|entry| entry.1 == value).map(|entry| entry.0.into())
    }

    pub fn value(&self, name: impl AsRef<str>) -> Option<T> {
        self.0.iter().find(|entry| entry.0 == name.as_ref()).map(|entry| entry.1)
    }
}

pub const SIDES: Names<Side> = Names(&[("white", Side::White), ("black", Side::Black)]);

/// The level that a new player meets.
pub const FIRST_LEVEL: Level = Level::new(2).unwrap();

pub fn level(number: u32) -> Option<Level> {
    Level::new(number.try_into().ok()?)
}

/// A number of seconds for a turn: 0 is off, and the rest is kept to the range on offer.
pub fn time_control(seconds: Option<u32>) -> TimeControl {
    match seconds {
        None => TimeControl::DEFAULT,
        Some(0) => TimeControl::Off,
        Some(seconds) => TimeControl::PerTurn(seconds.clamp(10, 300)),
    }
}
