//! The tasks of the crate `lab`, which is built only when one of them is wanted.

use std::process::Command;

use anyhow::Result;

use crate::shell;
use crate::task::Task;

pub const TASKS: &[Task] = &[
    task("solve", "FOLDER: solve the standard game"),
    task("check-tables", "FOLDER: check the solution against the rules and other solvers' values"),
    task("ship-tables", "write the engine's exact tables"),
    task("samples", "FOLDER: draw positions with exact values from the solution"),
    task("distil", "FOLDER: fit the top level's networks to the samples"),
    task(
        "try-networks",
        "FOLDER: count the errors that a search with some networks makes on samples",
    ),
    task("try-reviews", "FOLDER: count the errors in reviews of new games, and time them"),
    task("bars", "measure the top level against exact values"),
    task("train", "VARIANT: fit a small network to self-play"),
    task("train-ending", "fit the small network for six men against four"),
    task("match", "FIRST SECOND OPENINGS: play two UCI engines against each other"),
    task("ladder", "play each level against the one below"),
    task("engine-bench", "OPPONENT: measure the engine beside another"),
    task("puzzles", "[SEED]: add to assets/puzzles.txt from seeded games"),
];

const fn task(name: &'static str, help: &'static str) -> Task {
    Task { name, help, run: |_| run(std::env::args().skip(1)) }
}

/// Runs the lab with a task's name and its arguments.
pub fn run(arguments: impl IntoIterator<Item = String>) -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--quiet", "--release", "--example", "lab", "--manifest-path"]);
    shell::run(cargo.arg(shell::root().join("lab/Cargo.toml")).arg("--").args(arguments))
}
