//! Solving the tables that a folder lacks, from the end of the game backwards.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use merels::engine::lab::Stage;

use super::folder::Folder;
use super::table::Table;
use super::{placing, sliding};
use crate::arguments::Arguments;

pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &["FOLDER"], &[])?;
    let folder = Folder::standard(&arguments.words[0]);
    solve_into(&folder, &folder.solver.stages(), |progress| println!("{progress}"))
}

/// Solves those of `stages` that `folder` does not have yet, in their order, and reports
/// its progress after each.
pub fn solve_into(folder: &Folder, stages: &[Stage], mut report: impl FnMut(String)) -> Result<()> {
    let (index, path) = (&folder.solver.index, folder.path.display());
    let missing = stages.iter().copied().filter(|&stage| !folder.has(stage));
    let mut missing: Vec<Stage> = missing.collect();
    std::fs::create_dir_all(&folder.path).with_context(|| format!("cannot create {path}"))?;
    let free = fs4::available_space(&folder.path)
        .with_context(|| format!("cannot tell how much room there is in {path}"))?;
    check_room(missing.iter().map(|stage| stage.bytes(index) as u64).sum(), free)
        .with_context(|| format!("cannot solve into {path}"))?;

    let start = Instant::now();
    while let Some(&stage) = missing.first() {
        for table in solve_stage(folder, stage)? {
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

pub fn check_room(needed: u64, free: u64) -> Result<()> {
    let [needed_mb, free_mb] = [needed.div_ceil(1_000_000), free / 1_000_000];
    ensure!(needed <= free, "the tables need {needed_mb} MB more, and {free_mb} MB are free");
    Ok(())
}

/// The table of `stage`, and that of its swapped form if the two lead into each other.
fn solve_stage(folder: &Folder, stage: Stage) -> Result<Vec<Table>> {
    let (solver, read) = (&folder.solver, |stage| folder.read(stage));
    let after_capture = |stage| solver.after_capture(stage).map(read).transpose();
    if stage.in_hand() > 0 {
        let next = (read(solver.after_step(stage))?, after_capture(stage)?);
        return Ok(vec![placing::solve(solver, stage, &next.0, next.1.as_ref())?]);
    }
    let mut stages = vec![stage, stage.swapped()];
    stages.dedup();
    let next = stages.iter().copied().map(after_capture).collect::<Result<Vec<_>>>()?;
    sliding::solve(solver, &stages, &next)
}
