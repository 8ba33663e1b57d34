//! The engine's verdicts on a position, which deepen in a few rounds and then rest.

use crate::adviser::Topic;
use crate::engine::{GameResult, TurnVerdict, Verdicts};
use crate::rules::{Position, Turn};
use crate::study::{Gain, Standing};

/// Each round searches this many nodes. The first shows at once, and all take seconds on a phone.
const ROUNDS: [u64; 5] = [15_000, 100_000, 400_000, 1_500_000, 5_000_000];

#[derive(Clone, Default)]
pub struct Deepening {
    verdicts: Verdicts,
    /// What each turn forces, or allows if it loses. Finding that is too slow for every frame.
    gains: Vec<(Turn, Gain)>,
    rounds_done: usize,
}

impl Deepening {
    pub fn turns(&self) -> &[TurnVerdict] {
        &self.verdicts.turns
    }

    pub fn standing(&self) -> Option<Standing> {
        Standing::of(&self.verdicts)
    }

    pub fn gain_of(&self, turn: Turn) -> Option<Gain> {
        self.gains.iter().find(|it| it.0 == turn).map(|it| it.1)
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

    pub fn accept(&mut self, position: &Position, verdicts: &Verdicts) {
        let gain = |verdict: &TurnVerdict| {
            let mover = position.side_to_move();
            let side = if verdict.result == GameResult::Loss { !mover } else { mover };
            Some((verdict.turn, Gain::forced(position, verdict, side, 1)?))
        };
        let gains = verdicts.turns.iter().filter_map(gain).collect();
        *self = Deepening { verdicts: verdicts.clone(), gains, rounds_done: self.rounds_done + 1 };
    }
}
