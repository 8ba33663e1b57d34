//! One connection to a Nostr relay, which is made again whenever it fails.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::crypto::digest;
use super::event::{Event, KIND};
use super::messages::{LARGEST_STATE, RelayStatus};

/// Every event of the lobby has a tag that starts with this.
pub const LOBBY: &str = "merels-lobby";

/// Longer messages are skipped unread.
const LARGEST_MESSAGE: usize = LARGEST_STATE * 4 / 3 + 2048;
/// How many events of the lobby, and how many of games, a relay may bring at once and each second.
const BURST: f64 = 1000.0;
const RATE: f64 = 100.0;
/// How many stored events of the lobby we ask for.
pub const MOST_SEEKS: usize = 256;

// These times are in seconds.
const IDLE_PROBE: f64 = 30.0;
pub const PATIENCE: f64 = 10.0;
/// The longest wait before connecting again, if no relay is in reach, and if another is.
const LONGEST_WAITS: [f64; 2] = [15.0, 60.0];
/// The first pause after a refusal, and the longest one after a rate limit and after any other.
const FIRST_PAUSE: f64 = 5.0;
const LONGEST_PAUSES: [f64; 2] = [20.0, 300.0];
/// For so long after a rate limit, a relay is spared all that can wait.
const WARINESS: f64 = 120.0;
/// A relay that refuses our dates is offered earlier ones, by an hour more each time.
const SHIFT_STEP: f64 = 3600.0;
const LARGEST_SHIFT: f64 = 3.0 * SHIFT_STEP;

/// A client never uses the same id for two sockets.
pub type SocketId = u32;

/// The time in seconds.
#[derive(Clone, Copy)]
pub struct Time {
    /// On a clock that nobody can set.
    pub steady: f64,
    /// Since 1970, by the device's clock, which may be wrong.
    pub wall: f64,
}

/// What the platform must do.
#[derive(Clone, Debug, PartialEq)]
pub enum SocketCommand {
    /// Open a WebSocket to this address.
    Open(SocketId, String),
    Send(SocketId, String),
    Close(SocketId),
    /// Give the app this [`Report`](super::messages::Report).
    Report(String),
}

pub enum Incoming {
    /// An event, and whether the relay has only just got it.
    Event(Event, bool),
    /// The id of one of our events, and whether the relay has accepted it.
    Answer(String, bool),
}

/// What we want to hear from a relay. It all goes into one subscription, since relays allow few.
#[derive(Clone, Default, PartialEq)]
pub struct Interests {
    /// The name of each game, and its authors if they are all known.
    pub games: Vec<(String, Vec<String>)>,
    pub lobby_tags: Vec<String>,
}

impl Interests {
    fn names(&self) -> impl Iterator<Item = &String> {
        self.games.iter().map(|game| &game.0).chain(&self.lobby_tags)
    }

