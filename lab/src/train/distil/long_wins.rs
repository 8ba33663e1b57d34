//! Samples along the long wins of six men against four.
//!
//! Such a win may have hardly a turn to spare before the draw limit. The best lines soon run into
//! each other, so a network that sees them often enough learns them by heart.

use anyhow::Result;
use fastrand::Rng;
use merels::engine::distilled::inputs::View;
use merels::engine::lab::{DRAW_LIMIT, Stage, Value};
use merels::rules::{Position, Turn};

use super::sample::Sample;
use crate::solve::loaded::LoadedTables;

const STAGE: Stage = Stage { men: [6, 4], hands: [0, 0] };
/// Shorter wins are left to the search.
const LONG: u8 = 13;
/// One turn in so many is any that keeps the result, and not the best.
const STRAY: u8 = 20;

/// Plays `games` wins from random positions up to their capture, and hands `keep` the samples.
pub fn play(
    tables: &mut LoadedTables,
    games: usize,
    random: &mut Rng,
    mut keep: impl FnMut(&[Sample]) -> Result<()>,
) -> Result<()> {
    tables.load_around(STAGE)?;
    let is_long = |value: Value| value.sign() > 0 && (LONG..DRAW_LIMIT).contains(&(value.0 - 1));
    let mut starts = random.fork();
    let starts = std::iter::from_fn(|| tables.solver().random_position(STAGE, &mut starts));
    let mut starts = starts.filter(|start| is_long(tables.value(start))).take(games);
    starts.try_for_each(|start| keep(&play_out(tables, start, random)))
}

fn play_out(tables: &LoadedTables, mut position: Position, random: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    // A game that strays often would never end.
    for _ in 0..DRAW_LIMIT {
        let judge = |turn| (turn, tables.value_of_turn(&position, turn));
        let mut turns: Vec<(Turn, Value)> = position.legal_turns().into_iter().map(judge).collect();
        random.shuffle(&mut turns);
        let Some(&(best, value)) = turns.iter().max_by_key(|turn| turn.1.merit()) else { break };
        let stray = turns.iter().find(|turn| turn.1.sign() == value.sign());
        let turn = stray.filter(|_| random.u8(..STRAY) == 0).map_or(best, |turn| turn.0);
        for turn in [turn, turns[0].0] {
            let next = position.play_unchecked(turn);
            samples.push(Sample::new(View::of(&next).turned_upright(), tables.value(&next)));
        }
        if !turn.is_quiet() {
            break;
        }
        position = position.play_unchecked(turn);
    }
    samples.retain(|sample| sample.value() != Value::LOST);
    samples
}
