//! One game between two seats: its players, clock, offers and undo.
//!
//! Nothing here knows of files or screens. A game changes only through
//! [`Session::apply`](session::Session::apply) and the passing of time.

pub mod clock;
pub mod command;
pub mod event;
pub mod friend;
pub mod handicap;
pub mod house_rules;
pub mod links;
pub mod notes;
pub mod players;
pub mod rating;
pub mod session;
pub mod state;

#[cfg(test)]
mod tests;
