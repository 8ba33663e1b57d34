//! What a player sees on the board at a glance: threats, room to move, and running mills.

use crate::rules::{PointSet, Position, Side};

/// A side with no more slides than this is short of room.
const FEW_SLIDES: usize = 2;

/// The points on which `side` could close a mill, if it were to move.
pub fn threats(position: &Position, side: Side) -> PointSet {
    let mut setup = position.setup();
    setup.side_to_move = side;
    let position = setup.assume_valid();
    let mut points = PointSet::EMPTY;
    position.for_each_turn(|turn| points |= turn.to().filter(|_| position.closes_mill(turn)));
    points
}

pub fn slides(position: &Position, side: Side) -> usize {
    let (board, empty) = (position.rules().board(), position.empty_points());
    position.men(side).iter().map(|man| (board.neighbours(man) & empty).len()).sum()
}

/// Whether `side` has placed all its men and may not fly.
pub fn must_slide(position: &Position, side: Side) -> bool {
    position.in_hand(side) == 0 && !position.flies(side)
}

pub fn is_short_of_room(position: &Position, side: Side) -> bool {
    must_slide(position, side) && slides(position, side) <= FEW_SLIDES
}

/// Whether a man of `side` stands in a mill, and one step from closing another.
pub fn has_running_mill(position: &Position, side: Side) -> bool {
    let (board, men) = (position.rules().board(), position.men(side));
    let can_shuttle = |man| {
        let steps = board.neighbours(man) & position.empty_points();
        steps.iter().any(|to| board.in_mills((men - man) | to).contains(to))
    };
    let may_slide = position.in_hand(side) == 0 && !position.rules().bars_shuttling;
    may_slide && board.in_mills(men).iter().any(can_shuttle)
}

/// The slides of men who guard no line, that is, who stand in none with two of the enemy's.
pub fn free_slides(position: &Position, side: Side) -> usize {
    let (board, empty) = (position.rules().board(), position.empty_points());
    let free = position.men(side) - board.mill_points(position.men(!side));
    free.iter().map(|man| (board.neighbours(man) & empty).len()).sum()
}

/// How many more men `side` has left than the other.
pub fn lead_in_men(position: &Position, side: Side) -> i32 {
    i32::from(position.men_left(side)) - i32::from(position.men_left(!side))
}
