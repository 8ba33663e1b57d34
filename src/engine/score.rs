//! What a search finds.

use std::ops::Neg;

use nanoserde::{DeJson, SerJson};

use crate::rules::Turn;

/// The hundredths of a man that multiply the odds of winning by e.
pub const ODDS_SCALE: f32 = 80.0;

/// How a position stands for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerJson, DeJson)]
pub enum Score {
    /// A proved win, in at most this many turns of both sides.
    Win(u32),
    /// A proved loss, in at most this many turns of both sides.
    Loss(u32),
    /// A lead in hundredths of a man. A proved draw is 0.
    Estimate(i32),
}

impl Score {
    /// The share of the point that the side can expect, from 0 to 1.
    pub fn expectation(self) -> f32 {
        match self {
            Score::Win(_) => 1.0,
            Score::Loss(_) => 0.0,
            Score::Estimate(lead) => 1.0 / (1.0 + (-(lead as f32) / ODDS_SCALE).exp()),
        }
    }
}

/// The same position, seen by the other side.
impl Neg for Score {
    type Output = Score;
    fn neg(self) -> Score {
        match self {
            Score::Win(turns) => Score::Loss(turns),
            Score::Loss(turns) => Score::Win(turns),
            Score::Estimate(lead) => Score::Estimate(lead.saturating_neg()),
        }
    }
}

/// The answer to a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best turn found.
    pub turn: Turn,
    /// How the position stands for the side that plays `turn`.
    pub score: Score,
    /// How many turns ahead the search looked along its main line.
    pub depth: u32,
    /// How many positions it visited.
    pub nodes: u64,
}
