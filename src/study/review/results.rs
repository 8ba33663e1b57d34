//! The result of each position of a game, judged together with all the others.
//!
//! No turn can better its player's result, and the engine's own choice seldom worsens it. So a
//! verdict that does not fit its neighbours is more likely wrong than a sign of two mistakes.

use std::cmp::Ordering;

use crate::engine::{Chances, GameResult};

/// A turn's risk: how likely it is, beside keeping the result, that it worsens it.
pub const MISTAKE: f64 = 0.7;
/// The risk of the turn that the engine chose.
pub const ENGINES_MISTAKE: f64 = 0.02;
/// Stands for "never", so that answers that contradict each other still have a likeliest reading.
const NEVER: f64 = 1e-200;
/// The risk of a turn that cannot be blamed: only proofs outweigh it.
pub const BLAMELESS: f64 = 1e-100;

/// A weight for each result of the side to move, the worst first.
#[derive(Clone, Copy, Debug)]
pub struct Shares(pub [f64; 3]);

impl Shares {
    const EVEN: Shares = Shares([1.0; 3]);

    pub fn certain(result: GameResult) -> Shares {
        Shares::from_fn(|other| if other == result { 1.0 } else { NEVER })
    }

    pub fn of(chances: Chances) -> Shares {
        Shares::from_fn(|result| f64::from(chances.share(result)).max(NEVER))
    }

    /// The result with the largest share. A tie goes to the draw.
    fn likeliest(self) -> GameResult {
        let larger = |best, other| if self.get(other) > self.get(best) { other } else { best };
        [GameResult::Win, GameResult::Loss].into_iter().fold(GameResult::Draw, larger)
    }

    /// How likely it is that `result` is wrong.
    pub fn against(self, result: GameResult) -> f64 {
        1.0 - self.get(result)
    }

    /// How likely `result` or a better one is.
    pub fn at_least(self, result: GameResult) -> f64 {
        self.0[result as usize..].iter().sum()
    }

    fn get(self, result: GameResult) -> f64 {
        self.0[result as usize]
    }

    fn from_fn(weight: impl Fn(GameResult) -> f64) -> Shares {
        let weights = GameResult::ALL.map(weight);
        Shares(weights.map(|weight| weight / weights.iter().sum::<f64>()))
    }

    fn times(self, other: Shares) -> Shares {
        Shares::from_fn(|result| self.get(result) * other.get(result))
    }

    /// Carries the shares across a turn. `step` weighs a result here and one on the other side.
    fn across(self, step: impl Fn(GameResult, GameResult) -> f64) -> Shares {
        Shares::from_fn(|there| {
            GameResult::ALL.map(|here| self.get(here) * step(here, there)).iter().sum()
        })
    }
}

/// The shares of each position in the light of all, by the forward-backward algorithm. `evidence`
/// is what each says by itself, and `risks` has the risk of each turn between them.
pub fn combined_shares(evidence: &[Shares], risks: &[f64]) -> Vec<Shares> {
    let mut shares = from_each_on(evidence, risks);
    let mut earlier = Shares::EVEN;
    for (index, &risk) in risks.iter().enumerate() {
        earlier = earlier.times(evidence[index]).across(|before, after| step(before, after, risk));
        shares[index + 1] = shares[index + 1].times(earlier);
    }
    shares
}

/// A run of results that fit each other, each the likeliest after those before it.
pub fn likeliest_results(evidence: &[Shares], risks: &[f64]) -> Vec<GameResult> {
    let mut results: Vec<GameResult> = Vec::new();
    for (index, shares) in from_each_on(evidence, risks).into_iter().enumerate() {
        let follows =
            |after| results.last().map_or(1.0, |&before| step(before, after, risks[index - 1]));
        results.push(shares.times(Shares::from_fn(follows)).likeliest());
    }
    results
}

/// The shares of each position by itself and those that follow it.
fn from_each_on(evidence: &[Shares], risks: &[f64]) -> Vec<Shares> {
    let mut shares = evidence.to_vec();
    for (index, &risk) in risks.iter().enumerate().rev() {
        let later = shares[index + 1].across(|after, before| step(before, after, risk));
        shares[index] = shares[index].times(later);
    }
    shares
}

/// The weight of a turn's leading from one result to another, each for its side to move.
fn step(before: GameResult, after: GameResult, risk: f64) -> f64 {
    match (-after).cmp(&before) {
        Ordering::Less => risk,
        Ordering::Equal => 1.0,
        Ordering::Greater => NEVER,
    }
}
