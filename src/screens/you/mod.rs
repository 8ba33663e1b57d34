//! The player's finished games and rating.

pub mod history;
mod rating_chart;
