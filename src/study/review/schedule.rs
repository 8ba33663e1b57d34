//! Which position a review searches next, and how deeply.
//!
//! A first pass glances at every position. The rest of the nodes go where the doubt is greatest
//! for what a deeper look would cost.

/// A review gets this many nodes, and more for each position. A game of 60 turns gets 2.7 million.
/// The hard positions come early, so a short game needs more than its share.
const BASE_NODES: u64 = 1_500_000;
const NODES_PER_POSITION: u64 = 20_000;
/// The nodes of the first look at a position, and how many times more each further look has.
const FIRST_NODES: u64 = 10_000;
const GROWTH: u64 = 5;
/// A further look must promise to settle so much doubt for a million nodes.
const WORTHWHILE: f64 = 0.12;

#[derive(Clone, Debug)]
pub struct Schedule {
    /// By position: how often it has been searched.
    looks: Vec<u32>,
    spent: u64,
    next: Option<usize>,
}

impl Schedule {
    /// A schedule for so many positions. It wants no search before its first plan.
    pub fn new(positions: usize) -> Schedule {
        Schedule { looks: vec![0; positions], spent: 0, next: None }
    }

    /// The position to search, and the nodes.
    pub fn next(&self) -> Option<(usize, u64)> {
        self.next.map(|index| (index, self.nodes(index)))
    }

    /// Notes that a position has been searched.
    pub fn count_look(&mut self, index: usize) {
        self.spent += self.nodes(index);
        self.looks[index] += 1;
    }

    /// Chooses the next search from the `doubts` about the positions that have had their first.
    pub fn plan(&mut self, doubts: &[f64]) {
        let promise = |index: usize| 1e6 * doubts[index] / self.nodes(index) as f64;
        let deeper = (0..doubts.len())
            .filter(|&index| self.spent + self.nodes(index) <= self.budget())
            .filter(|&index| promise(index) >= WORTHWHILE);
        self.next = match doubts.len() < self.looks.len() {
            true => Some(doubts.len()),
            false => deeper.max_by(|&a, &b| promise(a).total_cmp(&promise(b))),
        };
    }

    /// The share of the nodes that is spent, counted in positions, and the number of positions.
    pub fn progress(&self) -> (usize, usize) {
        let total = self.looks.len();
        let done = (total as u64 * self.spent / self.budget()) as usize;
        (if self.next.is_some() { done } else { total }, total)
    }

    fn budget(&self) -> u64 {
        BASE_NODES + NODES_PER_POSITION * self.looks.len() as u64
    }

    fn nodes(&self, index: usize) -> u64 {
        FIRST_NODES * GROWTH.pow(self.looks[index])
    }
}
