//! The worth of a position without search.

use crate::rules::Position;

/// The mover's lead in men, in hundredths.
pub fn material(position: &Position) -> i32 {
    let side = position.side_to_move();
    100 * (i32::from(position.men_left(side)) - i32::from(position.men_left(!side)))
}

/// The mover's lead in men and in room to move.
pub fn evaluate(position: &Position) -> i32 {
    let (side, board) = (position.side_to_move(), position.rules().board());
    let room = |side| (board.neighbours(position.men(side)) & position.empty_points()).len() as i32;
    material(position) + 10 * (room(side) - room(!side))
}
