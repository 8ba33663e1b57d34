//! The engine, through the public library and the `merels-engine` command.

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
