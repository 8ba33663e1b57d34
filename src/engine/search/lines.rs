//! What is known of a turn at the root, and the line of play behind it.

use super::Search;
use super::history::{MAX_PLY, Place};
use super::ordering::code;
use super::root::RootTurn;
use super::value::{WIN, distance, is_proved, to_score};
use crate::engine::chances::{CLEAR_LEAD, WINNING_LEAD};
use crate::engine::distilled::lead::on_usual_scale;
use crate::engine::solution::value::{DRAW_LIMIT, Value};
use crate::engine::solution::{Known, can_judge};
use crate::engine::transposition::key;
use crate::engine::{Chances, GameResult, Score, TurnVerdict};
use crate::rules::{Position, Turn};

/// A longer bound on a win tells a player nothing, so it is reported as a clear lead.
const LONGEST_COUNT: u32 = 200;

impl Known {
    pub fn result(self) -> GameResult {
        GameResult::of(self.score)
    }
}

impl Search<'_> {
    /// The worth of a turn at the root, if the rules or the tables give it without a search.
    pub(super) fn known(&mut self, turn: Turn) -> Option<Known> {
        let (root, next) = (Place::root(self.game), self.game.position().play_unchecked(turn));
        let there = root.after(turn);
        if let Some(value) = self.settled(&next, there) {
            let value = if value == self.draw(there) { 0 } else { -value };
            let rank = -value.signum() * distance(value);
            return Some(Known { score: to_score(value), rank, proved: true });
        }
        self.options.uses_solution.then(|| self.solution.after(self.game, root.quiet, turn))?
    }

    /// A lower bound for the best turn, if the search `has_all` turns, and an upper bound for any
    /// turn. They matter on the last turn of the opening tables, which have the position but not
    /// its turns.
    pub(super) fn leads_allowed(&mut self, has_all: bool) -> (i32, i32) {
        let (position, limit) = (self.game.position(), self.game.rules().draw_limit);
        let applies = self.options.uses_solution
            && position.in_hand(position.side_to_move()) > 0
            && (limit == 0 || limit >= DRAW_LIMIT.into());
        let (drawn, won) = (WINNING_LEAD / 2, 3 * WINNING_LEAD);
        let result = |value: Value| match value.turns() {
            Some(turns) if turns > DRAW_LIMIT && limit == u16::from(DRAW_LIMIT) => Some(0),
            // The tables do not tell how late it is.
            Some(turns) if turns > DRAW_LIMIT && limit != 0 => None,
            _ => Some(value.sign()),
        };
        let value = applies.then(|| self.solution.value(position)).flatten();
        let (least, most) = match value.and_then(result) {
            Some(1) => (won, i32::MAX),
            Some(0) => (-drawn, drawn),
            Some(_) => (i32::MIN, -won),
            None => (i32::MIN, i32::MAX),
        };
        (if has_all { least } else { i32::MIN }, most)
    }

    /// The turn's value as it is reported: in line with what is known, and with a draw as 0.
    pub(super) fn reported_value(&self, turn: &RootTurn, is_best: bool) -> i32 {
        let win = |turns| if turns <= LONGEST_COUNT { WIN - turns as i32 } else { CLEAR_LEAD };
        match turn.known.map(|known| known.score) {
            Some(Score::Win(turns)) => turn.value.max(win(turns)),
            Some(Score::Loss(turns)) => turn.value.min(-win(turns)),
            Some(Score::Estimate(_)) => 0,
            None if is_proved(turn.value) => turn.value,
            None => {
                let drawn = turn.value == self.draw(Place::root(self.game));
                let position = self.game.position();
                let is_sliding = position.in_hand(position.side_to_move()) == 0;
                let lead = match self.distilled {
                    _ if drawn || self.is_overruled(turn.turn) => 0,
                    Some(_) => {
                        on_usual_scale(turn.steady_value(), self.nodes / self.lines, is_sliding)
                    }
                    None => turn.steady_value(),
                };
                let (least, most) = self.root_leads;
                lead.clamp(if is_best { least } else { i32::MIN }, most)
            }
        }
    }

    /// Whether the ending tables have the position after a turn whose result is not known. A draw
    /// rule may then forbid their win, so it counts only if the search proves it.
    fn is_overruled(&self, turn: Turn) -> bool {
        let next = self.game.position().play_unchecked(turn);
        self.endgame.as_ref().is_some_and(|endgame| endgame.covers(&next))
    }

    pub(super) fn verdict(&mut self, turn: &RootTurn, is_best: bool, depth: u32) -> TurnVerdict {
        let value = self.reported_value(turn, is_best);
        let score = to_score(value);
        let (position, result) = (self.game.position(), GameResult::of(score));
        let proved = turn.known.is_some() || is_proved(value);
        let chances = match proved {
            true => Chances::certain(result),
            false => Chances::of(score, position),
        };
        let length = match score {
            Score::Win(turns) | Score::Loss(turns) => turns,
            Score::Estimate(_) => depth,
        };
        TurnVerdict {
            turn: turn.turn,
            result,
            proved,
            has_result: proved || can_judge(position),
            chances,
            score,
            line: self.line(turn.turn, MAX_PLY.min(length as usize)),
        }
    }

    /// `first` and the best play after it, up to `length` turns or the end of the game.
    fn line(&mut self, first: Turn, length: usize) -> Vec<Turn> {
        let (mut position, mut place) = (*self.game.position(), Place::root(self.game));
        let (mut line, mut next) = (Vec::new(), Some(first));
        while let Some(turn) = next {
            line.push(turn);
            (position, place) = (position.play_unchecked(turn), place.after(turn));
            if line.len() >= length
                || self.history.repeats(key(&position), place)
                || !place.has_time_for(1, &position)
            {
                break;
            }
            next = self.best_known_turn(&position, place);
        }
        line
    }

    fn best_known_turn(&mut self, position: &Position, place: Place) -> Option<Turn> {
        let mut turns = position.legal_turns().into_iter();
        if let Some(value) = self.settled(position, place) {
            // The search stops where the tables begin, so only they know the way on.
            return turns.find(|&turn| {
                self.settled(&position.play_unchecked(turn), place.after(turn)) == Some(-value)
            });
        }
        let solved = self.options.uses_solution.then(|| self.solution.best_turns(position));
        let solved = solved.flatten();
        let (unsearched, mut turns) = match solved {
            Some(best) => (best.first().copied(), best.into_iter()),
            None => (None, turns),
        };
        let entry = self.transpositions.get(self.history.salted(key(position), place));
        // A last capture may lie beyond the depth, where nothing is stored.
        let wins =
            |turn| position.play_unchecked(turn).outcome().is_some_and(|end| end.winner.is_some());
        let stored = |turn| entry.is_some_and(|entry| entry.turn == code(turn));
        let winning = turns.clone().find(|&turn| wins(turn));
        winning.or_else(|| turns.find(|&turn| stored(turn))).or(unsearched)
    }
}
