//! A player's rating, on the Elo scale of the computer's levels.

use crate::engine::Level;

/// Each level's rating follows from its score against the level below, in `docs/builders/engine.md`.
/// The last is an estimate, since level 8 has played few games at its full strength.
const STRENGTHS: [u32; 8] = [400, 650, 850, 1120, 1400, 1680, 1890, 2300];
const FIRST_RATING: f64 = 600.0;
const LOWEST_RATING: f64 = 100.0;
/// One game changes a rating by at most the first step, which shrinks to the settled one.
const FIRST_STEP: f64 = 240.0;
const SETTLED_STEP: f64 = 32.0;

pub fn strength(level: Level) -> u32 {
    STRENGTHS[usize::from(level.number() - 1)]
}

/// Returns the rating before the first of `games` and after each. A game is given as the opponent's
/// level and the player's score, from 0 to 1.
pub fn ratings(games: impl IntoIterator<Item = (Level, f64)>) -> Vec<u32> {
    let (mut rating, mut all) = (FIRST_RATING, vec![FIRST_RATING as u32]);
    for (played, (level, share)) in (0..).zip(games) {
        let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(strength(level)) - rating) / 400.0));
        let step = (FIRST_STEP / (1.0 + f64::from(played) / 4.0)).max(SETTLED_STEP);
        rating = (rating + step * (share - expected)).max(LOWEST_RATING);
        all.push(rating.round() as u32);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_settles_where_its_results_put_it() {
        let level = Level::new(5).unwrap();
        let settled = |shares: &[f64]| {
            *ratings(shares.iter().cycle().take(400).map(|&share| (level, share))).last().unwrap()
        };
        assert!(settled(&[1.0, 0.0]).abs_diff(strength(level)) < 20);
        // A score of 75% is worth 191 rating points.
        assert!(settled(&[1.0, 0.5]).abs_diff(strength(level) + 191) < 20);
        assert_eq!(ratings([(Level::new(1).unwrap(), 0.0); 400]).last(), Some(&100));
    }
}
