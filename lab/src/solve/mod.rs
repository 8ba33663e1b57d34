//! Solving a game, table by table, into a folder.

pub mod check;
pub mod endings;
pub mod folder;
pub mod loaded;
mod placing;
pub mod shipped;
mod sliding;
pub mod solver;
mod steps;
pub mod table;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use folder::Folder;
use merels::engine::lab::Stage;
use merels::rules::{Rules, Variant};
use solver::Solver;
use table::Table;

use super::arguments::Arguments;

pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &["FOLDER"], &[])?;
    let folder = Folder::new(Path::new(&arguments.words[0]), Variant::Nine);
    let solver = Solver::new(Rules::default());
    solve_into(&folder, &solver, &Stage::all(solver.rules.men()), |progress| println!("{progress}"))
}

/// Solves those of `stages` that `folder` does not have yet, in their order, and reports
/// its progress after each.
pub fn solve_into(
    folder: &Folder,
    solver: &Solver,
    stages: &[Stage],
    mut report: impl FnMut(String),
) -> Result<()> {
    let (index, path) = (&solver.index, folder.path.display());
    let missing = stages.iter().copied().filter(|&stage| !folder.has(index, stage));
    let mut missing: Vec<Stage> = missing.collect();
    std::fs::create_dir_all(&folder.path).with_context(|| format!("cannot create {path}"))?;
    let free = fs4::available_space(&folder.path)
        .with_context(|| format!("cannot tell how much room there is in {path}"))?;
    check_room(missing.iter().map(|stage| stage.bytes(index) as u64).sum(), free)
        .with_context(|| format!("cannot solve into {path}"))?;

    let start = Instant::now();
    while let Some(&stage) = missing.first() {
        for table in solve_stage(solver, stage, |stage| folder.read(index, stage))? {
            folder.write(&table)?;
            missing.retain(|&stage| stage != table.stage);
        }
        let left: usize = missing.iter().map(|stage| stage.bytes(index)).sum();
        report(format!(
            "{}/{} tables, {} MB to go, {} s: {}",
            stages.len() - missing.len(),
            stages.len(),
            left / 1_000_000,
            start.elapsed().as_secs(),
            stage.file_name(),
        ));
    }
    Ok(())
}

fn check_room(needed: u64, free: u64) -> Result<()> {
    let [needed_mb, free_mb] = [needed.div_ceil(1_000_000), free / 1_000_000];
    ensure!(needed <= free, "the tables need {needed_mb} MB more, and {free_mb} MB are free");
    Ok(())
}

/// The table of `stage`, and that of its swapped form if the two lead into each other.
fn solve_stage(
    solver: &Solver,
    stage: Stage,
    read: impl Fn(Stage) -> Result<Table>,
) -> Result<Vec<Table>> {
    let after_capture = |stage| solver.after_capture(stage).map(&read).transpose();
    if stage.in_hand() > 0 {
        let next = (read(solver.after_step(stage))?, after_capture(stage)?);
        return Ok(vec![placing::solve(solver, stage, &next.0, next.1.as_ref())?]);
    }
    let mut stages = vec![stage, stage.swapped()];
    stages.dedup();
    let next = stages.iter().copied().map(after_capture).collect::<Result<Vec<_>>>()?;
    sliding::solve(solver, &stages, &next)
}
