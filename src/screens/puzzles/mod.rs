//! The Puzzles tab, and the table on which puzzles, lessons and drills are solved.

mod daily;
pub mod exercise;
pub mod page;
pub mod run;
pub mod themes;
