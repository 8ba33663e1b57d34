//! The result of each position of a game, judged in the light of the others.
//!
//! No turn can better its player's result, and the engine's own choice seldom worsens it. So a
//! verdict that does not fit its neighbours is more likely wrong than a sign of two mistakes.

use std::cmp::Ordering;

use crate::engine::{GameResult, Score, WINNING_LEAD, exp};

/// How likely it is, beside keeping the result, that a turn worsens it.
const MISTAKE: f64 = 0.5;
/// That is so if the turn seems to give up this lead, and each further one multiplies it by e.
const USUAL_COST: f64 = 50.0;
const COST_SPREAD: f64 = 100.0;
/// The same for the turn that the engine chose.
pub const ENGINES_MISTAKE: f64 = 0.02;
/// Stands for "never", so that answers that contradict each other still have a likeliest reading.
const NEVER: f64 = 1e-200;
/// The risk of a turn that cannot be blamed: only proofs outweigh it.
pub const BLAMELESS: f64 = 1e-100;
/// The further lead that multiplies the odds of a win by e, and how that narrows with each look.
const SPREAD: f64 = 20.0;
const NARROWING: f64 = 0.25;
/// The least share that a result has unless a proof rules it out.
const LEAST_SHARE: f64 = 0.001;

/// A weight for each result of the side to move, the worst first.
#[derive(Clone, Copy, Debug)]
pub struct Shares([f64; 3]);

impl Shares {
    const EVEN: Shares = Shares([1.0; 3]);

    pub fn certain(result: GameResult) -> Shares {
        Shares::from_fn(|other| if other == result { 1.0 } else { NEVER })
    }

    /// What `score` says by itself, after so many ever deeper `looks`.
    pub fn of(score: Score, looks: u32) -> Shares {
        let lead = match score {
            Score::Win(_) => return Shares::certain(GameResult::Win),
            Score::Loss(_) => return Shares::certain(GameResult::Loss),
            Score::Estimate(lead) => f64::from(lead.clamp(-1000, 1000)),
        };
        let spread = SPREAD / (1.0 + NARROWING * f64::from(looks - 1));
        let [loss, win] =
            [-lead, lead].map(|lead| 1.0 / (1.0 + exp((f64::from(WINNING_LEAD) - lead) / spread)));
        Shares([loss, 1.0 - loss - win, win].map(|share| share.max(LEAST_SHARE)))
    }

    /// The result with the largest share. A tie goes to the draw.
    pub fn likeliest(self) -> GameResult {
        let larger = |best, other| if self.get(other) > self.get(best) { other } else { best };
        [GameResult::Win, GameResult::Loss].into_iter().fold(GameResult::Draw, larger)
    }

    /// How likely it is that `result` is wrong.
    pub fn against(self, result: GameResult) -> f64 {
        1.0 - self.get(result)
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

/// How likely it is, beside keeping the result, that a turn which seems to `cost` such a lead
/// worsens it.
pub fn risk(cost: i32) -> f64 {
    MISTAKE * exp((f64::from(cost.max(0)) - USUAL_COST) / COST_SPREAD)
}

/// The shares of each position in the light of all, by the forward-backward algorithm. `evidence`
/// is what each says by itself, and `risks` has the [`risk`] of each turn between them.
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
