//! Choosing a puzzle, and the table on which puzzles, lessons and drills are solved.

pub mod daily;
pub mod exercise;
pub mod list;
