//! Carries what the two seats of a game with a friend tell each other: through MQTT brokers, or
//! in a link. `docs/builders/friend-protocol.md` describes the forms.
//!
//! It knows nothing of morris, and has no socket or clock of its own. The app speaks to it in
//! text, so that in a browser it can be a module that is downloaded late.

pub mod addresses;
mod broker;
mod client;
mod crypto;
mod link;
pub mod messages;
mod room;

pub use broker::{SocketCommand, SocketId};
pub use client::Client;
pub use crypto::Random;

#[cfg(test)]
pub mod test_broker;
#[cfg(test)]
mod tests;
