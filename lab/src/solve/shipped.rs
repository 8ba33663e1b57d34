//! Writing the exact tables that come with the engine.

use anyhow::Result;
use merels::engine::lab::{Tables, pack_openings, shipped_stages};
use merels::rules::{Rules, Variant};

use super::folder::Folder;
use super::loaded::LoadedTables;
use super::solver::Solver;
use crate::arguments::Arguments;
use crate::files;

pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &[], &["--openings"])?;
    write("endgames.bin", &endings()?.encode())?;
    for variant in [Variant::Three, Variant::Six] {
        let tables = whole_game(variant)?;
        let bytes = |stage| &tables.table(stage).bytes[..];
        let plain: Vec<_> = shipped_stages(variant).into_iter().map(bytes).collect();
        write(&format!("{variant}.tables"), &plain.concat())?;
    }
    if let Some(folder) = arguments.all("--openings").last().map(Folder::standard) {
        let read = |stage| folder.read(stage).map(|table| table.bytes.to_vec());
        let plain: Result<Vec<_>> = shipped_stages(Variant::Nine).into_iter().map(read).collect();
        write("nine.tables", &plain?.concat())?;
        for (nth, file) in pack_openings(&folder.solver.index, read)?.iter().enumerate() {
            write(&format!("nine-{nth}.packed"), file)?;
        }
    }
    Ok(())
}

fn write(name: &str, bytes: &[u8]) -> Result<()> {
    println!("{name}: {} bytes", bytes.len());
    files::write(&files::in_checkout("assets/engine/late").join(name), bytes)
}

/// Solves a game that is small enough to be held in memory.
pub fn whole_game(variant: Variant) -> Result<LoadedTables> {
    let solver = Solver::new(Rules::new(variant));
    let stages = solver.stages();
    LoadedTables::solve(solver, &stages)
}

/// Three men against three or four, with the turns to the end of the game.
pub fn endings() -> Result<Tables> {
    let endings = LoadedTables::endings(3, 4)?;
    Ok(Tables::from_fn(|position| endings.value(position).turns().unwrap_or(0)))
}
