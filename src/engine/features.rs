//! What the network sees of a position.

use crate::rules::{Point, PointSet, Position};

/// Counts from 0 to 12, each an input of its own.
const COUNTS: usize = 13;
const MEN: usize = 0;
const OPEN_MILLS: usize = MEN + Point::COUNT;
const HAND: usize = OPEN_MILLS + Point::COUNT;
const MEN_LEFT: usize = HAND + COUNTS;
const ROOM: usize = MEN_LEFT + COUNTS;
const THREATS: usize = ROOM + COUNTS;
const FLYING: usize = THREATS + 3;
const PER_SIDE: usize = FLYING + 1;
const PER_STAGE: usize = 2 * PER_SIDE;

/// The number of inputs. Placing and moving have a set each.
pub const INPUTS: usize = 2 * PER_STAGE;
/// The number of values that [`phase`] takes.
pub const PHASES: usize = 4;

/// Early placing, late placing, sliding or flying: each has upper layers of its own.
#[inline(always)]
pub fn phase(position: &Position) -> usize {
    let side = position.side_to_move();
    match position.in_hand(side) + position.in_hand(!side) {
        7.. => 0,
        1.. => 1,
        0 if position.flies(side) || position.flies(!side) => 3,
        0 => 2,
    }
}

/// Calls `visit` with each input that is on, the mover's first.
#[inline(always)]
pub fn for_each_input(position: &Position, mut visit: impl FnMut(usize)) {
    let (mover, board) = (position.side_to_move(), position.rules().board());
    let empty = position.empty_points();
    let stage = phase(position) / 2 * PER_STAGE;
    for (side, base) in [(mover, stage), (!mover, stage + PER_SIDE)] {
        let men = position.men(side);
        let count = |points: PointSet| points.len().min(COUNTS - 1);
        for point in men.iter() {
            visit(base + MEN + point.index());
        }
        for point in (board.mill_points(men) & empty).iter() {
            visit(base + OPEN_MILLS + point.index());
        }
        visit(base + HAND + usize::from(position.in_hand(side)));
        visit(base + MEN_LEFT + usize::from(position.men_left(side)));
        visit(base + ROOM + count(board.neighbours(men) & empty));
        visit(base + THREATS + position.closing_points(side).len().min(2));
        if position.flies(side) {
            visit(base + FLYING);
        }
    }
}
