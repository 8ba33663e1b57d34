//! The engine's generators and benchmarks. `docs/engine.md` lists their options.

mod arguments;
mod bars;
mod benchmark;
mod budget;
mod distil;
mod duel;
mod ladder;
mod openings;
mod player;
mod reference;
mod reviews;
mod solve;
mod tally;
mod train;

use crate::Task;

pub const TASKS: &[Task] = &[
    Task { name: "solve", help: "FOLDER: solve the standard game", run: solve::run },
    Task {
        name: "check-tables",
        help: "FOLDER: check the solution against the rules and other solvers' values",
        run: solve::check::run,
    },
    Task { name: "ship-tables", help: "write the engine's exact tables", run: solve::shipped::run },
    Task {
        name: "samples",
        help: "FOLDER: draw positions with exact values from the solution",
        run: distil::draw_samples,
    },
    Task {
        name: "distil",
        help: "FOLDER: fit the top level's networks to the samples",
        run: distil::fit_networks,
    },
    Task {
        name: "try-networks",
        help: "FOLDER: count the errors that a search with some networks makes on samples",
        run: distil::trial::run,
    },
    Task {
        name: "try-reviews",
        help: "FOLDER: count the errors in reviews of new games, and time them",
        run: reviews::run,
    },
    Task { name: "bars", help: "measure the top level against exact values", run: bars::run },
    Task { name: "train", help: "VARIANT: fit a small network to self-play", run: train::run },
    Task {
        name: "train-ending",
        help: "fit the small network for six men against four",
        run: train::ending::run,
    },
    Task {
        name: "match",
        help: "FIRST SECOND OPENINGS: play two UCI engines against each other",
        run: duel::run,
    },
    Task { name: "ladder", help: "play each level against the one below", run: ladder::run },
    Task {
        name: "engine-bench",
        help: "OPPONENT: measure the engine beside another",
        run: benchmark::run,
    },
];
