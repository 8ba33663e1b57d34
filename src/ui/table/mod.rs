//! The table: the board, the players' men and clocks, the prompt and the tools.
//!
//! A game, a lesson, a puzzle, a review and an analysis each keep a [`state::Table`], and describe
//! themselves as a [`view::TableView`].

pub mod draw;
pub mod emblem;
pub mod engine_status;
pub mod graph;
pub mod layout;
pub mod lines;
mod men;
pub mod moves;
pub mod panel;
mod prompt;
mod seats;
pub mod state;
pub mod steps;
mod tools;
pub mod view;
