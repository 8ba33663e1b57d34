//! The result of each position of a game, judged in the light of the others.
//!
//! No turn can better its player's result, and the engine's own choice seldom worsens it. So a
//! verdict that does not fit its neighbours is more likely wrong than a sign of two mistakes.

use crate::engine::{Chances, GameResult};

/// How likely it is, beside keeping the result, that a turn worsens it.
const MISTAKE: f64 = 0.5;
/// The same for the turn that the engine chose.
const ENGINES_MISTAKE: f64 = 0.02;
/// Stands for "never", so that answers that contradict each other still have a likeliest reading.
const NEVER: f64 = 1e-12;

/// The likeliest run of results, each for its side to move, by Viterbi's algorithm.
/// `played_best` says whether the turn from a position was the engine's choice.
pub fn likeliest_results(
    chances: &[Chances],
    played_best: impl Fn(usize) -> bool,
) -> Vec<GameResult> {
    let evidence = |index: usize, result| f64::from(chances[index].share(result)).max(NEVER);
    // By result: the weight of the likeliest run that ends in it, and the results just before.
    let mut weights = [1.0; 3];
    let mut earlier: Vec<[GameResult; 3]> = Vec::new();
    for index in 0..chances.len() {
        let fall = if index > 0 && played_best(index - 1) { ENGINES_MISTAKE } else { MISTAKE };
        let ways = GameResult::ALL.map(|now| {
            likeliest(|before| {
                let step = match (-now).cmp(&before) {
                    _ if index == 0 => 1.0,
                    std::cmp::Ordering::Less => fall,
                    std::cmp::Ordering::Equal => 1.0,
                    std::cmp::Ordering::Greater => NEVER,
                };
                weights[before as usize] * step * evidence(index, now)
            })
        });
        let (_, most) = likeliest(|now| ways[now as usize].1);
        weights = ways.map(|(_, weight)| weight / most);
        earlier.push(ways.map(|(before, _)| before));
    }
    let (mut result, _) = likeliest(|last| weights[last as usize]);
    let mut results = Vec::new();
    for before in earlier.iter().rev() {
        results.push(result);
        result = before[result as usize];
    }
    results.reverse();
    results
}

/// The result with the most `weight`, and that weight. A tie goes to the draw.
fn likeliest(weight: impl Fn(GameResult) -> f64) -> (GameResult, f64) {
    let [draw, others @ ..] = [GameResult::Draw, GameResult::Win, GameResult::Loss]
        .map(|result| (result, weight(result)));
    others.into_iter().fold(draw, |best, other| if other.1 > best.1 { other } else { best })
}
