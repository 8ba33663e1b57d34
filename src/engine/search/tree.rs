//! The search below the root.
//!
//! Proved values stay sound: a reduced turn is still searched, and a node that skips turns has
//! already found one that is not proved to lose.

use super::Search;
use super::history::{MAX_PLY, Place};
use super::ordering::{REMEMBERED, code};
use super::pruning::{DECISIVE_LEAD, HOPELESS_LEAD, reduction};
use super::value::{INFINITE, WIN, delayed, distance, is_proved};
use crate::engine::distilled::lead::postponed;
use crate::engine::evaluation;
use crate::engine::transposition::{Bound, Entry, key};
use crate::rules::Position;

/// From this depth on it pays to order turns by the evaluation of where they lead.
const LOOK_AHEAD_DEPTH: i32 = 4;
/// Beyond its depth, the search follows this many captures in a row, and tries this many of each.
const CAPTURES_DEEP: i32 = 6;
const CAPTURES_WIDE: usize = 2;

impl Search<'_> {
    /// The value of `position` for its mover, exact if it lies between `alpha` and `beta`.
    pub(super) fn visit(
        &mut self,
        position: &Position,
        place: Place,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.count_node();
        if let Some(value) = self.settled(position, place) {
            return value;
        }
        let win_next_turn = WIN - place.ply as i32 - 1;
        if alpha >= win_next_turn {
            win_next_turn
        } else if place.ply >= MAX_PLY {
            self.evaluate(position, place)
        } else if depth <= 0 {
            self.follow_captures(position, place, depth, alpha, beta)
        } else {
            self.expand(position, place, depth, alpha, beta)
        }
    }

    /// The value of a node that needs no search.
    #[inline]
    pub(super) fn settled(&mut self, position: &Position, place: Place) -> Option<i32> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome.winner.map_or(self.draw(place), |_| place.ply as i32 - WIN));
        }
        if self.history.repeats(key(position), place) || !place.has_time_for(1, position) {
            return Some(self.draw(place));
        }
        Some(match i32::from(self.endgame.as_ref()?.turns(position, place)?) {
            0 => self.draw(place),
            turns if turns % 2 == 1 => WIN - place.ply as i32 - turns,
            turns => place.ply as i32 + turns - WIN,
        })
    }

    #[inline]
    pub(super) fn draw(&self, place: Place) -> i32 {
        if place.ply.is_multiple_of(2) { -self.options.contempt } else { self.options.contempt }
    }

    #[inline]
    fn evaluate(&mut self, position: &Position, place: Place) -> i32 {
        if let Some(networks) = self.distilled {
            let lead = self.evaluator.evaluate_by(networks, position);
            let mover = position.side_to_move();
            let loser = if lead.value > 0 { !mover } else { mover };
            let taken = self.game.position().men_left(loser) - position.men_left(loser);
            let limit = position.draw_limit().filter(|_| position.in_hand(mover) == 0);
            let turns_left = limit.map(|limit| i32::from(limit) - place.quiet as i32);
            return postponed(lead.with_progress(taken.into(), turns_left), place.ply as i32);
        }
        let mut value = self.evaluator.evaluate(position);
        let network_weight = self.options.network_weight;
        if network_weight < 100 {
            value = (value * network_weight
                + evaluation::material(position) * (100 - network_weight))
                / 100;
        }
        // A lead fades as the draw limit nears, which urges the leader on.
        match position.draw_limit().map(i32::from) {
            Some(limit) if place.quiet > 0 => value - value * place.quiet as i32 / (2 * limit),
            _ => value,
        }
    }

    fn follow_captures(
        &mut self,
        position: &Position,
        place: Place,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let standing = self.evaluate(position, place);
        let Some(declined_mill) = self.pruning.declined_mill else { return standing };
        if !self.options.follows_captures
            || depth <= -CAPTURES_DEEP
            || standing - declined_mill >= beta
            || position.closing_points(position.side_to_move()).is_empty()
        {
            return standing;
        }
        let first = self.ordering.stack.len();
        self.ordering.push_turns(position, place, 0, true);
        let mut best = standing - declined_mill;
        self.rank_by_evaluation(position, place, first);
        for index in (first..self.ordering.stack.len()).take(CAPTURES_WIDE) {
            let turn = self.ordering.pick(index);
            let next = position.play_unchecked(turn);
            best =
                best.max(-self.visit(&next, place.after(turn), depth - 1, -beta, -alpha.max(best)));
            if best >= beta || self.stopped {
                break;
            }
        }
        self.ordering.stack.truncate(first);
        best
    }

    fn expand(
        &mut self,
        position: &Position,
        place: Place,
        mut depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        let main_line = beta - alpha > 1;
        let key = self.history.salted(key(position), place);
        let entry = self.transpositions.get(key);
        if let Some(entry) = entry
            && let Some(value) = self.recall(entry, position, place, depth, alpha, beta)
        {
            return value;
        }
        if !main_line && depth <= self.pruning.safe_lead_depth && !is_proved(beta) {
            let standing = self.evaluate(position, place);
            if standing - self.pruning.safe_lead * depth - beta.abs() / 4 >= beta {
                return (standing + beta) / 2;
            }
        }
        if !main_line && depth <= self.pruning.hopeless_depth && alpha.abs() < DECISIVE_LEAD {
            let standing = self.evaluate(position, place);
            if standing + HOPELESS_LEAD * depth + alpha.abs() / 4 <= alpha {
                return (standing + alpha) / 2;
            }
        }
        if entry.is_none() && depth >= 5 {
            depth -= 1;
        }

        let first = self.ordering.stack.len();
        let remembered = entry.map_or(0, |entry| entry.turn);
        self.ordering.push_turns(position, place, remembered, false);
        let end = self.ordering.stack.len();
        let look_ahead_at = first + usize::from(remembered != 0);
        let child_depth = if end - first == 1 { depth } else { depth - 1 };
        let (mut best, mut best_turn, mut bound) = (-INFINITE, remembered, Bound::AtMost);
        for index in first..end {
            if index == look_ahead_at && depth >= LOOK_AHEAD_DEPTH {
                self.rank_by_evaluation(position, place, index);
            }
            let turn = self.ordering.pick(index);
            let (next, there) = (position.play_unchecked(turn), place.after(turn));
            let value = if index == first {
                -self.visit(&next, there, child_depth, -beta, -alpha)
            } else {
                let mut reduction = reduction(depth, index - first, main_line);
                if let Some(step) = self.pruning.shortfall
                    && depth >= 3
                    && !is_proved(alpha)
                    && next.outcome().is_none()
                {
                    let shortfall = alpha + self.evaluate(&next, there);
                    reduction = (reduction + (shortfall / step).clamp(0, 4)).min(depth - 2);
                }
                self.scout(&next, there, child_depth, reduction, alpha, beta)
            };
            if self.stopped {
                break;
            }
            best = best.max(value);
            if value > alpha {
                (alpha, best_turn, bound) = (value, code(turn), Bound::Exact);
            }
            if value >= beta {
                bound = Bound::AtLeast;
                self.ordering.learn(position.side_to_move() as usize, place, depth, first, index);
                break;
            }
        }
        self.ordering.stack.truncate(first);
        if !self.stopped {
            let (value, depth) = (self.delayed(best, -(place.ply as i32)) as i16, depth as u8);
            self.transpositions.put(Entry { key, value, turn: best_turn, depth, bound, age: 0 });
        }
        best
    }

    /// The value, for the player who made it, of a turn that is not expected to beat `alpha`.
    #[inline]
    pub(super) fn scout(
        &mut self,
        next: &Position,
        there: Place,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut value = -self.visit(next, there, depth - reduction, -alpha - 1, -alpha);
        if value > alpha && reduction > 0 && !self.stopped {
            value = -self.visit(next, there, depth, -alpha - 1, -alpha);
        }
        if value > alpha && value < beta && !self.stopped {
            value = -self.visit(next, there, depth, -beta, -alpha);
        }
        value
    }

    fn rank_by_evaluation(&mut self, position: &Position, place: Place, from: usize) {
        for index in from..self.ordering.stack.len() {
            let candidate = self.ordering.stack[index];
            if candidate.rank != REMEMBERED {
                let next = position.play_unchecked(candidate.turn);
                let value = -self.evaluate(&next, place.after(candidate.turn));
                self.ordering.stack[index].rank = value * 512 + candidate.rank.min(1 << 14);
            }
        }
    }

    /// The stored value, if it settles this node.
    #[inline]
    fn recall(
        &self,
        entry: Entry,
        position: &Position,
        place: Place,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let stored = i32::from(entry.value);
        // The proof may have been found with more turns to spare than there are now.
        let in_time = !is_proved(stored)
            || place.quiet == 0
            || place.has_time_for(distance(stored), position);
        let value = self.delayed(stored, place.ply as i32);
        let decides = match entry.bound {
            Bound::AtMost => value <= alpha,
            Bound::AtLeast => value >= beta,
            Bound::Exact => true,
        };
        (i32::from(entry.depth) >= depth && decides && in_time).then_some(value)
    }

    /// `value` as it is when it comes `turns` later.
    #[inline]
    fn delayed(&self, value: i32, turns: i32) -> i32 {
        if self.distilled.is_some() && !is_proved(value) {
            postponed(value, turns)
        } else {
            delayed(value, turns)
        }
    }
}
