//! Openings: browsing them, and the lines that the player names and practises.

pub mod drill;
pub mod explorer;
pub mod lines;
