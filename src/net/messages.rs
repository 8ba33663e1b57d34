//! What the app asks of the [`Client`](super::Client), and what it hears back, as JSON.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use nanoserde::{DeJson, SerJson};

use super::addresses::Brokers;
use crate::json_as::json_as;

/// How the link of a game with a friend begins.
pub const LINK_PREFIX: &str = "m2";

/// The most bytes that a seat's state may have.
pub const LARGEST_STATE: usize = 48 << 10;

/// Where one game is played. Whoever knows it can read that game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel {
    pub secret: u128,
    /// It starts at 0 and rises with each rematch.
    pub round: u16,
}

// Saved games hold the texts of a channel, a key and a signer, so those must not change.
json_as!(Channel, String, |it| format!("{:x}.{}", it.secret, it.round), |text| {
    let (secret, round) = text.split_once('.')?;
    Some(Channel { secret: hex(secret)?, round: round.parse().ok()? })
});

/// The secret with which one seat signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatKey(pub [u128; 2]);

json_as!(SeatKey, String, |key| format!("{:x}.{:x}", key.0[0], key.0[1]), |text| {
    let (first, second) = text.split_once('.')?;
    Some(SeatKey([hex(first)?, hex(second)?]))
});

/// Who has signed something: the fingerprint of a seat's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signer(pub u128);

json_as!(Signer, String, |&signer| Signer::text(Some(signer)), |text| Signer::parse(&text));

impl Signer {
    pub fn parse(text: &str) -> Option<Signer> {
        hex(text).map(Signer)
    }

    /// The text is empty if there is no signer.
    pub fn text(signer: Option<Signer>) -> String {
        signer.map(|signer| format!("{:x}", signer.0)).unwrap_or_default()
    }
}

fn hex(text: &str) -> Option<u128> {
    u128::from_str_radix(text, 16).ok()
}

/// All that the client needs to know of one game.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Membership {
    pub key: SeatKey,
    /// The other seat, once it is known.
    pub friend: Option<Signer>,
    /// Whether the friend has yet to accept, so that its link needs a QR code.
    pub is_invitation: bool,
    pub brokers: Brokers,
    /// The address that links start with. It is empty unless the game is on the table.
    pub link_base: String,
    /// What this seat tells the other. It is empty for someone who only watches.
    pub state: String,
}

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub enum NetRequest {
    /// The app sends this again whenever the membership changes.
    Join(Channel, Membership),
    Leave(Channel),
    /// Asks the client to read the fragment of a link.
    Open(String),
}

impl NetRequest {
    pub fn to_text(&self) -> String {
        self.serialize_json()
    }
}

/// Whether a game can reach any of its brokers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerJson, DeJson)]
pub enum BrokerStatus {
    #[default]
    Connecting,
    Online,
    /// Every broker has failed, and the client keeps trying them.
    Offline,
}

/// The link that carries a state.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Link {
    pub address: String,
    /// The rows of its QR code, in `0` and `1` with spaces between. Only invitations have one.
    pub qr_code: String,
    pub state: String,
}

/// Something that has happened in one game.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub enum News {
    /// The client has joined the game, and our seat signs as this signer.
    Joined(Signer),
    Link(Link),
    /// A state has come from a broker.
    Heard(Signer, String),
    /// A state has come in a link.
    Opened(Signer, String),
    /// A broker has taken this state of ours.
    Published(String),
    /// Whether the friend has the game on the table.
    Presence(bool),
    Connection(BrokerStatus),
}

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub enum Report {
    News(Channel, News),
    /// The link is cut short, changed or forged.
    BadLink,
    /// The client itself cannot start, for this reason. It will be tried again.
    /// `web/src/app/network.js` writes this report too.
    Failed(String),
}

impl Report {
    pub fn to_text(&self) -> String {
        self.serialize_json()
    }

    pub fn parse(text: &str) -> Option<Report> {
        Report::deserialize_json(text).ok()
    }
}
