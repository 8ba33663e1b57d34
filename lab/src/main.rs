//! Solves the game, trains the engine, measures it, and makes puzzles.
//!
//! `cargo xtask` lists these tasks, and starts this program for them.

mod arguments;
mod files;
mod measure;
mod puzzles;
mod reference;
mod relay_load;
mod solve;
mod train;

use std::process::ExitCode;

use anyhow::{Result, bail};

fn run(task: &str, arguments: &[String]) -> Result<()> {
    match task {
        "solve" => solve::retrograde::run(arguments),
        "check-tables" => solve::check::run(arguments),
        "ship-tables" => solve::shipped::run(arguments),
        "samples" => train::distil::draw_samples(arguments),
        "distil" => train::distil::fit_networks(arguments),
        "try-networks" => measure::networks::run(arguments),
        "try-reviews" => measure::reviews::run(arguments),
        "bars" => measure::exact::run(arguments),
        "train" => train::small::run(arguments),
        "train-ending" => train::small::ending::run(arguments),
        "match" => measure::duel::run(arguments),
        "ladder" => measure::ladder::run(arguments),
        "engine-bench" => measure::benchmark::run(arguments),
        "puzzles" => puzzles::mine(arguments),
        "relay-load" => relay_load::games(arguments),
        "lobby-load" => relay_load::lobby(arguments),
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
