//! The results of a match, and what they say of the players' strength.

use std::fmt;

use merels::rules::{Outcome, Side};

/// Results for the first player. Each two games in a row share an opening.
#[derive(Default)]
pub struct Tally {
    points: Vec<f64>,
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome, first_player: Side) {
        self.points.push(outcome.winner.map_or(0.5, |winner| f64::from(winner == first_player)));
    }

    pub fn score(&self) -> f64 {
        self.points.iter().sum::<f64>() / self.points.len() as f64
    }

    pub fn share_lost(&self) -> f64 {
        self.count(0.0) as f64 / self.points.len() as f64
    }

    fn count(&self, points: f64) -> usize {
        self.points.iter().filter(|&&game| game == points).count()
    }

    /// Half the width of the 95% interval of the Elo difference. Pairs are the independent trials.
    fn elo_error(&self) -> Option<f64> {
        let pairs: Vec<f64> =
            self.points.chunks_exact(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
        let (count, score) = (pairs.len() as f64, self.score());
        let variance = pairs.iter().map(|pair| (pair - score).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = 1.96 * (variance / count).sqrt();
        let error = (elo(score + margin) - elo(score - margin)) / 2.0;
        error.is_finite().then_some(error)
    }
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [wins, draws, losses] = [1.0, 0.5, 0.0].map(|points| self.count(points));
        let score = self.score();
        write!(
            f,
            "{wins} won, {draws} drawn, {losses} lost: {:.1}%, Elo {:+.0}",
            100.0 * score,
            elo(score)
        )?;
        match self.elo_error() {
            Some(error) => write!(f, " ± {error:.0}"),
            None => write!(f, " (error unknown)"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_and_its_error_come_from_pairs() {
        // Pairs score 1, 0.5, 0.75 and 0.75: a standard error of 0.102, so 0.55 to 0.95.
        let tally = Tally { points: vec![1.0, 1.0, 1.0, 0.0, 1.0, 0.5, 0.5, 1.0] };
        assert_eq!(tally.to_string(), "5 won, 2 drawn, 1 lost: 75.0%, Elo +191 ± 238");
        assert_eq!(tally.share_lost(), 0.125);
    }

    #[test]
    fn one_game_has_no_error_to_give() {
        let tally = Tally { points: vec![0.5] };
        assert_eq!(tally.to_string(), "0 won, 1 drawn, 0 lost: 50.0%, Elo +0 (error unknown)");
    }
}
