//! The Learn tab: lessons, the rules, openings, the review of a game, and the analysis board.

pub mod analysis;
pub mod better_move;
mod choice_rows;
mod deepening;
pub mod editor;
pub mod openings;
pub mod page;
pub mod play_on;
pub mod review;
pub mod rules;
pub mod saved_analyses;
