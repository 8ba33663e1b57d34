//! Who stood better in a game, and the turns that changed it.

use super::Reason;
use crate::engine::Score;
use crate::rules::{Game, Outcome, Position, Side, Turn};

/// How much of the point a turn gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// 12% or more.
    Inaccuracy,
    /// 22% or more.
    Mistake,
    /// 35% or more.
    Blunder,
}

impl Severity {
    fn of(loss: f32) -> Option<Severity> {
        let steps = [(0.35, Self::Blunder), (0.22, Self::Mistake), (0.12, Self::Inaccuracy)];
        steps.into_iter().find(|&(least, _)| loss >= least).map(|(_, severity)| severity)
    }
}

/// A turn that made its player's prospects worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The index of the turn in the game, and of the position that it was played in.
    pub index: usize,
    /// The turn that was played.
    pub played: Turn,
    /// The turn that the engine prefers.
    pub better: Turn,
    /// What speaks for `better`.
    pub reason: Reason,
    /// How much `played` gave away.
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    Wanted,
    Analysed(Turn, Score),
    /// The game ended here by its rules, so there is nothing to search.
    Decided(Score),
}

/// The review of a game, filled in one engine answer at a time and usable all along.
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    entries: Vec<Entry>,
}

impl Review {
    /// How many nodes to search in each position. A limit of time would vary from run to run.
    pub const NODES: u64 = 200_000;

    /// A review of `game` that has no answers yet.
    pub fn new(game: &Game) -> Review {
        let mut entries = vec![Entry::Wanted; game.positions().len()];
        // A resignation or a fallen flag says nothing about the board.
        if let (Some(Outcome { winner, .. }), None) = (game.outcome(), game.declared()) {
            let score = if winner.is_some() { Score::Loss(0) } else { Score::Estimate(0) };
            entries[game.turns().len()] = Entry::Decided(score);
        }
        Review { game: game.clone(), entries }
    }

    /// The game under review.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The index of the first position that wants an analysis: search `game.truncated(index)`.
    pub fn next_position(&self) -> Option<usize> {
        self.entries.iter().position(|entry| matches!(entry, Entry::Wanted))
    }

    /// Takes the engine's answer for a position, with `score` for its side to move. Returns
    /// `false`, and changes nothing, if the answer cannot belong to that position.
    pub fn accept(&mut self, index: usize, best: Turn, score: Score) -> bool {
        let fits = matches!(self.entries.get(index), Some(Entry::Wanted | Entry::Analysed(..)))
            && self.position(index).check(best).is_ok();
        if fits {
            self.entries[index] = Entry::Analysed(best, score);
        }
        fits
    }

    /// How many positions have been analysed, and how many will be.
    pub fn progress(&self) -> (usize, usize) {
        let count = |test: fn(&&Entry) -> bool| self.entries.iter().filter(test).count();
        let done = count(|entry| matches!(entry, Entry::Analysed(..)));
        (done, done + count(|entry| matches!(entry, Entry::Wanted)))
    }

    /// How a position stands for its side to move, once that is known.
    pub fn score(&self, index: usize) -> Option<Score> {
        match *self.entries.get(index)? {
            Entry::Wanted => None,
            Entry::Analysed(_, score) | Entry::Decided(score) => Some(score),
        }
    }

    /// How a position stands for White, once that is known.
    pub fn white_score(&self, index: usize) -> Option<Score> {
        let score = self.score(index)?;
        Some(if self.position(index).side_to_move() == Side::White { score } else { -score })
    }

    /// White's expectation, from 0 to 1, in each position.
    pub fn graph(&self) -> Vec<Option<f32>> {
        (0..self.entries.len()).map(|index| Some(self.white_score(index)?.expectation())).collect()
    }

    /// The turning points that the answers so far show, in the order of play.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        (0..self.game.turns().len()).filter_map(|index| self.turning_point(index)).collect()
    }

    fn turning_point(&self, index: usize) -> Option<TurningPoint> {
        let Entry::Analysed(better, score) = self.entries[index] else { return None };
        let played = self.game.turns()[index];
        let severity = Severity::of(score.expectation() - (-self.score(index + 1)?).expectation())?;
        // A drop after the engine's own choice, or its mirror image, is only the search seeing further.
        let position = self.position(index);
        let is_same = position.rules().board().symmetries().any(|symmetry| {
            symmetry.position(position) == *position && symmetry.turn(better) == played
        });
        let reason = Reason::of(position, better, score);
        (!is_same).then_some(TurningPoint { index, played, better, reason, severity })
    }

    fn position(&self, index: usize) -> &Position {
        &self.game.positions()[index]
    }
}
