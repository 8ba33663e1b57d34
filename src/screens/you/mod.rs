//! The player's finished games and rating.

pub mod backup;
pub mod history;
mod progress_rows;
mod rating_chart;
