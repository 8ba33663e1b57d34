//! What the app asks of the [`Client`](super::Client), and what it hears back, as JSON.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use nanoserde::{DeJson, SerJson};

use super::addresses::Relays;
use crate::json_as::json_as;

/// How the link of a game with a friend begins.
pub const LINK_PREFIX: &str = "m2";

/// The most bytes that a seat's state may have.
pub const LARGEST_STATE: usize = 48 << 10;

/// A state that only confirms what has come is held back for so many seconds.
pub const RECEIPT_DELAY: f64 = 3.0;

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

/// The secret with which a seat, or a player in the lobby, signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatKey(pub [u128; 2]);

json_as!(SeatKey, String, |key| format!("{:x}.{:x}", key.0[0], key.0[1]), |text| {
    let (first, second) = text.split_once('.')?;
    Some(SeatKey([hex(first)?, hex(second)?]))
});

/// Who has signed something: the fingerprint of a public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub relays: Relays,
    /// The Nostr authors of the other seats, once all are known. They keep junk out.
    pub authors: Vec<String>,
    /// The address that links start with. It is empty unless the game is on the table.
    pub link_base: String,
    /// What this seat tells the other. It is empty for someone who only watches.
    pub state: String,
    /// It rises whenever the state has news. Any other change of the state is only a receipt.
    pub acts: u32,
    /// Whether the friend has confirmed all of those.
    pub is_delivered: bool,
}

impl Membership {
    /// It only listens.
    pub fn listening(key: SeatKey, relays: Relays) -> Membership {
        let (friend, is_invitation, authors, link_base, state, acts, is_delivered) =
            Default::default();
        Membership {
            key,
            friend,
            is_invitation,
            relays,
            authors,
            link_base,
            state,
            acts,
            is_delivered,
        }
    }
}

/// A player's wish for an opponent.
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct Seek {
    /// The reports repeat it.
    pub number: u32,
    /// The player's lasting key, by which others know and can block them.
    pub key: SeatKey,
    pub relays: Relays,
    /// Two seeks are paired only if these are equal.
    pub terms: String,
    pub blocked: Vec<Signer>,
}

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub enum NetRequest {
    /// The app sends this again whenever the membership changes.
    Join(Channel, Membership),
    Leave(Channel),
    /// It takes the place of any earlier seek.
    Seek(Seek),
    StopSeeking,
    /// Asks the client to read the fragment of a link.
    Open(String),
}

impl NetRequest {
    pub fn to_text(&self) -> String {
        self.serialize_json()
    }
}

/// Whether a game or a seek can reach any of its relays. The best comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerJson, DeJson)]
pub enum RelayStatus {
    Online,
    #[default]
    Connecting,
    /// The relays refuse the dates of our events.
    WrongClock,
    /// Every relay has failed or refuses our events, and the client keeps trying them.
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
    /// A relay has brought, from this signer and Nostr author, this state.
    Heard(Signer, String, String),
    /// A state has come in a link.
    Opened(Signer, String),
    /// A relay has accepted so many [acts](Membership::acts), and held them for so many seconds.
    Published(u32, f64),
    /// Whether the friend has the game on the table.
    Presence(bool),
    Connection(RelayStatus),
}

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub struct LobbyView {
    /// Who we are to others.
    pub own: Signer,
    pub status: RelayStatus,
    /// Who else seeks a game, and on what terms. Anyone may have written those.
    pub others: Vec<(Signer, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, SerJson, DeJson)]
pub struct Pairing {
    pub channel: Channel,
    /// Whether we send the invitation. Exactly one of the two does.
    pub is_host: bool,
    pub stranger: Signer,
}

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub enum LobbyNews {
    View(LobbyView),
    /// This ends the seek.
    Paired(Pairing),
}

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
pub enum Report {
    News(Channel, News),
    /// Something has happened to the seek with this number.
    Lobby(u32, LobbyNews),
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
