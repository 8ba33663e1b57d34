//! The review of a game: how each position stood, and the turns that changed that.

mod results;
mod reviewer;
mod schedule;
mod text;

pub use reviewer::Reviewer;

use super::explanation::Explanation;
use super::standing::{Claim, Standing};
use crate::engine::{GameResult, Score};
use crate::rules::{Game, Position, Side, Turn};

/// A lead beyond which more makes a game no easier, in hundredths of a man.
const AMPLE_LEAD: i32 = 200;
/// Where only leads are known, a turn that gives up this much is listed among the mistakes.
const LARGE_COST: i32 = 80;

/// What a turn did to its player's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It gave up some of the lead, but is not known to have changed the result.
    Inaccuracy,
    /// It seems to have changed the result, but not surely enough to hold it against the player.
    Doubtful,
    /// It turned a win into a draw.
    Mistake,
    /// It turned a win or a draw into a loss.
    Blunder,
}

/// A turn that made its player's prospects worse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The index of the turn in the game, and of the position that it was played in.
    pub index: usize,
    pub side: Side,
    pub played: Turn,
    /// The turn that the engine prefers.
    pub better: Turn,
    pub severity: Severity,
    /// How a blunder loses, or how the better turn than a mistake would have won.
    pub explanation: Option<Explanation>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// One for each position that has been searched so far.
    pub standings: Vec<Standing>,
    /// In the order of play.
    pub turning_points: Vec<TurningPoint>,
}

impl TurningPoint {
    /// Whether it surely changed the result.
    pub fn is_mistake(&self) -> bool {
        self.severity >= Severity::Mistake
    }
}

impl Review {
    /// How a position of `game` stands for White, once that is known.
    pub fn white_score(&self, game: &Game, index: usize) -> Option<Score> {
        let score = self.standings.get(index)?.score;
        Some(if game.positions()[index].side_to_move() == Side::White { score } else { -score })
    }

    /// The lead that the turn at `index` gave up.
    pub fn cost(&self, index: usize) -> i32 {
        let lead = |standing: &Standing| match standing.score {
            Score::Win(_) => AMPLE_LEAD,
            Score::Loss(_) => -AMPLE_LEAD,
            Score::Estimate(lead) => lead.clamp(-AMPLE_LEAD, AMPLE_LEAD),
        };
        self.standings[index..=index + 1].iter().map(lead).sum()
    }

    /// Whether only a lead is known before or after the turn at `index`.
    pub fn is_by_lead(&self, index: usize) -> bool {
        self.standings[index..=index + 1].iter().any(|it| it.claim == Claim::LeadOnly)
    }

    /// Whether every position's result is sure, so that a turn without a mark was no mistake.
    pub fn is_sure(&self) -> bool {
        self.standings.iter().all(|standing| standing.result().is_some())
    }

    /// Whether there is a win to play out: the turn missed one, or surely left the other side one.
    pub fn can_explain(&self, point: &TurningPoint) -> bool {
        let is_lost = self.standings[point.index + 1].claim == Claim::Proved(GameResult::Win);
        point.is_mistake() || point.severity == Severity::Doubtful && is_lost
    }

    /// The turning points that are worth a player's time.
    pub fn key_points(&self) -> impl DoubleEndedIterator<Item = &TurningPoint> + Clone {
        self.turning_points.iter().filter(|point| {
            point.severity > Severity::Inaccuracy
                || self.is_by_lead(point.index) && self.cost(point.index) >= LARGE_COST
        })
    }

    /// The last mistake, if `game` ended with the result that it left.
    pub fn deciding_point(&self, game: &Game) -> Option<&TurningPoint> {
        let (last, outcome) = (self.key_points().next_back()?, game.outcome()?);
        let winner = (last.severity == Severity::Blunder).then_some(!last.side);
        (last.is_mistake() && outcome.winner == winner).then_some(last)
    }

    /// The percentage of a player's turns that were no mistake, where an inaccuracy counts half.
    /// Forced and doubtful turns are left out, and so are those of a game that was lost already.
    pub fn accuracy(&self, game: &Game, side: Side) -> Option<usize> {
        self.accuracy_in(game, |position| position.side_to_move() == side)
    }

    /// The accuracy of the turns that were played in the positions that `counts` accepts.
    pub fn accuracy_in(&self, game: &Game, counts: impl Fn(&Position) -> bool) -> Option<usize> {
        let (mut halves, mut turns) = (0, 0);
        let mut points = self.turning_points.iter().peekable();
        let played = game.positions().iter().zip(&self.standings).take(game.turns().len());
        for (index, (position, standing)) in played.enumerate() {
            let severity = points.next_if(|point| point.index == index).map(|it| it.severity);
            let is_lost = standing.result() == Some(GameResult::Loss);
            if !counts(position) || is_lost || position.legal_turns().len() < 2 {
                continue;
            }
            halves += match severity {
                None => 2,
                Some(Severity::Inaccuracy) => 1,
                Some(Severity::Doubtful) => continue,
                Some(_) => 0,
            };
            turns += 1;
        }
        (50 * halves as usize).checked_div(turns)
    }
}
