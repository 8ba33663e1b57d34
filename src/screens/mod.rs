//! One file or folder for each screen, with its state, its input and its view.
//!
//! A screen that takes no arguments is opened by a control made with `open::<TheScreen>()`.

pub mod data;
pub mod learn;
pub mod online;
pub mod play;
pub mod puzzles;
pub mod screen;
pub mod settings;
pub mod share;
pub mod shared;
pub mod you;
