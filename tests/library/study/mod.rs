//! Hints, reviews and puzzles, and the commands that read records.

mod commands;
mod explanations;
mod hints;
mod puzzles;
mod reviews;
