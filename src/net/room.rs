//! One game's traffic: its own state, the states that it hears, and who is there.
//!
//! There is only one kind of message, and it always holds the whole state. A turn goes at once. A
//! receipt or a sign of life waits a little, since the next turn would carry it for nothing.

use std::collections::HashSet;

use ed25519_dalek::SigningKey;

use super::crypto::{self, GameKeys, Random, digest, random_bytes};
use super::envelope::Envelope;
use super::event::{Event, key_of};
use super::link;
use super::messages::{Channel, Link, Membership, News, RECEIPT_DELAY, RelayStatus, Signer};
use super::post::Post;
use super::relay::{Relay, Time};

// These times are in seconds.
const LIFE: u64 = 30 * 86_400;
/// Acts that the friend has not confirmed go to one more relay this often.
const SPREAD_GAP: f64 = 6.0;
/// A seat at the table gives a sign of life this often, if the friend is away, and if not.
const SIGN_GAPS: [f64; 2] = [120.0, 25.0];
const LEAST_SIGN_GAP: f64 = 1.0;
const ABSENT_AFTER: f64 = 60.0;

const REMEMBERED_BEATS: usize = 64;

/// Our message, as a relay holds it.
struct Version {
    state: u128,
    acts: u64,
    /// Since when the relay has held these acts.
    since: f64,
}

/// One of our messages, which the friend's may echo.
struct Beat {
    number: u64,
    time: f64,
    acts: u64,
}

pub struct Room {
    pub channel: Channel,
    pub news: Vec<News>,
    pub membership: Membership,
    keys: GameKeys,
    post: Post<Version>,
    signing_key: SigningKey,
    signer: Signer,
    /// The authors to ask the relays for. It is empty while anyone may take a seat.
    authors: Vec<String>,
    random: Random,
    status: RelayStatus,
    /// The acts and the time that the app last heard of as published.
    published: Option<(u64, f64)>,
    beats: Vec<Beat>,
    /// The beats of all the messages that others have sent, so that a replay is known.
    heard: HashSet<u64>,
    /// The beat and the date of the friend's latest message.
    friends_latest: (u64, u64),
    /// The friend has had a message with this many acts.
    confirmed: u64,
    /// When we last sent something, and when the state last changed or was sent.
    sent: f64,
    changed: f64,
    owes_sign: bool,
    /// When the friend last showed that the game is on the table.
    present: Option<f64>,
}

impl Room {
    pub fn new(channel: Channel, membership: &Membership, random: Random) -> Room {
        let (signing_key, keys) = (crypto::signing_key(membership.key), GameKeys::of(channel));
        let signer = crypto::signer(&signing_key.verifying_key());
        Room {
            channel,
            news: vec![News::Joined(signer)],
            membership: Membership {
                link_base: String::new(),
                state: String::new(),
                authors: Vec::new(),
                ..membership.clone()
            },
            post: Post::new(crypto::author_key(membership.key), keys.topic.clone(), LIFE),
            keys,
            signing_key,
            signer,
            authors: Vec::new(),
            random,
            status: RelayStatus::Connecting,
            published: None,
            beats: Vec::new(),
            heard: HashSet::new(),
            friends_latest: (0, 0),
            confirmed: membership.acts.into(),
            sent: f64::MIN,
            changed: f64::MIN,
            owes_sign: false,
            present: None,
        }
    }

    /// The game's name at the relays, and the authors to listen to.
    pub fn interest(&self) -> (String, Vec<String>) {
        (self.post.name.clone(), self.authors.clone())
    }

    fn is_at_table(&self) -> bool {
        !self.membership.link_base.is_empty()
    }

    pub fn update(&mut self, membership: Membership, now: f64) {
        let old = std::mem::replace(&mut self.membership, membership);
        let Membership { state, link_base, friend, authors, .. } = &self.membership;
        let (is_new, is_moved) = (old.state != *state, old.link_base != *link_base);
        if is_new {
            self.changed = now;
        }
        if self.is_at_table() && (is_new || is_moved) && !state.is_empty() {
            self.news.push(News::Link(self.link()));
        }
        self.owes_sign |= friend.is_some() && (is_moved || old.friend != *friend);
        // One bad author would make a relay refuse the subscription of every game.
        if old.authors != *authors && authors.iter().all(|author| key_of(author).is_some()) {
            self.authors =
                authors.iter().chain(authors.first().map(|_| &self.post.author)).cloned().collect();
        }
    }

    /// Tells the friend that we are going, before the sockets close.
    pub fn leave(&mut self, relays: &mut [Relay], time: Time) {
        if self.is_at_table() && self.present.is_some() {
            let link_base = std::mem::take(&mut self.membership.link_base);
            self.send(relays, true, time, |_| false);
            self.membership.link_base = link_base;
        }
    }

    /// Sends and reports what is due, after time has passed or anything has changed.
    pub fn settle(&mut self, relays: &mut [Relay], time: Time) {
        let now = time.steady;
        self.post.follow(&self.membership.relays, relays, now);
        let status = self.post.status(relays);
        if std::mem::replace(&mut self.status, status) != status {
            self.news.push(News::Connection(status));
            self.changed = now;
            self.owes_sign = self.is_at_table() && self.membership.friend.is_some();
        }
        if self
            .present
            .is_some_and(|time| now - time > ABSENT_AFTER || status != RelayStatus::Online)
        {
            self.set_present(None);
        }
        while self.send_what_is_due(relays, time) {}

        let acts = self.membership.acts;
        let holding = self.post.held().filter(|held| held.acts >= acts.into());
        if let Some(since) = holding.map(|held| held.since).reduce(f64::min)
            && self.published.replace((acts.into(), since)) != self.published
        {
            self.news.push(News::Published(acts, now - since));
        }
    }

