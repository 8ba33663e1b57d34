//! The engine's verdicts on a position, which deepen in a few rounds and then rest.

use crate::adviser::Topic;
use crate::engine::{TurnVerdict, Verdicts};

/// Each round searches this many nodes. The first shows at once, and all take seconds on a phone.
const ROUNDS: [u64; 5] = [15_000, 100_000, 400_000, 1_500_000, 5_000_000];

#[derive(Clone, Default)]
pub struct Deepening {
    verdicts: Verdicts,
    rounds_done: usize,
}

impl Deepening {
    pub fn turns(&self) -> &[TurnVerdict] {
        &self.verdicts.turns
    }

    pub fn depth(&self) -> u32 {
        self.verdicts.depth
    }

    /// Returns the next round's question, unless all rounds are done or every result is proved.
    pub fn topic(&self) -> Option<Topic> {
        // The first rounds are too short to find what a proved result leads to.
        let is_settled = self.rounds_done > 2 && self.turns().iter().all(|turn| turn.proved);
        ROUNDS.get(self.rounds_done).filter(|_| !is_settled).map(|&nodes| Topic::Verdicts(nodes))
    }

    pub fn accept(&mut self, verdicts: &Verdicts) {
        *self = Deepening { verdicts: verdicts.clone(), rounds_done: self.rounds_done + 1 };
    }
}
