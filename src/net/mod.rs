//! Carries what the two seats of a game tell each other, through Nostr relays or in a link, and
//! pairs strangers. `docs/builders/friend-protocol.md` describes the forms.
//!
//! It knows nothing of morris, and has no socket or clock of its own. The app speaks to it in
//! text, so that in a browser it can be a module that is downloaded late.

pub mod addresses;
mod client;
mod crypto;
mod envelope;
mod event;
mod link;
mod lobby;
pub mod messages;
mod post;
mod relay;
mod room;
mod seek_card;

pub use client::Client;
pub use crypto::Random;
pub use relay::{SocketCommand, SocketId, Time};

#[cfg(test)]
pub mod test_relays;
#[cfg(test)]
mod tests;
