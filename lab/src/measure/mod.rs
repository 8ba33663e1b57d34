//! Measuring the engine: against exact values, against its own levels, and against other engines.

pub mod benchmark;
mod budget;
mod calibration;
pub mod duel;
pub mod exact;
mod fresh;
pub mod ladder;
pub mod networks;
mod player;
pub mod reviews;
mod tally;
mod wins;
