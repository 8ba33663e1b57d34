//! How far the search trusts its evaluation.

/// Leads are in hundredths of a man, and depths in turns.
#[derive(Clone, Copy)]
pub struct Pruning {
    /// Up to this depth, a lead of `safe_lead` a turn over the window ends the search.
    pub safe_lead_depth: i32,
    pub safe_lead: i32,
    /// The evaluation counts on an open mill, so a player who declines to close it has less.
    pub declined_mill: i32,
    /// A turn is reduced once more for each such lead by which it seems to fall short.
    pub shortfall: Option<i32>,
}

impl Pruning {
    /// For the small networks, which learnt from their own games.
    pub const SELF_TAUGHT: Pruning =
        Pruning { safe_lead_depth: 4, safe_lead: 25, declined_mill: 40, shortfall: None };

    /// For the distilled networks, which know enough to cut the tree much harder.
    pub const DISTILLED: Pruning =
        Pruning { safe_lead_depth: 8, safe_lead: 15, declined_mill: 48, shortfall: Some(22) };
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
