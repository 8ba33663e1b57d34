//! The endgame tables, and a check of the engine's play in endings too large to ship.

mod solver;

use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use fastrand::Rng;
use merels::engine::lab::{Tables, Untimed, sets_of};
use merels::engine::{Engine, Level};
use merels::rules::{Game, Position, Rules, Side};

use super::arguments::Arguments;
use crate::shell::root;
pub use solver::Solution;

pub fn write_tables(arguments: &[String]) -> Result<()> {
    Arguments::parse(arguments, &[], &[])?;
    let (solution, mut tables) = (Solution::up_to(3, 4)?, Tables::unsolved());
    for three in tables.shapes().collect::<Vec<_>>() {
        for other in sets_of(3).chain(sets_of(4)).filter(|&other| (other & three).is_empty()) {
            // With three a side, the tables are always read from the mover's shape.
            for men in [[three, other], [other, three]].into_iter().take(other.len() - 2) {
                let position = solution.position(men)?;
                tables.set(&position, solution.turns(&position).unwrap_or(0));
            }
        }
    }
    let path = root().join("assets/engine/endgames.bin");
    std::fs::write(&path, tables.encode()).with_context(|| format!("cannot write {path:?}"))
}

/// Plays won positions of six men against four at the top level, against a perfect defence or
/// against the level that `--defender` names.
pub fn check_conversion(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &[], &["--games", "--defender"])?;
    let games = arguments.get("--games")?.map_or(20, NonZeroUsize::get);
    let level = |number| Level::new(number).context("--defender takes a level from 1 to 8");
    let defender = arguments.get("--defender")?.map(level).transpose()?;
    let solution = Solution::up_to(4, 6)?;
    let (mut engine, mut random) = (Engine::new(), Rng::with_seed(1));
    for lengths in [1..=19, 21..=59, 61..=99] {
        let (mut won, mut needed, mut taken) = (0, 0, 0);
        for _ in 0..games {
            let (start, best) = loop {
                let position = random_position(&solution, [6, 4], &mut random)?;
                match solution.turns(&position) {
                    Some(turns) if turns % 2 == 1 && lengths.contains(&turns) => {
                        break (position, turns);
                    }
                    _ => {}
                }
            };
            if let Some(turns) = convert(&mut engine, &solution, defender, start, &mut random)? {
                (won, needed, taken) = (won + 1, needed + usize::from(best), taken + turns);
            }
        }
        println!(
            "wins in {lengths:?} turns: won {won} of {games}, in {taken} turns where best play needs {needed}"
        );
    }
    Ok(())
}

/// A position with so many men for the mover and the other side, anywhere.
pub fn random_position(solution: &Solution, men: [usize; 2], random: &mut Rng) -> Result<Position> {
    let mut points: Vec<_> = Rules::default().board().points().iter().collect();
    random.shuffle(&mut points);
    solution.position(men.map(|count| points.drain(..count).collect()))
}

/// The turns in which White wins, if it does.
fn convert(
    engine: &mut Engine,
    solution: &Solution,
    defender: Option<Level>,
    start: Position,
    random: &mut Rng,
) -> Result<Option<usize>> {
    let top = Level::new(8).context("there is no level 8")?;
    let mut game = Game::from_position(start);
    while game.outcome().is_none() {
        let position = *game.position();
        let turn = match (position.side_to_move(), defender) {
            (Side::White, _) => engine.choose(&game, top, random.u64(..), &Untimed),
            (Side::Black, Some(level)) => {
                Engine::new().choose(&game, level, random.u64(..), &Untimed)
            }
            (Side::Black, None) => solution.best_turn(&position),
        };
        game.try_play(turn.context("no turn in an unfinished game")?)?;
    }
    let won = game.outcome().is_some_and(|outcome| outcome.winner == Some(Side::White));
    Ok(won.then_some(game.turns().len()))
}
