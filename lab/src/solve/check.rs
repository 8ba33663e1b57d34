//! Checking a folder of tables against the rules, and against values from other solvers.

use anyhow::{Result, ensure};
use fastrand::Rng;
use merels::engine::lab::{Stage, Value};
use merels::rules::{Position, Rules};

use super::folder::{Folder, open_tables};
use super::loaded::LoadedTables;
use crate::arguments::Arguments;
use crate::reference::{self, Case, ReviewedGame};

pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &["FOLDER"], &["--positions"])?;
    let folder = Folder::standard(&arguments.words[0]);
    let positions = arguments.get("--positions")?.unwrap_or(20_000);
    let stages = folder.solver.stages();
    let cases = reference::all_cases()?;
    let mut turns = Vec::new();
    for ReviewedGame { game, changes } in reference::reviewed_games()? {
        let played = game.positions().iter().zip(game.turns()).enumerate();
        turns.extend(played.map(|(nth, (&from, &turn))| (from, turn, changes.contains(&nth))));
    }
    let files = open_tables(&folder.path)?;
    let mut tables = LoadedTables::new(folder);
    let (mut compared, mut random) = (0, Rng::with_seed(1));
    for &stage in &stages {
        tables.load_around(stage)?;
        check_stage(&tables, stage, positions, &mut random)?;
        for case in cases.iter().filter(|case| Stage::of(case.game.position()) == stage) {
            check_case(&tables, case)?;
            let position = case.game.position();
            let same = files.value(position)? == tables.value(position);
            ensure!(same, "the engine reads another value for {position}");
            compared += 1;
        }
        for (position, turn, changes) in turns.iter().filter(|turn| Stage::of(&turn.0) == stage) {
            let changed =
                tables.value_of_turn(position, *turn).sign() != tables.value(position).sign();
            ensure!(
                changed == *changes,
                "the tables and the reference differ on {turn} in {position}"
            );
            compared += 1;
        }
    }
    ensure!(compared == cases.len() + turns.len(), "some reference positions are in no table");
    println!("In each of {} tables, {positions} positions follow from their turns.", stages.len());
    println!("{} reference positions and {} reviewed turns agree.", cases.len(), turns.len());
    let start = tables.value(&Position::new(Rules::default())).sign();
    println!("The game is a {}.", ["loss", "draw", "win"][(start + 1) as usize]);
    Ok(())
}

/// Checks that random positions are worth just what their best turn is, by the library's rules.
pub fn check_stage(
    tables: &LoadedTables,
    stage: Stage,
    positions: usize,
    random: &mut Rng,
) -> Result<()> {
    for position in (0..positions).filter_map(|_| tables.solver().random_position(stage, random)) {
        let turns = position.legal_turns().into_iter();
        let best =
            turns.map(|turn| tables.value_of_turn(&position, turn)).max_by_key(|v| v.merit());
        let (stored, best) = (tables.value(&position), best.unwrap_or(Value::LOST));
        ensure!(
            stored == best,
            "{} has {stored:?} for {position}, whose turns give {best:?}",
            stage.file_name()
        );
    }
    Ok(())
}

fn check_case(tables: &LoadedTables, case: &Case) -> Result<()> {
    let position = case.game.position();
    let result = tables.value(position).sign();
    ensure!(result == case.result, "the tables and the reference differ on {position}");
    for turn in position.legal_turns().into_iter().filter(|_| !case.keeping.is_empty()) {
        ensure!(
            (tables.value_of_turn(position, turn).sign() == result) == case.keeping.contains(&turn),
            "the tables and the reference differ on {turn} in {position}"
        );
    }
    Ok(())
}
