//! The You tab: the player's progress and games.

mod accuracy;
pub mod backup;
mod chart;
pub mod games;
pub mod page;
mod progress_rows;
