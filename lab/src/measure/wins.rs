//! Won positions, played out against the longest defence.

use anyhow::Result;
use fastrand::Rng;
use merels::engine::lab::{Stage, Value};
use merels::engine::{Engine, FullTables, GameResult, Limits};
use merels::rules::{Game, Position, Rules};
use rayon::prelude::*;

use super::budget;
use crate::reference;
use crate::solve::solver::Solver;

/// `count` of the reference positions that are won within the draw limit.
pub fn from_games(tables: &FullTables, count: usize, seed: u64) -> Result<Vec<Position>> {
    let cases = reference::cases("exact/values.tsv")?;
    let mut positions: Vec<_> = cases.iter().map(|case| *case.game.position()).collect();
    Rng::with_seed(seed).shuffle(&mut positions);
    first_wins(tables, positions.into_iter(), count)
}

/// `count` random positions in which six men win against four within the draw limit.
pub fn six_against_four(tables: &FullTables, count: usize, seed: u64) -> Result<Vec<Position>> {
    let (solver, mut random) = (Solver::new(Rules::default()), Rng::with_seed(seed));
    let stage = Stage { men: [6, 4], hands: [0, 0] };
    first_wins(tables, std::iter::from_fn(|| solver.random_position(stage, &mut random)), count)
}

fn first_wins(
    tables: &FullTables,
    positions: impl Iterator<Item = Position>,
    count: usize,
) -> Result<Vec<Position>> {
    let win = |position| match tables.value(&position) {
        Ok(value) => (value.grade() == Value::WON.grade()).then_some(Ok(position)),
        Err(error) => Some(Err(error.into())),
    };
    positions.filter_map(win).take(count).collect()
}

/// How many of `starts` the mover fails to win.
pub fn count_missed(
    tables: &FullTables,
    starts: &[Position],
    engines: &(impl Fn() -> Engine + Sync),
    limits: Limits,
) -> Result<usize> {
    let misses = |start: &Position| {
        let (mut attacker, mut defender) = (engines(), Engine::new());
        defender.use_tables(Some(tables.clone()));
        let (mut game, side) = (Game::from_position(*start), start.side_to_move());
        while game.outcome().is_none() {
            let (verdict, _) = match game.position().side_to_move() == side {
                true => budget::best_turn(&mut attacker, &game, limits)?,
                false => budget::best_turn(&mut defender, &game, Limits::default().depth(2))?,
            };
            defender.take_table_error().map_or(Ok(()), Err)?;
            // A perfect defence that has reached a draw holds it.
            let defends = game.position().side_to_move() != side;
            if defends && verdict.proved && verdict.result != GameResult::Loss {
                break;
            }
            game.try_play(verdict.turn)?;
        }
        let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(side));
        if !won {
            let turns = tables.value(start)?.turns().unwrap_or(0);
            let (played, end) = (game.turns().len(), game.position());
            println!("  {start}, {turns} turns from a capture, is drawn after {played} at {end}");
        }
        Ok(usize::from(!won))
    };
    starts.par_iter().map(misses).sum()
}
