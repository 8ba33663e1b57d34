//! Results, and how likely a score makes each.

use std::ops::Neg;

use super::Score;
use super::solution::can_judge;
use crate::rules::Position;

/// The lead at which a win is as likely as not: an expected three quarters of the point.
pub const WINNING_LEAD: i32 = 88;
/// The further lead that multiplies the odds of a win by e, where no network knows the solution.
const ROUGH_SPREAD: f64 = 50.0;
/// The same after a search of `USUAL_NODES`, while men are placed and once they slide.
const SPREADS: [f64; 2] = [14.0, 14.0];
const USUAL_NODES: u64 = 100_000;
/// Each doubling of the nodes narrows the spread by this share.
const NARROWING: f64 = 0.05;
/// Now and then a search is far out: this share of the verdicts has so many times the spread.
const OUTLIERS: (f64, f64) = (0.05, 3.0);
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

    /// The chances of a turn in `position` that got `score` from a search of `nodes`.
    /// `cargo xtask bars` measures how well the numbers above fit.
    pub(crate) fn of(score: Score, position: &Position, nodes: u64) -> Chances {
        let Score::Estimate(lead) = score else { return Chances::certain(GameResult::of(score)) };
        let doublings =
            f64::from(nodes.clamp(1 << 8, 1 << 22).ilog2()) - f64::from(USUAL_NODES.ilog2());
        let is_sliding = position.in_hand(position.side_to_move()) == 0;
        let spread = match can_judge(position) {
            true => SPREADS[usize::from(is_sliding)] * exp(-NARROWING * doublings),
            false => ROUGH_SPREAD,
        };
        let [win, loss] = [1, -1].map(|sign| {
            let shortfall = f64::from(WINNING_LEAD - sign * lead.clamp(-CLEAR_LEAD, CLEAR_LEAD));
            let [usual, outlier] =
                [spread, OUTLIERS.1 * spread].map(|it| 1.0 / (1.0 + exp(shortfall / it)));
            let share = 1000.0 * (usual + OUTLIERS.0 * (outlier - usual));
            (share.round() as u16).clamp(1, 998)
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
