//! One game's traffic: its own state, the states that it hears, and who is there.
//!
//! A seat that has the game on the table pings. The answer must repeat the ping's random number,
//! so a replay cannot fake a friend's presence. Pings and answers also say which state their
//! sender last heard, so that a lost one is sent again.

use std::collections::VecDeque;

use ed25519_dalek::SigningKey;

use super::broker::Broker;
use super::crypto::{self, GameKeys, Nonce, Random, digest, random_bytes};
use super::link;
use super::messages::{BrokerStatus, Channel, Link, Membership, News, Signer};

// These times are in seconds.
const PING_INTERVAL: f64 = 8.0;
const ABSENT_AFTER: f64 = 20.0;
const LEAST_REPEAT_GAP: f64 = 1.0;

/// How many messages one broker may bring at once, and how many more each second.
const BURST: f64 = 40.0;
const RATE: f64 = 10.0;
const REMEMBERED_NONCES: usize = 64;

// The first byte of a signed message tells its kind.
const STATE: u8 = b's';
const PING: u8 = b'p';
const HERE: u8 = b'h';
const AWAY: u8 = b'a';

/// The text of a signed body, if it is a state.
pub fn state_in(body: &[u8]) -> Option<String> {
    str::from_utf8(body.strip_prefix(&[STATE])?).ok().map(String::from)
}

/// A room's subscription and rate limit at one of its brokers.
struct Route {
    address: String,
    is_subscribed: bool,
    /// The packet number with which the current state was sent to this broker.
    state_number: Option<u16>,
    allowance: f64,
    refilled: f64,
}

pub struct Room {
    pub channel: Channel,
    pub keys: GameKeys,
    pub news: Vec<News>,
    membership: Membership,
    signing_key: SigningKey,
    random: Random,
    routes: Vec<Route>,
    connection: BrokerStatus,
    /// Every broker brings each message, ours too, so repeats are told by their nonces.
    nonces: VecDeque<Nonce>,
    /// The last state that someone else has signed, as its digest.
    heard: Option<(Signer, u128)>,
    state_sent: f64,
    /// The numbers of our last two pings, the latest first.
    pings: [u128; 2],
    pinged: f64,
    friends_ping: u128,
    /// When the friend last answered that the game is on the table.
    present: Option<f64>,
}

