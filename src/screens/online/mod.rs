//! The sheets of a game with a friend or a stranger on another device.

pub mod accept_invitation;
pub mod friend_asks;
pub mod greetings;
pub mod lobby;
pub mod old_link;
pub mod send_invitation;
