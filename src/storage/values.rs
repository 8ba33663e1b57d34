//! How the values that several files share are spelled in them.

use crate::game::clock::TimeControl;
use crate::game::players::is_name;
use crate::json_as::json_as;

/// A player's name that is safe to show.
#[derive(Default)]
pub struct PlayerName(pub String);

json_as!(PlayerName, String, |name| name.0.clone(), |text| is_name(&text)
    .then_some(PlayerName(text)));

/// The fields `timer_seconds`, `game_seconds` and `increment_seconds`. A timer of 0 is off.
pub fn time_fields(control: TimeControl) -> [Option<u32>; 3] {
    match control {
        TimeControl::Off => [Some(0), None, None],
        TimeControl::PerTurn(seconds) => [Some(seconds), None, None],
        TimeControl::PerGame { seconds, increment } => [Some(0), Some(seconds), Some(increment)],
    }
}

/// Reads what [`time_fields`] wrote, and keeps it within the ranges that the screens offer.
pub fn time_control([timer, game, increment]: [Option<u32>; 3]) -> TimeControl {
    let increment = increment.unwrap_or(0).min(30);
    match (timer, game) {
        (None | Some(0), Some(seconds)) => {
            TimeControl::PerGame { seconds: seconds.clamp(60, 3600), increment }
        }
        (None, None) => TimeControl::DEFAULT,
        (Some(0), None) => TimeControl::Off,
        (Some(seconds), _) => TimeControl::PerTurn(seconds.clamp(10, 300)),
    }
}
