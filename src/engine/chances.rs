//! Results, and how likely a score makes each.

use std::ops::Neg;

use super::Score;
use super::solution::can_judge;
use crate::rules::Position;

/// The lead at which a win is as likely as not: an expected three quarters of the point.
pub const WINNING_LEAD: i32 = 88;
/// Below that lead, the odds of a win grow by e with each `SPREAD`.
const SPREAD: f64 = 13.0;
/// Above it the doubt fades far more slowly, since a network can be sure and wrong. It is down to a
/// quarter after this further lead, while men are placed and once they slide.
const TAILS: [f64; 2] = [69.0, 130.0];
/// Where no network knows the solution, the chances only restate the lead, with this spread.
const ROUGH_SPREAD: f64 = 50.0;
/// A lead that makes a win as likely as anything short of a proof.
pub const CLEAR_LEAD: i32 = 1000;

/// How a game ends for one side if both play their best. The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameResult {
    /// The side loses.
    Loss,
    /// Neither side can force a win that the draw rules allow.
    Draw,
    /// The side wins.
    Win,
}

impl GameResult {
    pub(crate) const ALL: [GameResult; 3] = [GameResult::Loss, GameResult::Draw, GameResult::Win];

    /// The result that `score` points to.
    pub(crate) fn of(score: Score) -> GameResult {
        match score {
            Score::Win(_) | Score::Estimate(WINNING_LEAD..) => GameResult::Win,
            Score::Estimate(lead) if lead > -WINNING_LEAD => GameResult::Draw,
            _ => GameResult::Loss,
        }
    }
}

/// The same result, seen by the other side.
impl Neg for GameResult {
    type Output = GameResult;
    fn neg(self) -> GameResult {
        GameResult::ALL[2 - self as usize]
    }
}

/// How likely each result is, in thousandths. They add up to 1000, and only a proof gives one of
/// them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chances {
    /// The share for a win.
    pub win: u16,
    /// The share for a draw.
    pub draw: u16,
    /// The share for a loss.
    pub loss: u16,
}

impl Chances {
    pub(crate) fn certain(result: GameResult) -> Chances {
        let [loss, draw, win] = GameResult::ALL.map(|other| 1000 * u16::from(other == result));
        Chances { win, draw, loss }
    }

    /// The chances of a turn in `position` that got `score`. `cargo xtask bars` measures how true
    /// they are.
    pub(crate) fn of(score: Score, position: &Position) -> Chances {
        let Score::Estimate(lead) = score else { return Chances::certain(GameResult::of(score)) };
        let tail = TAILS[usize::from(position.in_hand(position.side_to_move()) == 0)];
        let [win, loss] = [1, -1].map(|sign| {
            let excess = f64::from(sign * lead.clamp(-CLEAR_LEAD, CLEAR_LEAD) - WINNING_LEAD);
            let share = match can_judge(position) {
                true if excess > 0.0 => 1.0 - 0.5 / ((1.0 + excess / tail) * (1.0 + excess / tail)),
                true => 1.0 / (1.0 + exp(-excess / SPREAD)),
                false => 1.0 / (1.0 + exp(-excess / ROUGH_SPREAD)),
            };
            ((1000.0 * share).round() as u16).clamp(1, 998)
        });
        Chances { win, draw: 1000 - win - loss, loss }
    }

    pub(crate) fn share(self, result: GameResult) -> u16 {
        [self.loss, self.draw, self.win][result as usize]
    }
}

/// The exponential function by multiplication alone, since `f64::exp` varies between platforms.
pub fn exp(power: f64) -> f64 {
    (0..16).fold(1.0 + power / 65_536.0, |value, _| value * value)
}
