//! How the values that several files share are spelled in them.

use super::json::Object;
use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::game::players::is_name;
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

/// The level of a saved game that names none.
pub const DEFAULT_LEVEL: Level = Level::new(2).unwrap();

pub fn level(number: u32) -> Option<Level> {
    Level::new(number.try_into().ok()?)
}

/// The fields `timer_seconds`, `game_seconds` and `increment_seconds`. No limit is a timer of 0.
pub fn time_fields(control: TimeControl) -> (u32, Option<u32>, Option<u32>) {
    match control {
        TimeControl::Off => (0, None, None),
        TimeControl::PerTurn(seconds) => (seconds, None, None),
        TimeControl::PerGame { seconds, increment } => (0, Some(seconds), Some(increment)),
    }
}

/// What [`time_fields`] wrote, kept to the ranges on offer.
pub fn read_time_control(file: &mut Object) -> TimeControl {
    let increment = file.get("increment_seconds").unwrap_or(0).min(30);
    match (file.get::<u32>("timer_seconds"), file.get::<u32>("game_seconds")) {
        (None | Some(0), Some(seconds)) => {
            TimeControl::PerGame { seconds: seconds.clamp(60, 3600), increment }
        }
        (None, None) => TimeControl::DEFAULT,
        (Some(0), None) => TimeControl::Off,
        (Some(seconds), _) => TimeControl::PerTurn(seconds.clamp(10, 300)),
    }
}

pub fn read_name(file: &mut Object, field: &str) -> String {
    file.get_as(field, |name: String| is_name(&name).then_some(name)).unwrap_or_default()
}

/// The fields `white_name` and `black_name`.
pub fn read_names(file: &mut Object) -> [String; 2] {
    ["white_name", "black_name"].map(|field| read_name(file, field))
}
