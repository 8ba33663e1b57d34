//! Lessons, the rules, the review of a game, and the analysis board.

pub mod analysis;
pub mod better_move;
pub mod editor;
pub mod lessons;
pub mod play_on;
pub mod review;
pub mod rules;
