//! Who stood better in a game, and the turns that changed it.

mod schedule;

use schedule::Schedule;

use super::mirror::are_mirror_images;
use super::results::{
    BLAMELESS, ENGINES_MISTAKE, MISTAKE, Shares, combined_shares, likeliest_results,
};
use crate::engine::{GameResult, Score, WINNING_LEAD, is_solved};
use crate::rules::{Game, Position, Side, Turn};

/// The lead, in hundredths of a man, that a turn must give up to be an inaccuracy.
const INACCURACY: i32 = 40;
/// A lead beyond which more makes a game no easier.
const AMPLE_LEAD: i32 = 200;
/// A turning point adds this much doubt to the positions around it, so that they are searched
/// again.
const MISTAKE_DOUBT: f64 = 0.1;
const INACCURACY_DOUBT: f64 = 0.03;
/// The weight of an answer's own doubt, beside the doubt that is left once the whole game is
/// weighed.
const OWN_DOUBT: f64 = 0.3;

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
    pub played: Turn,
    /// The turn that the engine prefers.
    pub better: Turn,
    pub severity: Severity,
}

/// The engine's latest answer for a position.
#[derive(Clone, Copy, Debug)]
struct Searched {
    best: Turn,
    score: Score,
    /// What the answer says by itself.
    shares: Shares,
    /// Whether the game went on with `best`, or a mirror image of it.
    followed: bool,
}

/// The review of a game, filled in one engine answer at a time and usable all along. A later answer
/// can change what it says of any position, since each is judged in the light of the whole game.
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// The score of the last position, if the game ended there by its rules.
    ending: Option<Score>,
    schedule: Schedule,
    /// These two lists grow as the first pass goes through the game.
    answers: Vec<Searched>,
    results: Vec<GameResult>,
}

