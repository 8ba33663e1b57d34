//! A game being looked through, while its review fills in.

use super::session::Opponent;
use crate::engine::Score;
use crate::record::Record;
use crate::rules::Turn;
use crate::study::{Review, TurningPoint};

pub struct Replay {
    pub record: Record,
    pub opponent: Opponent,
    pub review: Review,
    pub turning_points: Vec<TurningPoint>,
    /// How many turns have been played on the board.
    at: usize,
}

impl Replay {
    /// Opens at the final position.
    pub fn new(record: Record, opponent: Opponent) -> Replay {
        let (review, at) = (Review::new(&record.game), record.game.turns().len());
        Replay { record, opponent, review, turning_points: Vec::new(), at }
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn at_end(&self) -> bool {
        self.at == self.record.game.turns().len()
    }

    pub fn seek(&mut self, turns: usize) {
        self.at = turns.min(self.record.game.turns().len());
    }

    pub fn accept(&mut self, index: usize, best: Turn, score: Score) {
        self.review.accept(index, best, score);
        self.turning_points = self.review.turning_points();
    }

    /// The mistake that was made in the position on the board.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.turning_points.iter().find(|point| point.index == self.at)
    }

    /// Goes to the next turning point, or round to the first.
    pub fn seek_turning_point(&mut self) {
        let later = self.turning_points.iter().find(|point| point.index > self.at);
        self.at = later.or(self.turning_points.first()).map_or(self.at, |point| point.index);
    }
}
