//! Turns that differ only in name.

use crate::rules::{Position, Turn};

/// Whether two turns differ only by a symmetry that leaves `position` as it is.
pub fn are_mirror_images(position: &Position, first: Turn, second: Turn) -> bool {
    let mut symmetries = position.rules().board().symmetries();
    symmetries.any(|it| it.turn(first) == second && it.position(position) == *position)
}
