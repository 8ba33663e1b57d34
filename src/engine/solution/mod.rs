//! Exact results from the solved tables, adjusted for the draw rules of one game.
//!
//! Only the root of a search asks for them: where the tables have one turn, they have them all.

mod coder;
pub mod full;
mod guess;
pub mod index;
pub mod packed;
pub mod shipped;
pub mod stage;
pub mod value;

use full::{FullTables, TableError};
use packed::is_packed;
use stage::Stage;
use value::{DRAW_LIMIT, Value};

use super::Score;
use crate::rules::{Game, Position, Rules, Turn, Variant};

/// What a turn is worth to the side that plays it.
#[derive(Clone, Copy, Debug)]
pub struct Known {
    /// A win, a loss, or `Estimate(0)` for a draw.
    pub score: Score,
    /// Of two turns with one result, the higher is better.
    pub rank: i32,
    /// Whether no draw rule can overturn `score`.
    pub proved: bool,
}

/// The tables that an engine has.
#[derive(Default)]
pub struct Solution {
    pub full: Option<FullTables>,
    /// Why the full tables were last given up.
    pub error: Option<TableError>,
}

impl Solution {
    /// The worth of a legal `turn`, played after `quiet` turns without progress, if the tables
    /// have it. A turn that ends the game is for the caller to judge.
    pub fn after(&mut self, game: &Game, quiet: usize, turn: Turn) -> Option<Known> {
        let (position, next) = (game.position(), game.position().play_unchecked(turn));
        let value = self.value(&next)?;
        let Some(turns) = value.turns() else {
            return Some(Known { score: Score::Estimate(0), rank: 0, proved: true });
        };
        let quiet = if turn.is_quiet() { quiet + 1 } else { 0 };
        let limit = game.rules().draw_limit;
        let late = turns > DRAW_LIMIT;
        if limit != 0 && (late || quiet + usize::from(turns) > limit.into()) {
            // The other side may still go wrong, so a win that comes too late is still worth
            // pursuing.
            let proved = !late || limit <= DRAW_LIMIT.into();
            return Some(Known { score: Score::Estimate(0), rank: -value.merit(), proved });
        }

        // Each later capture may take as long as the limit allows, or as the longest of all does.
        let stretch = 1 + u32::from(if late { Value::LONGEST } else { DRAW_LIMIT });
        let length = match Stage::of(position).in_hand() {
            0 => 1 + u32::from(turns) + stretch * spare_men(&next),
            in_hand => u32::from(in_hand) + stretch * (spare_men(position) + 1),
        };
        let last_stretch = Stage::of(&next).in_hand() == 0 && spare_men(&next) == 0;
        let later_fit = limit == 0 || limit >= DRAW_LIMIT.into() || last_stretch;
        let proved = later_fit && !(turn.is_quiet() && self.may_repeat(game, turns));
        let (score, rank) = match value.sign() {
            ..0 => (Score::Win(length), -(length as i32)),
            _ => (Score::Loss(length), length as i32),
        };
        Some(Known { score, rank, proved })
    }

    /// The turns that are as good as any in `position`, if the tables have them all.
    pub fn best_turns(&mut self, position: &Position) -> Option<Vec<Turn>> {
        let mut turns = Vec::new();
        for turn in position.legal_turns() {
            let next = position.play_unchecked(turn);
            // Each line of play would unpack rows of its own, which takes too long.
            if self.full.is_none() && next.rules().variant() == Variant::Nine && is_packed(&next) {
                return None;
            }
            let after = if next.outcome().is_some() { Value::LOST } else { self.value(&next)? };
            turns.push((after.before(turn).merit(), turn));
        }
        let best = turns.iter().map(|&(merit, _)| merit).max()?;
        Some(turns.into_iter().filter(|&(merit, _)| merit == best).map(|(_, turn)| turn).collect())
    }

    /// Whether a win in `turns` might pass through a position that `game` has seen twice.
    fn may_repeat(&mut self, game: &Game, turns: u8) -> bool {
        let recent = &game.positions()[game.turns().len() - game.quiet_turns()..];
        let twice = recent.iter().filter(|position| game.occurrences(position) >= 2);
        twice.filter_map(|position| self.value(position)?.turns()).any(|nearer| nearer < turns)
    }

    /// The value of an unfinished `position`, if a table has it and holds under its rules.
    pub fn value(&mut self, position: &Position) -> Option<Value> {
        let variant = solved_variant(position)?;
        let full = self.full.as_ref().filter(|_| variant == Variant::Nine);
        match full.map(|full| full.value(position)) {
            Some(Ok(value)) => return Some(value),
            Some(Err(error)) => (self.full, self.error) = (None, Some(error)),
            None => {}
        }
        shipped::shipped_value(position)
    }
}

/// The solved game whose values hold for `position`, if there is one.
fn solved_variant(position: &Position) -> Option<Variant> {
    let (rules, stage) = (position.rules(), Stage::of(position));
    // With empty hands Lasker's game is the standard one, and no slide closes two mills.
    let variant = match rules.variant() {
        Variant::Lasker if stage.in_hand() == 0 => Variant::Nine,
        variant => variant,
    };
    let usual = Rules::new(variant);
    let holds = (rules.flying, rules.mill_capture) == (usual.flying, usual.mill_capture)
        && (!rules.double_capture || stage.in_hand() == 0)
        && matches!(variant, Variant::Nine | Variant::Three | Variant::Six);
    (holds && stage.occurs_with(usual.men())).then_some(variant)
}

/// Whether the networks that were fitted to the solution hold for `position`. Elsewhere the engine
/// knows only a lead, and often takes a win for a draw.
pub fn can_judge(position: &Position) -> bool {
    let limit = position.rules().draw_limit;
    (limit == 0 || limit >= DRAW_LIMIT.into()) && solved_variant(position) == Some(Variant::Nine)
}

/// How many men can be taken before the capture that ends the game.
fn spare_men(position: &Position) -> u32 {
    let side = position.side_to_move();
    [side, !side].iter().map(|&side| u32::from(position.men_left(side)).saturating_sub(3)).sum()
}