impl Review {
    /// A review of `game` that has no answers yet.
    pub fn new(game: &Game) -> Review {
        // A resignation or a fallen flag says nothing about the board.
        let ending = game.outcome().filter(|_| game.declared().is_none()).map(|outcome| {
            if outcome.winner.is_some() { Score::Loss(0) } else { Score::Estimate(0) }
        });
        let schedule = Schedule::new(game.turns().len() + usize::from(ending.is_none()));
        let mut review = Review {
            game: game.clone(),
            ending,
            schedule,
            answers: Vec::new(),
            results: Vec::new(),
        };
        review.judge();
        review
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The search that is wanted next: of `game.truncated(index)`, with this many nodes. A limit of
    /// time would vary from run to run.
    pub fn next_search(&self) -> Option<(usize, u64)> {
        self.schedule.next()
    }

    /// Takes the engine's answer to [`Review::next_search`], with `score` for the side to move.
    /// Returns `false`, and changes nothing, if the answer cannot belong to that search.
    pub fn accept(&mut self, index: usize, best: Turn, score: Score) -> bool {
        let wanted = self.next_search().is_some_and(|(wanted, _)| wanted == index);
        if !wanted || self.position(index).check(best).is_err() {
            return false;
        }
        self.schedule.count_look(index);
        let shares = Shares::of(score);
        let solved = is_solved(self.position(index));
        let shares = if solved { Shares::certain(shares.likeliest()) } else { shares };
        let answer = Searched { best, score, shares, followed: self.was_played(index, best) };
        match self.answers.get_mut(index) {
            Some(earlier) => *earlier = answer,
            None => self.answers.push(answer),
        }
        self.judge();
        true
    }

    /// How much of the work is done, out of the number of positions to search. It never falls, and
    /// is whole only when no search is wanted.
    pub fn progress(&self) -> (usize, usize) {
        self.schedule.progress()
    }

    /// The result of a position for its side to move, once that is known. It gets worse for a
    /// player only by a mistake or a blunder among the turning points.
    pub fn result(&self, index: usize) -> Option<GameResult> {
        self.results.get(index).copied()
    }

    /// The best turn in a position, once that is known. It is the one that was played if the game
    /// shows that to be better than the search's choice.
    pub fn best(&self, index: usize) -> Option<Turn> {
        let answer = self.answers.get(index)?;
        let kept = self.result(index + 1).is_some_and(|next| -next == self.results[index]);
        let bettered = kept && answer.shares.likeliest() < self.results[index];
        Some(if bettered { self.game.turns()[index] } else { answer.best })
    }

    /// How a position stands for its side to move, once that is known. It agrees with the result.
    pub fn score(&self, index: usize) -> Option<Score> {
        let Some(answer) = self.answers.get(index) else {
            return self.ending.filter(|_| index == self.game.turns().len());
        };
        let Score::Estimate(lead) = answer.score else { return Some(answer.score) };
        Some(Score::Estimate(match self.results[index] {
            GameResult::Win => lead.max(WINNING_LEAD + 1),
            GameResult::Draw => lead.clamp(1 - WINNING_LEAD, WINNING_LEAD - 1),
            GameResult::Loss => lead.min(-WINNING_LEAD - 1),
        }))
    }

    /// How a position stands for White, once that is known.
    pub fn white_score(&self, index: usize) -> Option<Score> {
        let score = self.score(index)?;
        Some(if self.position(index).side_to_move() == Side::White { score } else { -score })
    }

    /// White's expectation, from 0 to 1, in each position.
    pub fn graph(&self) -> Vec<Option<f32>> {
        let expectation = |index| Some(self.white_score(index)?.expectation());
        (0..self.game.positions().len()).map(expectation).collect()
    }

    /// The turning points that the answers so far show, in the order of play.
    pub fn turning_points(&self) -> Vec<TurningPoint> {
        let turning_point = |(index, answer): (usize, &Searched)| {
            let (severity, better) = (self.severity(index)?, answer.best);
            Some(TurningPoint { index, played: self.game.turns()[index], better, severity })
        };
        self.answers.iter().enumerate().filter_map(turning_point).collect()
    }

    fn severity(&self, index: usize) -> Option<Severity> {
        let (before, after) = (self.result(index)?, -self.result(index + 1)?);
        let cost = lead(self.score(index)?) + lead(self.score(index + 1)?);
        match (before, after) {
            (GameResult::Loss, _) => None,
            _ if self.answers[index].followed => None,
            (_, GameResult::Loss) => Some(Severity::Blunder),
            (GameResult::Win, GameResult::Draw) => Some(Severity::Mistake),
            _ => (cost >= INACCURACY && self.best(index)? == self.answers[index].best)
                .then_some(Severity::Inaccuracy),
        }
    }

    /// Finds the results that the answers show, and the search that would help most.
    fn judge(&mut self) {
        let mut evidence: Vec<Shares> = self.answers.iter().map(|answer| answer.shares).collect();
        if let Some(score) = self.ending.filter(|_| evidence.len() == self.game.turns().len()) {
            evidence.push(Shares::certain(Shares::of(score).likeliest()));
        }
        let risks = |of_best: f64| -> Vec<f64> {
            let turns = self.answers.iter().take(evidence.len().saturating_sub(1));
            turns.map(|answer| if answer.followed { of_best } else { MISTAKE }).collect()
        };
        // If the engine's own turn seems to lose, the search has only seen further. That is no
        // mistake, but it is a reason to search again.
        self.results = likeliest_results(&evidence, &risks(BLAMELESS));
        let shares = combined_shares(&evidence, &risks(ENGINES_MISTAKE));
        let doubts: Vec<f64> = (0..self.answers.len()).map(|i| self.doubt(i, shares[i])).collect();
        self.schedule.plan(&doubts);
    }

    /// How much reason there is to search a position again, whose `shares` are those in the game.
    fn doubt(&self, index: usize, shares: Shares) -> f64 {
        let (answer, result) = (self.answers[index], self.results[index]);
        let Score::Estimate(_) = answer.score else { return 0.0 };
        let blame =
            match self.severity(index).max(index.checked_sub(1).and_then(|i| self.severity(i))) {
                Some(Severity::Inaccuracy) => INACCURACY_DOUBT,
                Some(_) => MISTAKE_DOUBT,
                None => 0.0,
            };
        shares.against(result) + OWN_DOUBT * answer.shares.against(result) + blame
    }

    /// Whether the game went on with `turn`, or a mirror image of it.
    fn was_played(&self, index: usize, turn: Turn) -> bool {
        let played = self.game.turns().get(index);
        played.is_some_and(|&played| are_mirror_images(self.position(index), turn, played))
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
