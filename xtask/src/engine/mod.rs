//! The engine's generators and benchmarks. `docs/engine.md` lists their options.

mod arguments;
mod benchmark;
mod duel;
mod ladder;
mod openings;
mod player;
mod solve;
mod tally;
mod train;

use crate::Task;

pub const TASKS: &[Task] = &[
    Task { name: "train", help: "VARIANT: fit the engine's network to self-play", run: train::run },
    Task { name: "endgames", help: "solve the endgame tables", run: solve::run },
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
