//! Hints, reviews and puzzles: what a player can learn from a position.
//!
//! Nothing here runs the engine, which in a browser lives in a worker. Its answers come as data.

#[cfg(feature = "gui")]
pub(crate) mod analysis;
mod attempt;
#[cfg(feature = "gui")]
pub(crate) mod drills;
#[cfg(feature = "gui")]
pub(crate) mod exercise;
mod explanation;
mod gain;
mod hint;
#[cfg(feature = "gui")]
pub(crate) mod lessons;
pub(crate) mod mirror;
mod patterns;
mod proof;
mod prover;
pub(crate) mod puzzle;
#[cfg(feature = "gui")]
pub(crate) mod puzzle_choice;
mod review;
mod standing;
#[cfg(feature = "gui")]
pub(crate) mod strategy;
#[cfg(feature = "gui")]
pub(crate) mod task;
mod theme;

pub use attempt::{Attempt, LONGEST_LOSS, Refutation, Verdict};
pub use explanation::{Blow, Explanation};
pub use gain::{Gain, winners_moves};
pub use hint::Reason;
pub use proof::Proof;
pub use puzzle::{Difficulty, Goal, Puzzle};
pub use review::{Review, Reviewer, Severity, TurningPoint};
pub use standing::{Claim, Standing};
pub use theme::Theme;
pub mod opening;
