//! The settings, and the page about the app.

pub mod about;
pub mod board_look;
pub mod general;
pub mod language;
mod relays;