    /// Returns whether it has sent something.
    fn send_what_is_due(&mut self, relays: &mut [Relay], time: Time) -> bool {
        let (now, acts) = (time.steady, u64::from(self.membership.acts));
        let (is_here, quiet) = (self.present.is_some(), now - self.sent);
        let has_acts = |held: &Version| held.acts >= acts;
        if self.confirmed < acts || !self.membership.is_delivered {
            // For a friend who is away one copy is too few, since the app may be closed any moment.
            let copies = self.post.copies(now, has_acts);
            let is_due = copies < 2 - usize::from(is_here) || quiet >= SPREAD_GAP;
            if is_due && self.send(relays, copies == 0, time, has_acts) {
                return true;
            }
        }
        let state = digest(self.membership.state.as_bytes());
        let owes_receipt = now - self.changed >= RECEIPT_DELAY
            && self.post.copies(now, |held| held.state == state) == 0;
        let is_silent = self.is_at_table()
            && self.membership.friend.is_some()
            && quiet >= SIGN_GAPS[usize::from(is_here)];
        (owes_receipt || is_silent || self.owes_sign && quiet >= LEAST_SIGN_GAP)
            && self.send(relays, false, time, |_| false)
    }

    /// Sends to one relay that holds no version that `fits`, if any will take it.
    fn send(
        &mut self,
        relays: &mut [Relay],
        is_urgent: bool,
        time: Time,
        fits: impl Fn(&Version) -> bool,
    ) -> bool {
        let (now, acts) = (time.steady, u64::from(self.membership.acts));
        // Someone who watches sends nothing.
        let chosen = self.post.choose(relays, is_urgent, now, fits);
        let Some(index) = chosen.filter(|_| !self.membership.state.is_empty()) else {
            return false;
        };
        let held = self.post.held_by(&relays[index]).filter(|held| held.acts == acts);
        let since = held.map_or(now, |held| held.since);
        let envelope = Envelope {
            beat: u64::from_be_bytes(random_bytes(self.random)),
            echo: self.friends_latest.0,
            is_at_table: self.is_at_table(),
            sees_friend: self.present.is_some(),
            acts,
            age: (now - since) as u64,
            listened: self.post.listened(relays),
            state: self.membership.state.clone(),
        };
        let content = envelope.seal(&self.post.author, &self.keys, &self.signing_key, self.random);
        let version = Version { state: digest(envelope.state.as_bytes()), acts, since };
        self.post.send(&mut relays[index], version, Vec::new(), content, time);
        self.remember(&envelope, now);
        (self.sent, self.changed, self.owes_sign) = (now, now, false);
        true
    }

    fn remember(&mut self, &Envelope { beat, acts, .. }: &Envelope, now: f64) {
        self.heard.insert(beat);
        self.beats.truncate(REMEMBERED_BEATS - 1);
        self.beats.insert(0, Beat { number: beat, time: now, acts });
    }

    pub fn note_answer(&mut self, address: &str, id: &str, is_accepted: bool) {
        self.owes_sign |= self.post.note_answer(address, id, is_accepted).is_some() && !is_accepted;
    }

    /// `is_live` says whether the relay has only just got the event.
    pub fn receive(&mut self, relay: &mut Relay, event: &Event, is_live: bool, time: Time) {
        let is_wanted = self.authors.is_empty() || self.authors.contains(&event.author);
        if event.name() != self.post.name || !is_wanted {
            return;
        }
        let Some((signer, envelope)) = Envelope::open(event, &self.keys) else { return };
        if signer == self.signer {
            let age = envelope.age.saturating_add(relay.date(time).saturating_sub(event.date));
            let (state, since) = (digest(envelope.state.as_bytes()), time.steady - age as f64);
            self.post.note_heard(
                &relay.address,
                event,
                Version { state, acts: envelope.acts, since },
            );
        }
        if !self.heard.insert(envelope.beat) {
            return;
        }
        if is_live {
            relay.add_load(time.steady);
        }
        if signer == self.signer && is_live {
            // The friend cannot tell our tabs apart.
            self.remember(&envelope, time.steady);
        } else if signer != self.signer
            && self.membership.friend.is_none_or(|friend| friend == signer)
            && (is_live || event.date > self.friends_latest.1)
        {
            self.friends_latest = (envelope.beat, event.date);
            self.hear_friend(&envelope, time.steady);
        }
        self.news.push(News::Heard(signer, event.author.clone(), envelope.state));
    }

    /// Only the echo of a recent beat shows that the friend is there, so a replay cannot fake it.
    fn hear_friend(&mut self, envelope: &Envelope, now: f64) {
        self.post.listeners = envelope.listened;
        let echoed = self.beats.iter().find(|beat| beat.number == envelope.echo);
        self.confirmed = self.confirmed.max(echoed.map_or(0, |beat| beat.acts));
        let is_fresh = echoed.is_some_and(|beat| now - beat.time < ABSENT_AFTER);
        if self.membership.friend.is_some() {
            self.set_present((envelope.is_at_table && is_fresh).then_some(now));
            let is_met = is_fresh && envelope.sees_friend;
            self.owes_sign |= self.is_at_table() && envelope.is_at_table && !is_met;
        }
    }

    fn set_present(&mut self, time: Option<f64>) {
        if std::mem::replace(&mut self.present, time).is_some() != time.is_some() {
            self.news.push(News::Presence(time.is_some()));
        }
    }

    fn link(&self) -> Link {
        let Membership { link_base, is_invitation, state, .. } = &self.membership;
        let parts = link::write(link_base, self.channel, &self.signing_key, state);
        let qr_code = if *is_invitation { link::qr_code(&parts) } else { String::new() };
        Link { address: parts.concat(), qr_code, state: state.clone() }
    }
}
