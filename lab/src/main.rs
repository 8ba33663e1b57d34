//! Solves the game, trains the engine, measures it, and makes puzzles.
//!
//! `cargo xtask` lists these tasks, and starts this program for them.

mod arguments;
mod bars;
mod benchmark;
mod broker_load;
mod budget;
mod distil;
mod duel;
mod ladder;
mod openings;
mod player;
mod puzzles;
mod reference;
mod reviews;
mod solve;
mod tally;
mod train;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};

/// The top folder of the checkout.
fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

fn run(task: &str, arguments: &[String]) -> Result<()> {
    match task {
        "solve" => solve::run(arguments),
        "check-tables" => solve::check::run(arguments),
        "ship-tables" => solve::shipped::run(arguments),
        "samples" => distil::draw_samples(arguments),
        "distil" => distil::fit_networks(arguments),
        "try-networks" => distil::trial::run(arguments),
        "try-reviews" => reviews::run(arguments),
        "bars" => bars::run(arguments),
        "train" => train::run(arguments),
        "train-ending" => train::ending::run(arguments),
        "match" => duel::run(arguments),
        "ladder" => ladder::run(arguments),
        "engine-bench" => benchmark::run(arguments),
        "puzzles" => puzzles::mine(arguments),
        "broker-load" => broker_load::run(arguments),
        _ => bail!("there is no task \"{task}\": `cargo xtask` lists them"),
    }
}

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let task = arguments.next().unwrap_or_default();
    if let Err(error) = run(&task, &arguments.collect::<Vec<_>>()) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