impl Room {
    pub fn new(channel: Channel, membership: &Membership, random: Random) -> Room {
        let signing_key = crypto::signing_key(membership.key);
        Room {
            channel,
            keys: GameKeys::of(channel),
            news: vec![News::Joined(crypto::signer(&signing_key.verifying_key()))],
            membership: Membership {
                link_base: String::new(),
                state: String::new(),
                ..membership.clone()
            },
            signing_key,
            random,
            routes: Vec::new(),
            connection: BrokerStatus::Connecting,
            nonces: VecDeque::new(),
            heard: None,
            state_sent: f64::MIN,
            pings: [(); 2].map(|()| u128::from_be_bytes(random_bytes(random))),
            pinged: f64::MIN,
            friends_ping: 0,
            present: None,
        }
    }

    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        self.membership.brokers.addresses()
    }

    fn is_at_table(&self) -> bool {
        !self.membership.link_base.is_empty()
    }

    pub fn update(&mut self, membership: Membership, brokers: &mut [Broker], now: f64) {
        if membership.brokers != self.membership.brokers {
            self.leave(brokers, now);
        }
        let old = std::mem::replace(&mut self.membership, membership);
        let is_new = old.state != self.membership.state;
        if is_new {
            self.send_state(brokers, now);
        }
        let is_moved = old.link_base != self.membership.link_base;
        if self.is_at_table() && (is_new || is_moved) && !self.membership.state.is_empty() {
            self.news.push(News::Link(self.link()));
        }
        if is_moved || old.friend != self.membership.friend {
            self.pinged = f64::MIN;
        }
        if is_moved && !self.is_at_table() {
            self.send_signal(AWAY, self.friends_ping, brokers, now);
        }
    }

    pub fn leave(&mut self, brokers: &mut [Broker], now: f64) {
        self.send_signal(AWAY, self.friends_ping, brokers, now);
        for route in self.routes.drain(..).filter(|route| route.is_subscribed) {
            let broker = brokers.iter_mut().find(|broker| broker.address == route.address);
            broker.into_iter().for_each(|broker| broker.unsubscribe(&self.keys.topic, now));
        }
    }

    /// Subscribes, resends and pings as needed, after time has passed or a broker has changed.
    pub fn settle(&mut self, brokers: &mut [Broker], now: f64) {
        if self.routes.is_empty() {
            let route = |address: &str| Route {
                address: address.into(),
                is_subscribed: false,
                state_number: None,
                allowance: BURST,
                refilled: now,
            };
            self.routes = self.membership.brokers.addresses().map(route).collect();
        }
        let (mut is_new, mut connection) = (false, BrokerStatus::Offline);
        for route in &mut self.routes {
            let Some(broker) = brokers.iter_mut().find(|broker| broker.address == route.address)
            else {
                continue;
            };
            if broker.is_online() && !route.is_subscribed {
                broker.subscribe(&self.keys.topic, now);
                is_new = true;
            }
            route.is_subscribed = broker.is_online();
            if connection != BrokerStatus::Online && broker.connection != BrokerStatus::Offline {
                connection = broker.connection;
            }
        }
        if std::mem::replace(&mut self.connection, connection) != connection {
            self.news.push(News::Connection(connection));
        }
        // A broker that has restarted has forgotten what it retained.
        if is_new {
            self.send_state(brokers, now);
        }
        if is_new || now - self.pinged >= PING_INTERVAL {
            self.ping(brokers, now);
        }
        let is_stale =
            |&time: &f64| now - time > ABSENT_AFTER || connection != BrokerStatus::Online;
        if self.present.as_ref().is_some_and(is_stale) {
            self.set_present(None);
        }
    }

    /// The broker at `address` has taken the message with this number.
    pub fn taken(&mut self, address: &str, number: u16) {
        let is_it = |route: &Route| route.address == address && route.state_number == Some(number);
        if self.routes.iter().any(is_it) {
            self.routes.iter_mut().for_each(|route| route.state_number = None);
            self.news.push(News::Published(self.membership.state.clone()));
        }
    }

    /// The cheapest checks come first, so that a flood of messages costs little.
    pub fn receive(&mut self, address: &str, message: &[u8], brokers: &mut [Broker], now: f64) {
        let Some(&nonce) = message.first_chunk().filter(|nonce| !self.nonces.contains(nonce))
        else {
            return;
        };
        let Some(signed) = self.keys.decrypt(message) else { return };
        let Some(route) = self.routes.iter_mut().find(|route| route.address == address) else {
            return;
        };
        route.allowance = (route.allowance + RATE * (now - route.refilled)).min(BURST);
        route.refilled = now;
        if route.allowance < 1.0 {
            return;
        }
        route.allowance -= 1.0;
        self.remember(nonce);
        let Some((signer, body)) = self.keys.verify(&signed) else { return };
        if let Some(state) = state_in(body) {
            if self.membership.friend.is_none_or(|friend| friend == signer) {
                self.heard = Some((signer, digest(state.as_bytes())));
            }
            self.news.push(News::Heard(signer, state));
        } else if let Some((&kind, numbers)) = body.split_first()
            && let (&[number, heard], []) = numbers.as_chunks()
            && Some(signer) == self.membership.friend
        {
            self.hear_signal(kind, [number, heard].map(u128::from_be_bytes), brokers, now);
        }
    }

    fn hear_signal(
        &mut self,
        kind: u8,
        [number, heard]: [u128; 2],
        brokers: &mut [Broker],
        now: f64,
    ) {
        if kind == PING {
            self.friends_ping = number;
            self.send_signal(if self.is_at_table() { HERE } else { AWAY }, number, brokers, now);
            if self.present.is_none() && now - self.pinged >= LEAST_REPEAT_GAP {
                self.ping(brokers, now);
            } else if self.present.is_none() {
                self.pinged = self.pinged.min(now + LEAST_REPEAT_GAP - PING_INTERVAL);
            }
        } else if self.pings.contains(&number) {
            self.set_present((kind == HERE).then_some(now));
        }
        let is_behind = heard != digest(self.membership.state.as_bytes());
        if is_behind && now - self.state_sent >= LEAST_REPEAT_GAP {
            self.send_state(brokers, now);
        }
    }

    fn set_present(&mut self, time: Option<f64>) {
        if std::mem::replace(&mut self.present, time).is_some() != time.is_some() {
            self.news.push(News::Presence(time.is_some()));
        }
    }

    fn signed_state(&self) -> Vec<u8> {
        self.keys.sign(&self.signing_key, &[&[STATE], self.membership.state.as_bytes()].concat())
    }

    fn link(&self) -> Link {
        let Membership { link_base, is_invitation, state, .. } = &self.membership;
        let parts = link::write(link_base, self.channel, &self.signed_state());
        let qr_code = if *is_invitation { link::qr_code(&parts) } else { String::new() };
        Link { address: parts.concat(), qr_code, state: state.clone() }
    }

    fn ping(&mut self, brokers: &mut [Broker], now: f64) {
        if self.is_at_table() {
            self.pinged = now;
            self.pings = [u128::from_be_bytes(random_bytes(self.random)), self.pings[0]];
            self.send_signal(PING, self.pings[0], brokers, now);
        }
    }

    fn send_signal(&mut self, kind: u8, number: u128, brokers: &mut [Broker], now: f64) {
        let heard = self.heard.filter(|heard| Some(heard.0) == self.membership.friend);
        let numbers = [number, heard.map_or(0, |heard| heard.1)].map(u128::to_be_bytes);
        let body = [&[kind], numbers.as_flattened()].concat();
        self.send("ping", &self.keys.sign(&self.signing_key, &body), brokers, now);
    }

    fn send_state(&mut self, brokers: &mut [Broker], now: f64) {
        self.state_sent = now;
        self.routes.iter_mut().for_each(|route| route.state_number = None);
        // Each key has its own topic, so that a third person does not overwrite a seat's state.
        let own = crypto::signer(&self.signing_key.verifying_key()).0;
        let name = digest(&[self.keys.topic.as_bytes(), &own.to_be_bytes()].concat()) as u64;
        self.send(&format!("{name:x}"), &self.signed_state(), brokers, now);
    }

    /// Brokers retain everything except pings. Someone who watches sends nothing.
    fn send(&mut self, name: &str, signed: &[u8], brokers: &mut [Broker], now: f64) {
        if self.membership.state.is_empty() {
            return;
        }
        let (nonce, retain) = (random_bytes(self.random), name != "ping");
        self.remember(nonce);
        let (topic, message) =
            (format!("{}/{name}", self.keys.topic), self.keys.encrypt(nonce, signed));
        for route in self.routes.iter_mut().filter(|route| route.is_subscribed) {
            for broker in brokers.iter_mut().filter(|broker| broker.address == route.address) {
                let number = broker.publish(&topic, &message, retain, now);
                route.state_number = retain.then_some(number).or(route.state_number);
            }
        }
    }

    fn remember(&mut self, nonce: Nonce) {
        self.nonces.truncate(REMEMBERED_NONCES - 1);
        self.nonces.push_front(nonce);
    }
}
