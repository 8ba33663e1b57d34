//! How far the search trusts its evaluation.

use crate::rules::{Position, Side};

/// A position is hopeless if it falls short of the window by this lead for each turn of depth.
pub const HOPELESS_LEAD: i32 = 33;
/// Beyond this lead the game is decided, and the search must not overlook a way to end it.
pub const DECISIVE_LEAD: i32 = 200;

/// Leads are in hundredths of a man, and depths in turns.
#[derive(Clone, Copy)]
pub struct Pruning {
    /// Up to this depth, a lead of `safe_lead` a turn over the window ends the search.
    pub safe_lead_depth: i32,
    pub safe_lead: i32,
    /// Up to this depth, a hopeless position is not searched.
    pub hopeless_depth: i32,
    /// What a player loses by not closing an open mill, which the evaluation expects him to close.
    /// If it is `None`, the search follows no captures beyond its depth.
    pub declined_mill: Option<i32>,
    /// A turn is reduced once more for each such lead by which it seems to fall short.
    pub shortfall: Option<i32>,
    /// The best turn is first sought within this lead of its value at the depth before.
    pub window: Option<i32>,
}

impl Pruning {
    /// For the small networks, which learnt from their own games.
    pub const SELF_TAUGHT: Pruning = Pruning {
        safe_lead_depth: 4,
        safe_lead: 25,
        hopeless_depth: 0,
        declined_mill: Some(40),
        shortfall: None,
        window: None,
    };

    /// For the distilled networks, which know enough to cut the tree much harder.
    const DISTILLED: Pruning = Pruning {
        safe_lead_depth: 8,
        safe_lead: 30,
        hopeless_depth: 3,
        declined_mill: None,
        shortfall: Some(40),
        window: Some(20),
    };

    /// For the distilled networks against four men or three, where a win is easy to see and hard to
    /// play.
    const DISTILLED_ENDING: Pruning = Pruning {
        safe_lead: 15,
        hopeless_depth: 0,
        declined_mill: Some(48),
        shortfall: Some(22),
        window: None,
        ..Pruning::DISTILLED
    };

    /// For a search of `root` with the distilled networks.
    pub fn distilled(root: &Position) -> Pruning {
        let ending = Side::BOTH.iter().any(|&side| root.men_left(side) <= 4);
        if ending { Pruning::DISTILLED_ENDING } else { Pruning::DISTILLED }
    }
}

/// How much less deeply the turn that comes after `tried` others is searched at first.
#[inline]
pub fn reduction(depth: i32, tried: usize, main_line: bool) -> i32 {
    if depth < 3 {
        return 0;
    }
    let half_bits = |n: u32| (n * n).ilog2() as i32;
    let late = (half_bits(depth as u32) * half_bits(tried as u32 + 1) + 6) / 14;
    (late - i32::from(main_line)).clamp(0, depth - 2)
}
