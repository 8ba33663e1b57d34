//! The saved forms of games, settings and progress, with their versions and migrations.
//!
//! `docs/builders/storage.md` describes the files.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

pub mod analyses;
pub mod backup;
pub mod batch;
pub mod file_name;
pub mod format_1;
pub mod games;
mod guard;
pub mod history;
pub mod lines;
pub mod merge;
pub mod mistakes;
pub mod open_game;
pub mod progress;
mod saved_friend;
pub mod saved_game;
pub mod settings;
pub mod store;
mod values;

#[cfg(test)]
pub mod tests;
