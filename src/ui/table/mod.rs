//! The table: the board, the players' men and clocks, the prompt and the tools.
//!
//! A game, a lesson, a puzzle and a review each keep a [`state::Table`], and describe themselves as
//! a [`view::TableView`].

pub mod draw;
pub mod graph;
pub mod layout;
mod men;
pub mod moves;
mod prompt;
mod seats;
pub mod state;
mod tools;
pub mod view;
