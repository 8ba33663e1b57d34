//! The engine's generators and benchmarks. `docs/engine.md` lists their options.

mod arguments;
mod benchmark;
mod duel;
mod endgames;
mod ladder;
mod openings;
mod player;
mod tally;
mod train;

use crate::Task;

pub const TASKS: &[Task] = &[
    Task { name: "train", help: "VARIANT: fit the engine's network to self-play", run: train::run },
    Task {
        name: "train-ending",
        help: "fit the network for six men against four to its solution",
        run: train::ending::run,
    },
    Task { name: "endgames", help: "solve the endgame tables", run: endgames::write_tables },
    Task {
        name: "endings",
        help: "play won endings of six men against four against a perfect defence",
        run: endgames::check_conversion,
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
