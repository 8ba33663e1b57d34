//! Scores as the integers that the search compares.

use crate::engine::Score;

/// A win on the spot. A win `n` turns from the root is `WIN - n`.
pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
const PROVED: i32 = 20_000;

#[inline]
pub fn is_proved(value: i32) -> bool {
    value.abs() > PROVED
}

/// The turns to the end of a proved `value`.
#[inline]
pub fn distance(value: i32) -> i32 {
    WIN - value.abs()
}

/// `value` with the end of the game `turns` further off.
#[inline]
pub fn delayed(value: i32, turns: i32) -> i32 {
    if is_proved(value) { value - turns * value.signum() } else { value }
}

pub fn to_score(value: i32) -> Score {
    match value {
        _ if !is_proved(value) => Score::Estimate(value),
        1.. => Score::Win(distance(value) as u32),
        _ => Score::Loss(distance(value) as u32),
    }
}
