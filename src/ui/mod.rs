//! What screens are built from: the toolkit, words, sounds, the board and the table around it.

pub mod board;
pub mod sound;
pub mod table;
pub mod toolkit;
pub mod wording;
