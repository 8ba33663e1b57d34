//! The computer player: search, evaluation, endgame tables and levels.
//!
//! Nothing here reads a clock, starts a thread or does I/O. The caller's [`Watch`] tells the time.

mod chances;
#[doc(hidden)]
pub mod distilled;
mod evaluation;
mod features;
#[doc(hidden)]
pub mod late_files;
mod level;
mod limits;
mod network;
mod play;
mod query;
mod score;
mod search;
mod solution;
mod state;
mod tables;
mod transposition;
mod vectors;
mod verdict;

// For this package's generators. Not part of the public library.
#[doc(hidden)]
pub mod lab;

pub(crate) use chances::WINNING_LEAD;
pub use chances::{Chances, GameResult};
pub use level::Level;
pub use limits::{Limits, Untimed, Watch};
pub use score::{Analysis, Score};
pub(crate) use solution::can_judge;
pub use solution::full::{FullTables, TableError};
pub use state::Engine;
pub use verdict::{TurnVerdict, Verdicts};
