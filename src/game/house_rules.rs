//! Carries a player's house rules from one game of the morris family to another.

use crate::rules::{Rules, Variant};

/// The rules of `variant`, changed wherever `chosen` differs from the usual rules of its own game.
pub fn carried_over(chosen: Rules, variant: Variant) -> Rules {
    fn carry<T: PartialEq>(chosen: T, usual: T, new: &mut T) {
        if chosen != usual {
            *new = chosen;
        }
    }
    let (usual, mut new) = (Rules::new(chosen.variant()), Rules::new(variant));
    carry(chosen.flying, usual.flying, &mut new.flying);
    carry(chosen.first, usual.first, &mut new.first);
    carry(chosen.draw_limit, usual.draw_limit, &mut new.draw_limit);
    // Where the first line wins, no man is ever captured.
    if !new.first_line_wins {
        carry(chosen.mill_capture, usual.mill_capture, &mut new.mill_capture);
        carry(chosen.double_capture, usual.double_capture, &mut new.double_capture);
    }
    new
}
