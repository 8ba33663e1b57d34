//! Which position a review searches next, and how deeply.
//!
//! A first pass glances at every position. The rest of the nodes go where the doubt is greatest
//! for what a deeper look would cost.

/// A review gets this many nodes, and more for each position. A game of 60 turns gets 3.6 million.
/// The hard positions come early, so a short game needs more than its share.
const BASE_NODES: u64 = 2_400_000;
const NODES_PER_POSITION: u64 = 20_000;
/// The nodes of the first look at a position, and how many times more each further look has.
const FIRST_NODES: u64 = 10_000;
const GROWTH: u64 = 5;
/// A further look must promise to settle so much doubt for a million nodes.
const WORTHWHILE: f64 = 0.04;

pub struct Schedule {
    positions: usize,
    spent: u64,
    next: Option<(usize, u64)>,
}

impl Schedule {
    /// A schedule for so many positions. It wants no search before its first plan.
    pub fn new(positions: usize) -> Schedule {
        Schedule { positions, spent: 0, next: None }
    }

    /// The nodes of a position's latest search, when it has had so many `looks`.
    fn nodes(looks: u32) -> u64 {
        FIRST_NODES * GROWTH.pow(looks - 1)
    }

    /// The position to search, and the nodes.
    pub fn next(&self) -> Option<(usize, u64)> {
        self.next
    }

    /// Chooses the next search from the looks at each position so far, and the doubt that is left.
    pub fn plan(&mut self, doubts: &[(u32, f64)]) {
        self.spent = doubts.iter().flat_map(|&(looks, _)| (1..=looks).map(Schedule::nodes)).sum();
        let nodes = |index: usize| Schedule::nodes(doubts[index].0 + 1);
        let promise = |index: usize| 1e6 * doubts[index].1 / nodes(index) as f64;
        let deeper = (0..doubts.len())
            .filter(|&index| self.spent + nodes(index) <= self.budget())
            .filter(|&index| promise(index) >= WORTHWHILE);
        self.next = match doubts.len() < self.positions {
            true => Some((doubts.len(), FIRST_NODES)),
            false => {
                deeper.max_by(|&a, &b| promise(a).total_cmp(&promise(b))).map(|it| (it, nodes(it)))
            }
        };
    }

    /// The share of the nodes that is spent.
    pub fn percent(&self) -> u8 {
        self.next.map_or(100, |_| (100 * self.spent / self.budget()) as u8)
    }

    fn budget(&self) -> u64 {
        BASE_NODES + NODES_PER_POSITION * self.positions as u64
    }
}
