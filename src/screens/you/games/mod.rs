//! The list of the player's games, and bringing games in and out.

mod adding;
mod cards;
mod export;
pub mod file_list;
mod page;
mod selection;
mod tools;
pub mod which_variant;

pub use page::GamesPage;
pub use selection::{Shown, own_result};
