//! What the app asks of the [`Client`](super::Client), and what it hears back, as lines of text.

use std::fmt;
use std::str::FromStr;

use super::addresses::Brokers;

/// How the link of a game with a friend begins.
pub const LINK_PREFIX: &str = "m2";

/// The most bytes that a seat's state may have.
pub const LARGEST_STATE: usize = 48 << 10;

/// Where one game is played. Whoever knows it can read that game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Channel {
    pub secret: u128,
    /// 0 at first, and one more for each rematch.
    pub round: u16,
}

impl fmt::Display for Channel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}.{}", self.secret, self.round)
    }
}

impl Channel {
    pub fn parse(text: &str) -> Option<Channel> {
        let (secret, round) = text.split_once('.')?;
        Some(Channel { secret: hex(secret)?, round: round.parse().ok()? })
    }
}

/// The secret with which one seat signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatKey(pub [u128; 2]);

impl fmt::Display for SeatKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}.{:x}", self.0[0], self.0[1])
    }
}

impl SeatKey {
    pub fn parse(text: &str) -> Option<SeatKey> {
        let (first, second) = text.split_once('.')?;
        Some(SeatKey([hex(first)?, hex(second)?]))
    }
}

/// Who has signed something: the fingerprint of a seat's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signer(pub u128);

impl Signer {
    pub fn parse(text: &str) -> Option<Signer> {
        hex(text).map(Signer)
    }

    /// Empty for nobody.
    pub fn text(signer: Option<Signer>) -> String {
        signer.map(|signer| format!("{:x}", signer.0)).unwrap_or_default()
    }
}

fn hex(text: &str) -> Option<u128> {
    u128::from_str_radix(text, 16).ok()
}

/// The first `N - 1` lines of `text`, and the rest.
pub fn fields<const N: usize>(text: &str, separator: char) -> Option<[&str; N]> {
    text.splitn(N, separator).collect::<Vec<_>>().try_into().ok()
}

/// All that the client needs to know of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct Membership {
    pub key: SeatKey,
    /// The other seat, once it is known.
    pub friend: Option<Signer>,
    /// Whether the friend has yet to accept, so that its link needs a QR code.
    pub is_invitation: bool,
    pub brokers: Brokers,
    /// What a link adds its fragment to, while the game is on the table. Otherwise empty.
    pub link_base: String,
    /// Empty for someone who only watches.
    pub state: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum NetRequest {
    /// Sent again whenever anything in it changes.
    Join(Channel, Membership),
    Leave(Channel),
    /// With the link's fragment.
    Open(String),
}

impl NetRequest {
    pub fn to_text(&self) -> String {
        match self {
            NetRequest::Join(channel, membership) => {
                let Membership { key, friend, is_invitation, brokers, link_base, state } =
                    membership;
                let (friend, brokers) = (Signer::text(*friend), brokers.text());
                format!(
                    "join\n{channel}\n{key}\n{friend}\n{is_invitation}\n{brokers}\n{link_base}\n{state}"
                )
            }
            NetRequest::Leave(channel) => format!("leave\n{channel}"),
            NetRequest::Open(link) => format!("open\n{link}"),
        }
    }

    pub fn parse(text: &str) -> Option<NetRequest> {
        Some(match text.split_once('\n')? {
            ("join", rest) => {
                let [channel, key, friend, is_invitation, brokers, link_base, state] =
                    fields(rest, '\n')?;
                let membership = Membership {
                    key: SeatKey::parse(key)?,
                    friend: Signer::parse(friend),
                    is_invitation: is_invitation.parse().ok()?,
                    brokers: Brokers::parse(brokers).ok()?,
                    link_base: link_base.into(),
                    state: state.into(),
                };
                NetRequest::Join(Channel::parse(channel)?, membership)
            }
            ("leave", channel) => NetRequest::Leave(Channel::parse(channel)?),
            ("open", link) => NetRequest::Open(link.into()),
            _ => return None,
        })
    }
}

/// How a game stands with its brokers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BrokerStatus {
    #[default]
    Connecting,
    Online,
    /// Every one of them has failed, and is being tried again.
    Offline,
}

/// The link that carries a state.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub address: String,
    /// The rows of its QR code, in `0` and `1` with spaces between. Only invitations have one.
    pub qr_code: String,
    pub state: String,
}

/// Something about one game.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// With who the seat's own key signs as.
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

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    News(Channel, News),
    /// The link is cut short, changed or forged.
    BadLink,
    /// The client itself cannot start, for this reason. It will be tried again.
    Failed(String),
}

impl Report {
    pub fn to_text(&self) -> String {
        let (channel, news) = match self {
            Report::News(channel, news) => (channel, news),
            Report::BadLink => return "bad-link\n\n".into(),
            Report::Failed(reason) => return format!("failed\n\n{reason}"),
        };
        let signed = |signer: &Signer, state| format!("{:x}\n{state}", signer.0);
        let (kind, rest) = match news {
            News::Joined(signer) => ("joined", Signer::text(Some(*signer))),
            News::Link(Link { address, qr_code, state }) => {
                ("link", format!("{address}\n{qr_code}\n{state}"))
            }
            News::Heard(signer, state) => ("heard", signed(signer, state)),
            News::Opened(signer, state) => ("opened", signed(signer, state)),
            News::Published(state) => ("published", state.clone()),
            News::Presence(is_there) => ("presence", is_there.to_string()),
            News::Connection(BrokerStatus::Connecting) => ("connecting", String::new()),
            News::Connection(BrokerStatus::Online) => ("online", String::new()),
            News::Connection(BrokerStatus::Offline) => ("offline", String::new()),
        };
        format!("{kind}\n{channel}\n{rest}")
    }

    pub fn parse(text: &str) -> Option<Report> {
        let [kind, channel, rest] = fields(text, '\n')?;
        let signed = |make: fn(Signer, String) -> News| {
            let (signer, state) = rest.split_once('\n')?;
            Some(make(Signer::parse(signer)?, state.into()))
        };
        let news = match kind {
            "bad-link" => return Some(Report::BadLink),
            "failed" => return Some(Report::Failed(rest.into())),
            "joined" => News::Joined(Signer::parse(rest)?),
            "link" => {
                let [address, qr_code, state] = fields(rest, '\n')?.map(String::from);
                News::Link(Link { address, qr_code, state })
            }
            "heard" => signed(News::Heard)?,
            "opened" => signed(News::Opened)?,
            "published" => News::Published(rest.into()),
            "presence" => News::Presence(bool::from_str(rest).ok()?),
            "connecting" => News::Connection(BrokerStatus::Connecting),
            "online" => News::Connection(BrokerStatus::Online),
            "offline" => News::Connection(BrokerStatus::Offline),
            _ => return None,
        };
        Some(Report::News(Channel::parse(channel)?, news))
    }
}
