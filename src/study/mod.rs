//! Hints, reviews and puzzles: what a player can learn from a position.
//!
//! Nothing here runs the engine, which in a browser lives in a worker. Its answers come as data.

mod attempt;
#[cfg(feature = "gui")]
pub(crate) mod exercise;
mod hint;
#[cfg(feature = "gui")]
pub(crate) mod lessons;
mod proof;
mod prover;
mod puzzle;
mod results;
mod review;

pub use attempt::{Attempt, Verdict};
pub use hint::{Reason, winners_moves};
pub use proof::{Proof, Theme};
pub use puzzle::Puzzle;
pub use review::{Review, Severity, TurningPoint};
