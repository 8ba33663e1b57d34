//! What a line of best play brings one side, in terms that a player can follow.

use super::patterns::{has_running_mill, slides, threats};
use crate::engine::{Score, TurnVerdict};
use crate::rules::{Position, Side};

/// A line is read no further than this many turns, as its end is the least sure part.
const LONGEST_LINE: usize = 14;
/// A side with no more slides than this is short of moves.
const FEW_SLIDES: usize = 2;

/// Something that a side gets in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// It is proved to win within this many of its own moves.
    Win(u32),
    /// A man who closes one mill each time that he leaves another.
    RunningMill,
    /// It is a man better off than now, for good, after this many of its own moves.
    Man(u32),
    /// Two points on which it could close a mill.
    DoubleThreat,
    /// The other side is left with hardly a slide.
    Squeeze,
}

/// How many of `turns` are the winner's, given that he plays the last one.
pub fn winners_moves(turns: u32) -> u32 {
    turns.div_ceil(2)
}

impl Gain {
    /// The most important thing that `side` gains in the line of `verdict` after its first `given`
    /// turns, and how many turns of the line show it.
    pub fn in_line(
        position: &Position,
        verdict: &TurnVerdict,
        side: Side,
        given: usize,
    ) -> Option<(Gain, usize)> {
        let moves_first = position.side_to_move() == side;
        match verdict.score {
            Score::Win(turns) | Score::Loss(turns) => {
                let wins = matches!(verdict.score, Score::Win(_)) == moves_first;
                return wins.then_some((Gain::Win(winners_moves(turns)), verdict.line.len()));
            }
            Score::Estimate(_) => {}
        }
        let mut positions = vec![*position];
        for &turn in verdict.line.iter().take(LONGEST_LINE) {
            positions.push(positions[positions.len() - 1].play_unchecked(turn));
        }
        let start = positions.get(given)?;
        let first_with = |has: &dyn Fn(&Position) -> bool| {
            (given..positions.len()).find(|&index| has(&positions[index])).filter(|_| !has(start))
        };
        let from_then_on = |has: &dyn Fn(&Position) -> bool| {
            let first = positions.iter().rposition(|position| !has(position))? + 1;
            (first < positions.len() && !has(start)).then_some(first)
        };
        let lead = |at: &Position| i32::from(at.men_left(side)) - i32::from(at.men_left(!side));
        // A capture at the very end of the line may be answered just beyond it.
        let last = &positions[positions.len() - 1];
        let is_answered = last.side_to_move() != side && !threats(last, !side).is_empty();
        let man = from_then_on(&|at| lead(at) > lead(start))
            .filter(|_| lead(last) - i32::from(is_answered) > lead(start));
        let own_moves = |turns: usize| (turns + usize::from(moves_first)) as u32 / 2;
        let is_short = |at: &Position| {
            at.in_hand(!side) == 0 && !at.flies(!side) && slides(at, !side) <= FEW_SLIDES
        };
        let has_two_threats =
            |at: &Position| at.side_to_move() != side && threats(at, side).len() > 1;
        [
            first_with(&|at| has_running_mill(at, side)).map(|turns| (Gain::RunningMill, turns)),
            man.map(|turns| (Gain::Man(own_moves(turns)), turns)),
            from_then_on(&is_short).map(|turns| (Gain::Squeeze, turns)),
            first_with(&has_two_threats)
                .filter(|_| threats(start, side).len() < 2)
                .map(|turns| (Gain::DoubleThreat, turns)),
        ]
        .into_iter()
        .flatten()
        .next()
    }
}
