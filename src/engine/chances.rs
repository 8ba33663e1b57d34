//! Results, and how likely a score makes each.

use std::ops::Neg;

use super::Score;

/// The lead at which a win is as likely as not: an expected three quarters of the point.
pub const WINNING_LEAD: i32 = 88;
/// The further lead that multiplies the odds of a win by e.
const SPREAD: f64 = 22.0;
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

    /// A search gives only one number, so the three shares are derived from it.
    pub(crate) fn of(score: Score) -> Chances {
        let lead = match score {
            Score::Win(_) => return Chances::certain(GameResult::Win),
            Score::Loss(_) => return Chances::certain(GameResult::Loss),
            Score::Estimate(lead) => lead.clamp(-CLEAR_LEAD, CLEAR_LEAD),
        };
        let [win, loss] = [lead, -lead].map(|lead| {
            let share = 1000.0 / (1.0 + exp(f64::from(WINNING_LEAD - lead) / SPREAD));
            (share.round() as u16).clamp(1, 998)
        });
        Chances { win, draw: 1000 - win - loss, loss }
    }

    pub(crate) fn share(self, result: GameResult) -> u16 {
        [self.loss, self.draw, self.win][result as usize]
    }

    /// The result with the largest share. A tie goes to the draw.
    pub(crate) fn likeliest(self) -> GameResult {
        let results = [GameResult::Loss, GameResult::Win, GameResult::Draw];
        results.into_iter().max_by_key(|&result| self.share(result)).unwrap_or(GameResult::Draw)
    }
}

/// The exponential function by multiplication alone, since `f64::exp` varies between platforms.
pub fn exp(power: f64) -> f64 {
    (0..16).fold(1.0 + power / 65_536.0, |value, _| value * value)
}
