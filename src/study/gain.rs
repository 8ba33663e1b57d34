//! What a side gets whatever the other does, in terms that a player can follow.

use super::patterns::{has_running_mill, is_short_of_room, lead_in_men, threats};
use crate::engine::{Score, TurnVerdict};
use crate::rules::{Position, Side, Turn};

/// A gain must come within this many turns, and its proof within this many positions.
const LONGEST_LINE: usize = 7;
const PROOF_POSITIONS: u32 = 4000;

/// Something that a side can force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    /// It wins within this many of its own moves.
    Win(u32),
    /// A man who closes one mill each time that he leaves another.
    RunningMill,
    /// It is a man better off than now after this many of its own moves, and not just for a turn.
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
    /// The most important thing that `side` can force once the first `given` turns of the line of
    /// `verdict` are played. The line suggests it, and a search of every defence confirms it.
    pub fn forced(
        position: &Position,
        verdict: &TurnVerdict,
        side: Side,
        given: usize,
    ) -> Option<Gain> {
        let moves_first = position.side_to_move() == side;
        if let Score::Win(turns) | Score::Loss(turns) = verdict.score {
            let wins = matches!(verdict.score, Score::Win(_)) == moves_first;
            return wins.then_some(Gain::Win(winners_moves(turns)));
        }
        let mut positions = vec![*position];
        for &turn in verdict.line.iter().take(given + LONGEST_LINE) {
            positions.push(positions[positions.len() - 1].play_unchecked(turn));
        }
        let start = positions.get(given)?;
        let confirmed = |gain: Gain| {
            let goal = |at: &Position| at.side_to_move() != side && gain.shows(start, at, side);
            let shown = (given + 1..positions.len()).find(|&nth| goal(&positions[nth]))?;
            let mut search = Forcing { side, goal: &goal, positions_left: PROOF_POSITIONS };
            let is_forced = !gain.shows(start, start, side)
                && search.reaches(start, &verdict.line[given..], shown - given);
            let moves = (shown + usize::from(moves_first)) as u32 / 2;
            is_forced.then_some(if let Gain::Man(_) = gain { Gain::Man(moves) } else { gain })
        };
        [Gain::RunningMill, Gain::Man(0), Gain::Squeeze, Gain::DoubleThreat]
            .into_iter()
            .find_map(confirmed)
    }

    /// Whether `side` has this gain `at` a position that follows `start`.
    fn shows(self, start: &Position, at: &Position, side: Side) -> bool {
        match self {
            Gain::Win(_) => false,
            Gain::RunningMill => has_running_mill(at, side),
            Gain::Man(_) => {
                let gained = lead_in_men(at, side) - lead_in_men(start, side);
                gained > 1 || gained == 1 && threats(at, !side).is_empty()
            }
            Gain::DoubleThreat => threats(at, side).len() > 1,
            Gain::Squeeze => is_short_of_room(at, !side),
        }
    }
}

/// A search for a goal against every defence. It gives up when its positions run out.
struct Forcing<'a> {
    side: Side,
    goal: &'a dyn Fn(&Position) -> bool,
    positions_left: u32,
}

impl Forcing<'_> {
    /// Whether the goal or a win comes within `turns`. The turns of `line` are tried first.
    fn reaches(&mut self, position: &Position, line: &[Turn], turns: usize) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome.winner == Some(self.side);
        } else if (self.goal)(position) {
            return true;
        } else if turns == 0 || self.positions_left == 0 {
            return false;
        }
        let is_own = position.side_to_move() == self.side;
        let rank = |turn: &Turn| match line.contains(turn) {
            _ if !turn.captures().is_empty() => 0,
            true => 1,
            false => 2,
        };
        let legal = position.legal_turns();
        let mut choices =
            (0..3).flat_map(|wanted| legal.iter().filter(move |it| rank(it) == wanted));
        let reaches = |&turn: &Turn| {
            self.positions_left = self.positions_left.saturating_sub(1);
            self.reaches(&position.play_unchecked(turn), line, turns - 1)
        };
        if is_own { choices.any(reaches) } else { choices.all(reaches) }
    }
}
