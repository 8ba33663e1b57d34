//! What may be said of a position. Reviews, hints and the analysis board all say it through this.

use crate::engine::{GameResult, Score, Verdicts};

/// A result with this share of the chances is stated without a "may".
pub const SURE: f64 = 0.9;

/// How much is known of a position's result, for its side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Proved(GameResult),
    Judged(GameResult),
    /// It is a draw or this result, and the search cannot tell which.
    Possible(GameResult),
    /// The game is not a solved one, so only the lead is known.
    LeadOnly,
}

/// How a position stands for its side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub claim: Claim,
    pub score: Score,
}

impl Claim {
    /// What can be claimed of the likeliest `result`, given the shares for a loss, a draw and a win.
    pub fn judged(result: GameResult, shares: [f64; 3]) -> Claim {
        match result {
            _ if shares[result as usize] >= SURE => Claim::Judged(result),
            GameResult::Draw if shares[2] >= shares[0] => Claim::Possible(GameResult::Win),
            GameResult::Draw => Claim::Possible(GameResult::Loss),
            _ => Claim::Possible(result),
        }
    }
}

impl Standing {
    /// The standing of the position that `verdicts` are about, if it has a legal turn.
    pub fn of(verdicts: &Verdicts) -> Option<Standing> {
        let best = verdicts.turns.first()?;
        let shares = GameResult::ALL.map(|result| f64::from(best.chances.share(result)) / 1000.0);
        // A proved draw leaves open what the other turns bring.
        let has_result = verdicts.turns.iter().all(|verdict| verdict.has_result);
        let claim = match () {
            _ if verdicts.proved => Claim::Proved(best.result),
            _ if has_result => Claim::judged(best.result, shares),
            _ => Claim::LeadOnly,
        };
        Some(Standing { claim, score: best.score })
    }

    /// The result, if it is sure enough to be stated.
    pub fn result(self) -> Option<GameResult> {
        match self.claim {
            Claim::Proved(result) | Claim::Judged(result) => Some(result),
            Claim::Possible(_) | Claim::LeadOnly => None,
        }
    }
}
