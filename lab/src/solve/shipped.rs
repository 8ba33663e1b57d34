//! Writing the exact tables that come with the engine.

use std::path::Path;

use anyhow::{Context, Result};
use merels::engine::lab::{Stage, Tables, pack_openings, sets_of, shipped_stages};
use merels::rules::{Position, Rules, Variant};

use super::endings::Endings;
use super::folder::Folder;
use super::solve_into;
use super::solver::Solver;
use crate::arguments::Arguments;
use crate::root;

pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &[], &["--openings"])?;
    write("endgames.bin", &endings()?.encode())?;
    for variant in [Variant::Three, Variant::Six] {
        let (scratch, solver) = (tempfile::tempdir()?, Solver::new(Rules::new(variant)));
        let folder = Folder::new(scratch.path(), variant);
        solve_into(&folder, &solver, &Stage::all(solver.rules.men()), |_| {})?;
        write_tables(&folder, &solver)?;
    }
    if let Some(path) = arguments.all("--openings").last() {
        let folder = Folder::new(Path::new(path), Variant::Nine);
        let solver = Solver::new(Rules::default());
        write_tables(&folder, &solver)?;
        let read = |stage| folder.read(&solver.index, stage).map(|table| table.bytes.to_vec());
        write("nine.packed", &pack_openings(&solver.index, read)?)?;
    }
    Ok(())
}

fn write_tables(folder: &Folder, solver: &Solver) -> Result<()> {
    let (variant, mut bytes) = (solver.rules.variant(), Vec::new());
    for stage in shipped_stages(variant) {
        bytes.extend_from_slice(&folder.read(&solver.index, stage)?.bytes);
    }
    write(&format!("{variant}.tables"), &bytes)
}

fn write(name: &str, bytes: &[u8]) -> Result<()> {
    let path = root().join("assets/engine").join(name);
    println!("{name}: {} bytes", bytes.len());
    std::fs::write(&path, bytes).with_context(|| format!("cannot write {path:?}"))
}

/// Three men against three or four, with the turns to the end of the game.
pub fn endings() -> Result<Tables> {
    let (endings, mut tables) = (Endings::up_to(3, 4)?, Tables::unsolved());
    let mut setup = Position::new(Rules::default()).setup();
    setup.hands = [0, 0];
    for men in [[3, 3], [3, 4], [4, 3]] {
        let most = men[0].max(men[1]);
        for three in tables.shapes().collect::<Vec<_>>() {
            for other in sets_of(most).filter(|&other| (other & three).is_empty()) {
                setup.men = if men[0] == 3 { [three, other] } else { [other, three] };
                let position = setup.validate()?;
                tables.set(&position, endings.turns(&position).unwrap_or(0));
            }
        }
    }
    Ok(tables)
}
