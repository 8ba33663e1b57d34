//! The protocol of a game with a friend, apart from any socket or link. See `docs/builders/friend-protocol.md`.
//!
//! Each seat keeps a log of its own acts, which only grows, and tells the other all of it every
//! time. The game follows from the two logs alone. So a message may be lost, repeated or late, and
//! two devices that have heard each other's latest agree.

pub mod clocks;
pub mod friend_game;
pub mod log;
pub mod merge;
pub mod seat_state;
pub mod stranger;
pub mod times;

#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
