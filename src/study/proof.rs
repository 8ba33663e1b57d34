//! Whether a position makes a puzzle, for the generator and for the tests.

use super::prover::Prover;
use super::{Attempt, Verdict};
use crate::record::sorted_turns;
use crate::rules::{Cause, Position, Rules, Turn};

/// The kind of play that a puzzle shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    /// The winner starts with a man in hand.
    Placing,
    /// The winner slides, and leaves the enemy two men.
    Sliding,
    /// The winner slides, and leaves the enemy no move.
    Blocking,
    /// The winner flies.
    Flying,
}

/// The facts about a position that has a forced win with only one first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The length of the shortest win, in the winner's moves.
    pub moves: u32,
    /// A first turn that achieves it. Any other differs only in its capture.
    pub first: Turn,
    /// How the win goes.
    pub theme: Theme,
    /// The most nodes that any call on an [`Attempt`] visits, whatever the player does.
    pub costliest_call: u64,
}

impl Proof {
    /// The length of the shortest win under the standard rules, if it is at most `longest` and
    /// `budget` nodes prove it.
    pub fn shortest_win(position: &Position, longest: u8, budget: u64) -> Option<u8> {
        let mut prover = Prover::new(budget);
        let is_standard = *position.rules() == Rules::default();
        is_standard.then(|| (1..=longest).find(|&moves| prover.wins(position, moves)))?
    }

    /// Proves that `position` is a puzzle of `moves`, in which no call costs over `budget` nodes.
    pub fn of(position: &Position, moves: u8, budget: u64) -> Option<Proof> {
        if Proof::shortest_win(position, moves, budget)? != moves {
            return None;
        }
        let start = Attempt::from_position(*position, moves);
        let mut audit = Audit { budget, costliest_call: 0 };
        let mut open = vec![start.clone()];
        let mut first = None;
        while let Some(attempt) = open.pop() {
            let solution = audit.call(|prover| attempt.solution_with(prover))??;
            let first = *first.get_or_insert(solution);
            for turn in sorted_turns(attempt.game().position()) {
                let mut next = attempt.clone();
                let verdict = audit.call(|prover| next.play_with(turn, prover))?;
                let is_rival = attempt.game().turns().is_empty() && turn.step() != first.step();
                match verdict {
                    Verdict::Wrong => {}
                    _ if is_rival => return None,
                    Verdict::Right { .. } => open.push(next),
                    Verdict::Solved => {}
                }
            }
        }
        let (first, costliest_call) = (first?, audit.costliest_call);
        Some(Proof { moves: moves.into(), first, theme: theme(start), costliest_call })
    }
}

struct Audit {
    budget: u64,
    costliest_call: u64,
}

impl Audit {
    /// Runs `call` with a fresh prover, as an attempt does, or gives `None` if it costs too much.
    fn call<T>(&mut self, call: impl FnOnce(&mut Prover) -> T) -> Option<T> {
        let mut prover = Prover::new(self.budget);
        let answer = call(&mut prover);
        self.costliest_call = self.costliest_call.max(prover.nodes()?);
        Some(answer)
    }
}

fn theme(mut attempt: Attempt) -> Theme {
    let start = attempt.game().position();
    if start.in_hand(start.side_to_move()) > 0 {
        return Theme::Placing;
    } else if start.flies(start.side_to_move()) {
        return Theme::Flying;
    }
    while let Verdict::Right { .. } = attempt.play(attempt.solution()) {}
    let is_blocked = attempt.game().outcome().is_some_and(|end| end.cause == Cause::Blocked);
    if is_blocked { Theme::Blocking } else { Theme::Sliding }
}