    fn filters(&self) -> impl Iterator<Item = Value> {
        let names = |is_open: bool| -> Vec<&String> {
            self.games.iter().filter(|it| it.1.is_empty() == is_open).map(|it| &it.0).collect()
        };
        let authors: Vec<&String> = self.games.iter().flat_map(|game| &game.1).collect();
        let (open, tags) = (names(true), &self.lobby_tags);
        let filters = [
            (!authors.is_empty())
                .then(|| json!({"kinds": [KIND], "#d": names(false), "authors": authors})),
            (!open.is_empty()).then(|| json!({"kinds": [KIND], "#d": open})),
            (!tags.is_empty()).then(|| json!({"kinds": [KIND], "#t": tags, "limit": MOST_SEEKS})),
        ];
        filters.into_iter().flatten()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Refusal {
    Rate,
    Date,
    Other,
}

#[derive(Default)]
pub struct Relay {
    pub address: String,
    /// One bit that stands for this relay, in the set of those that a device listens to.
    pub bit: u64,
    pub socket: Option<SocketId>,
    pub commands: Vec<SocketCommand>,
    is_open: bool,
    /// When the connection last failed, unless it has worked since.
    failed: Option<f64>,
    opened: f64,
    /// How long to wait after a failure before connecting again.
    wait: f64,
    last_heard: f64,
    awaits_since: Option<f64>,
    asked: Interests,
    subscription: u32,
    /// When we asked for stored events that have not all come.
    loads_since: Option<f64>,
    /// The names whose stored events have all come.
    loaded: Vec<String>,
    refusal: Option<Refusal>,
    pause: f64,
    paused_until: f64,
    wary_until: f64,
    /// Our dates for this relay are earlier than the device's clock by so many seconds.
    shift: f64,
    /// When the events of the last minute were sent.
    sent: VecDeque<f64>,
    /// How much of [`BURST`] games and the lobby have used, and when that was counted.
    used: [(f64, f64); 2],
}

impl Relay {
    pub fn new(address: &str) -> Relay {
        let bit = 1 << (digest(address.as_bytes()) % 64);
        Relay { address: address.into(), bit, wait: 0.5, ..Relay::default() }
    }

    /// Whether we have all that it stores under `name`, and hear what follows.
    pub fn has_loaded(&self, name: &str) -> bool {
        self.loaded.iter().any(|loaded| loaded == name)
    }

    pub fn is_loading(&self) -> bool {
        self.loads_since.is_some()
    }

    pub fn is_listening(&self) -> bool {
        !self.loaded.is_empty()
    }

    pub fn status(&self, name: &str) -> RelayStatus {
        match self.refusal {
            Some(Refusal::Date) => RelayStatus::WrongClock,
            Some(Refusal::Other) => RelayStatus::Offline,
            _ if self.has_loaded(name) => RelayStatus::Online,
            _ if self.failed.is_some() => RelayStatus::Offline,
            _ => RelayStatus::Connecting,
        }
    }

    /// How many events it has had in the last minute.
    pub fn load(&self, now: f64) -> usize {
        self.sent.iter().filter(|&&time| now - time < 60.0).count()
    }

    /// Counts an event towards the load. The friend's count too, as both may share one address.
    pub fn add_load(&mut self, now: f64) {
        self.sent.retain(|&time| now - time < 60.0);
        self.sent.push_back(now);
    }

    pub fn takes_event(&self, is_urgent: bool, now: f64) -> bool {
        now >= self.paused_until && (is_urgent || now >= self.wary_until || self.load(now) < 2)
    }

    /// The present date, as this relay likes it.
    pub fn date(&self, time: Time) -> u64 {
        (time.wall - self.shift) as u64
    }

    /// `has_others` says whether another relay is in reach.
    pub fn tick(&mut self, wanted: Interests, has_others: bool, now: f64, sockets: &mut SocketId) {
        let wait = self.wait.min(LONGEST_WAITS[usize::from(has_others)]);
        let is_due =
            self.failed.is_none_or(|failed| now >= failed + wait) && now >= self.paused_until;
        if self.awaits_since.into_iter().chain(self.loads_since).any(|since| now - since > PATIENCE)
        {
            self.fail(now);
        } else if self.socket.is_none() && is_due {
            *sockets += 1;
            (self.socket, self.opened, self.awaits_since) = (Some(*sockets), now, Some(now));
            self.commands.push(SocketCommand::Open(*sockets, self.address.clone()));
        } else if self.is_open && wanted != self.asked {
            self.subscribe(wanted, now);
        } else if self.is_open && self.awaits_since.is_none() && now - self.last_heard > IDLE_PROBE
        {
            // A browser cannot ping, so we ask for an event that does not exist.
            self.ask(json!(["REQ", "probe", {"ids": ["0".repeat(64)]}]), now);
        }
    }

    pub fn note_opened(&mut self) {
        self.is_open = true;
    }

    /// The old subscription ends only after the new one has begun, so that nothing is missed.
    fn subscribe(&mut self, wanted: Interests, now: f64) {
        self.subscription += 1;
        let start = ["REQ".into(), self.subscription.to_string().into()];
        self.ask(start.into_iter().chain(wanted.filters()).collect(), now);
        if self.asked != Interests::default() {
            self.send(json!(["CLOSE", (self.subscription - 1).to_string()]));
        }
        self.loaded.retain(|name| wanted.names().any(|other| other == name));
        (self.asked, self.loads_since) = (wanted, Some(now));
    }

    pub fn publish(&mut self, event: &Event, now: f64) {
        self.add_load(now);
        self.ask(json!(["EVENT", event.to_json()]), now);
    }

    pub fn fail(&mut self, now: f64) {
        let has_lasted = self.failed.is_none() && now - self.opened > PATIENCE;
        self.wait = if has_lasted { 1.0 } else { 2.0 * self.wait };
        self.disconnect();
        self.failed = Some(now);
    }

    pub fn disconnect(&mut self) {
        self.commands.extend(self.socket.take().map(SocketCommand::Close));
        (self.is_open, self.awaits_since, self.loads_since) = (false, None, None);
        (self.asked, self.loaded) = Default::default();
    }

    pub fn receive(&mut self, text: &str, now: f64) -> Option<Incoming> {
        (self.last_heard, self.awaits_since) = (now, None);
        if text.len() > LARGEST_MESSAGE || self.is_flood(text, now) {
            return None;
        }
        let message: Value = serde_json::from_str(text).ok()?;
        let part = |index: usize| message[index].as_str().unwrap_or_default();
        let is_current = part(1).parse() == Ok(self.subscription);
        match part(0) {
            "EVENT" => {
                let is_live = !is_current || self.loads_since.is_none();
                return Some(Incoming::Event(Event::from_json(&message[2])?, is_live));
            }
            "OK" => {
                let is_accepted = message[2] == true || part(3).starts_with("duplicate:");
                match is_accepted {
                    true => (self.refusal, self.pause) = (None, 0.0),
                    false => self.note_refusal(part(3), now),
                }
                return Some(Incoming::Answer(part(1).into(), is_accepted));
            }
            "EOSE" if is_current => {
                self.loaded = self.asked.names().cloned().collect();
                (self.loads_since, self.failed) = (None, None);
            }
            "EOSE" if part(1) == "probe" => self.send(json!(["CLOSE", "probe"])),
            "CLOSED" if is_current => {
                self.rest(LONGEST_PAUSES[usize::from(!part(2).starts_with("rate-limited"))], now);
                self.fail(now);
            }
            "NOTICE" if part(1).contains("rate") => self.note_refusal("rate-limited", now),
            _ => {}
        }
        None
    }

    /// A flood in the lobby leaves the games their own allowance, and answers always get through.
    fn is_flood(&mut self, text: &str, now: f64) -> bool {
        if !text.contains("pubkey") {
            return false;
        }
        let (used, counted) = &mut self.used[usize::from(text.contains(LOBBY))];
        *used = (*used - RATE * (now - std::mem::replace(counted, now))).clamp(0.0, BURST) + 1.0;
        *used > BURST
    }

    fn note_refusal(&mut self, reason: &str, now: f64) {
        // NIP-01 has no fixed word for a bad date.
        let date_words = ["created_at", "timestamp", "future", "expire", "too old"];
        let refusal = match date_words.iter().any(|word| reason.contains(word)) {
            _ if reason.starts_with("rate-limited") => Refusal::Rate,
            true if self.shift < LARGEST_SHIFT => return self.shift += SHIFT_STEP,
            true => Refusal::Date,
            false => Refusal::Other,
        };
        match refusal {
            Refusal::Rate => self.wary_until = now + WARINESS,
            // The player may correct the clock.
            Refusal::Date => self.shift = 0.0,
            Refusal::Other => {}
        }
        self.refusal = Some(refusal);
        self.rest(LONGEST_PAUSES[usize::from(refusal == Refusal::Other)], now);
    }

    fn rest(&mut self, longest: f64, now: f64) {
        self.pause = (2.0 * self.pause).clamp(FIRST_PAUSE, longest);
        self.paused_until = now + self.pause;
    }

    /// Sends a message that must be answered, so that silence means a dead socket.
    fn ask(&mut self, message: Value, now: f64) {
        self.awaits_since.get_or_insert(now);
        self.send(message);
    }

    fn send(&mut self, message: Value) {
        self.commands.extend(self.socket.map(|it| SocketCommand::Send(it, message.to_string())));
    }
}
