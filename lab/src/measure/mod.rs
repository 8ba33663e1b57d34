//! Measuring the engine: against exact values, against its own levels, and against other engines.

pub mod benchmark;
mod budget;
pub mod duel;
pub mod exact;
pub mod ladder;
pub mod networks;
mod player;
pub mod reviews;
mod tally;
mod wins;
