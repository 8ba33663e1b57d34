//! Starting a game, playing it, and the sheets that open over it.

pub mod draw_offer;
pub mod game;
pub mod home;
pub mod house_rules;
pub mod ladder;
pub mod menu;
pub mod new_game;
pub mod resign;
pub mod result;
pub mod time;
pub mod variants;
