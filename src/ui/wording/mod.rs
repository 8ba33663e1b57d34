//! Puts the values of the game into the player's language.

mod friend;
pub mod game;
mod record;
mod study;
