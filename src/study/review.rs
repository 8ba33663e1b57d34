//! Who stood better in a game, and the turns that changed it.

use super::Reason;
use super::results::likeliest_results;
use crate::engine::{Chances, GameResult, Score};
use crate::rules::{Game, Outcome, Position, Side, Turn};

/// The lead, in hundredths of a man, that a turn must give up to be an inaccuracy.
const INACCURACY: i32 = 40;
/// A lead beyond which more makes a game no easier.
const AMPLE_LEAD: i32 = 200;

/// What a turn did to its player's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It kept the win or the draw, but made it harder.
    Inaccuracy,
    /// It turned a win into a draw.
    Mistake,
    /// It turned a win or a draw into a loss.
    Blunder,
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
    /// What `played` did.
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug)]
enum Entry {
    Wanted,
    Analysed(Turn, Score),
    /// The game ended here by its rules, so there is nothing to search.
    Decided(Score),
}

impl Entry {
    fn chances(&self) -> Option<Chances> {
        match *self {
            Entry::Wanted => None,
            Entry::Analysed(_, score) => Some(Chances::of(score)),
            Entry::Decided(score) => Some(Chances::certain(Chances::of(score).likeliest())),
        }
    }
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

    /// The search that is wanted next: of `game.truncated(index)`, with this many nodes.
    pub fn next_search(&self) -> Option<(usize, u64)> {
        let index = self.entries.iter().position(|entry| matches!(entry, Entry::Wanted))?;
        Some((index, Review::NODES))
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

    /// The turning points that the answers so far show, in the order of play. A later answer can
    /// change them, since each position is judged in the light of the whole game.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        let chances: Vec<Chances> = self.entries.iter().map_while(Entry::chances).collect();
        let results = likeliest_results(&chances, |index| self.played_best(index));
        let turning_point = |(index, pair): (usize, &[GameResult])| {
            let Entry::Analysed(better, score) = self.entries[index] else { return None };
            let severity = match (pair[0], -pair[1]) {
                // With no better turn to show, a fall is only the search seeing further.
                _ if self.played_best(index) => return None,
                (GameResult::Loss, _) => return None,
                (_, GameResult::Loss) => Severity::Blunder,
                (GameResult::Win, GameResult::Draw) => Severity::Mistake,
                _ if lead(score) + lead(self.score(index + 1)?) >= INACCURACY => {
                    Severity::Inaccuracy
                }
                _ => return None,
            };
            let reason = Reason::of(self.position(index), better, score);
            Some(TurningPoint { index, played: self.game.turns()[index], better, reason, severity })
        };
        results.windows(2).enumerate().filter_map(turning_point).collect()
    }

    /// Whether the turn was the engine's own choice, or a mirror image of it.
    fn played_best(&self, index: usize) -> bool {
        let Entry::Analysed(best, _) = self.entries[index] else { return false };
        let (position, played) = (self.position(index), self.game.turns()[index]);
        position.rules().board().symmetries().any(|symmetry| {
            symmetry.turn(best) == played && symmetry.position(position) == *position
        })
    }

    fn position(&self, index: usize) -> &Position {
        &self.game.positions()[index]
    }
}

fn lead(score: Score) -> i32 {
    match score {
        Score::Win(_) => AMPLE_LEAD,
        Score::Loss(_) => -AMPLE_LEAD,
        Score::Estimate(lead) => lead.clamp(-AMPLE_LEAD, AMPLE_LEAD),
    }
}
