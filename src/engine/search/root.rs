//! Iterative deepening, and the choice among the turns at the root.

use super::Search;
use super::history::Place;
use super::tree::reduction;
use super::value::{INFINITE, distance, is_proved, to_score};
use crate::engine::Analysis;
use crate::rules::Turn;

const MAX_DEPTH: u32 = 80;
/// What going back to an earlier position costs, so that the leader tries something new.
const RETREAD: i32 = 6;

#[derive(Clone, Copy)]
struct RootTurn {
    turn: Turn,
    /// Added to the turn's value when turns are compared, unless that value is proved.
    bias: i32,
    value: i32,
}

impl RootTurn {
    fn appeal(&self) -> i32 {
        if is_proved(self.value) { self.value } else { self.value + self.bias }
    }
}

impl Search<'_> {
    pub fn run(self) -> Option<Analysis> {
        let turns = self.game.position().legal_turns();
        self.run_among(turns)
    }

    /// The best of `turns`, which must be legal.
    pub fn run_among(mut self, turns: Vec<Turn>) -> Option<Analysis> {
        let mut turns = self.root_turns(turns);
        turns.first()?;
        // A glance that cannot be stopped, so that there is always an answer.
        let follows_captures = std::mem::take(&mut self.style.follows_captures);
        self.iterate(&mut turns, 1);
        self.style.follows_captures = follows_captures;
        self.poll();
        let mut reached = 1;
        for depth in 1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            self.iterate(&mut turns, depth as i32);
            if self.stopped {
                break;
            }
            reached = depth;
            self.poll();
            // Reductions can hide a shorter win, so look somewhat past the one in hand.
            let best = turns[0].value;
            if self.stopped || is_proved(best) && depth as i32 >= distance(best) * 3 / 2 {
                break;
            }
        }
        let RootTurn { turn, value, .. } = turns[0];
        let value = if value == self.draw(Place::root(self.game)) { 0 } else { value };
        Some(Analysis { turn, score: to_score(value), depth: reached, nodes: self.nodes })
    }

    fn root_turns(&self, mut turns: Vec<Turn>) -> Vec<RootTurn> {
        let position = self.game.position();
        let mut random = fastrand::Rng::with_seed(self.style.seed);
        if self.style.whim > 0 {
            random.shuffle(&mut turns);
        }
        // One whim for each step, or a mill with many victims would get many throws of the dice.
        let whim = |turn: Turn| {
            let seed = self.style.seed ^ u64::from(super::ordering::code(turn.step())) << 32;
            fastrand::Rng::with_seed(seed).i32(0..=self.style.whim)
        };
        let root_turn = |turn: Turn| {
            let next = position.play_unchecked(turn);
            let bias = match &self.endgame {
                _ if self.game.occurrences(&next) > 0 => -RETREAD,
                Some(endgame) if endgame.covers(position) => endgame.treachery(&next),
                _ => whim(turn),
            };
            RootTurn { turn, bias, value: -INFINITE }
        };
        turns.into_iter().map(root_turn).collect()
    }

    /// Searches every turn to `depth`, keeping the best so far in front.
    fn iterate(&mut self, turns: &mut [RootTurn], depth: i32) {
        let (position, root) = (self.game.position(), Place::root(self.game));
        for index in 0..turns.len() {
            if self.stopped {
                return;
            }
            let RootTurn { turn, bias, .. } = turns[index];
            let (next, there) = (position.play_unchecked(turn), root.after(turn));
            let to_beat = turns[0].appeal();
            let alpha = if is_proved(to_beat) { to_beat } else { to_beat - bias };
            let value = if index == 0 || depth == 1 {
                -self.visit(&next, there, depth - 1, -INFINITE, INFINITE)
            } else {
                let reduction = if depth > 4 { reduction(depth, index, true) } else { 0 };
                self.challenge(&next, there, depth - 1, reduction, alpha, INFINITE)
            };
            if self.stopped {
                return;
            }
            turns[index].value = value;
            if value > alpha {
                turns[..=index].rotate_right(1);
            }
        }
        if depth == 1 {
            turns.sort_by_key(|turn| -turn.appeal());
        }
    }
}
