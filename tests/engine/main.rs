//! The engine, through the public library and the `merels-engine` command.

#[path = "../common/mod.rs"]
mod common;
mod distilled;
mod endgames;
mod folder;
mod levels;
mod network;
mod process;
mod search;
mod solution;
mod support;
mod uci;
mod uci_go;
mod uci_stop;
mod verdicts;
