//! One event of ours that each new version replaces, and which relay holds which version.
//!
//! Relays allow only a few events a minute. The other device listens to all of them, so each
//! version goes to as few as will do, and the relays take turns.

use k256::schnorr::SigningKey;

use super::addresses::Relays;
use super::event::{Event, Tags, author_of, tag};
use super::messages::RelayStatus;
use super::relay::{PATIENCE, Relay, SocketId, Time};

/// A relay that has not answered after so many seconds is no longer counted on.
const SLOW_ANSWER: f64 = 2.0;

struct Sending<V> {
    id: String,
    date: u64,
    version: V,
    since: f64,
}

/// What one relay has of the event.
struct Route<V> {
    address: String,
    socket: Option<SocketId>,
    /// A relay keeps the event with the later date, so each must be dated after this.
    date: u64,
    held: Option<V>,
    sending: Option<Sending<V>>,
    /// Whether our last event has yet to come back. Some relays accept events and drop them.
    awaits_echo: bool,
}

pub struct Post<V> {
    pub key: SigningKey,
    pub author: String,
    /// The event's `d` tag.
    pub name: String,
    /// The relays that the reader listens to, as their [`Relay::bit`]s.
    pub listeners: u64,
    /// A relay may delete the event after so many seconds.
    life: u64,
    routes: Vec<Route<V>>,
}

impl<V> Post<V> {
    pub fn new(key: SigningKey, name: String, life: u64) -> Post<V> {
        Post { author: author_of(&key), key, name, listeners: !0, life, routes: Vec::new() }
    }

    /// Forgets what a relay held once its connection has ended, since it may have restarted.
    pub fn follow(&mut self, list: &Relays, relays: &[Relay], now: f64) {
        let listed = || relays.iter().filter(|it| list.addresses().any(|own| own == it.address));
        self.routes.retain(|route| {
            listed().any(|relay| relay.address == route.address && relay.socket == route.socket)
        });
        for Relay { address, socket, .. } in listed() {
            match self.route(address) {
                Some(route) => drop(route.sending.take_if(|it| now - it.since > PATIENCE)),
                None => self.routes.push(Route {
                    address: address.clone(),
                    socket: *socket,
                    date: 0,
                    held: None,
                    sending: None,
                    awaits_echo: false,
                }),
            }
        }
    }

    /// The best that any of its relays offers.
    pub fn status(&self, relays: &[Relay]) -> RelayStatus {
        let statuses = self.among(relays).map(|relay| relay.status(&self.name));
        statuses.min().unwrap_or_default()
    }

    /// The relays that we listen to, as their [`Relay::bit`]s.
    pub fn listened(&self, relays: &[Relay]) -> u64 {
        let listening = self.among(relays).filter(|relay| relay.has_loaded(&self.name));
        listening.fold(0, |bits, relay| bits | relay.bit)
    }

    pub fn held(&self) -> impl Iterator<Item = &V> {
        self.routes.iter().filter_map(|route| route.held.as_ref())
    }

    pub fn held_by(&self, relay: &Relay) -> Option<&V> {
        self.routes.iter().find(|route| route.address == relay.address)?.held.as_ref()
    }

    /// How many relays hold a version that `fits`, or should do so in a moment.
    pub fn copies(&self, now: f64, fits: impl Fn(&V) -> bool) -> usize {
        let has_copy = |route: &&Route<V>| {
            let sending = route.sending.as_ref().filter(|it| now - it.since < SLOW_ANSWER);
            sending.map(|it| &it.version).or(route.held.as_ref()).is_some_and(&fits)
        };
        self.routes.iter().filter(has_copy).count()
    }

    /// The index of the best relay for the next version, among those that hold none that `fits`.
    pub fn choose(
        &self,
        relays: &[Relay],
        is_urgent: bool,
        now: f64,
        fits: impl Fn(&V) -> bool,
    ) -> Option<usize> {
        let rank = |route: &Route<V>| {
            let index = relays.iter().position(|relay| relay.address == route.address)?;
            let relay = &relays[index];
            let is_free = route.sending.is_none() && !route.held.as_ref().is_some_and(&fits);
            let is_unheard = self.listeners & relay.bit == 0;
            (is_free && relay.has_loaded(&self.name) && relay.takes_event(is_urgent, now))
                .then(|| (is_unheard, route.awaits_echo, relay.load(now), index))
        };
        self.routes.iter().filter_map(rank).min().map(|best| best.3)
    }

    pub fn send(
        &mut self,
        relay: &mut Relay,
        version: V,
        mut tags: Tags,
        content: String,
        time: Time,
    ) {
        let Post { key, name, life, routes, .. } = self;
        let Some(route) = routes.iter_mut().find(|it| it.address == relay.address) else { return };
        let date = relay.date(time).max(route.date.saturating_add(1));
        tags.extend([tag("d", &*name), tag("expiration", date.saturating_add(*life).to_string())]);
        let event = Event::signed(key, date, tags, content);
        relay.publish(&event, time.steady);
        route.sending = Some(Sending { id: event.id, date, version, since: time.steady });
        route.awaits_echo = true;
    }

    /// Returns `None` if the answer is about another event.
    pub fn note_answer(&mut self, address: &str, id: &str, is_accepted: bool) -> Option<()> {
        let route = self.route(address)?;
        let sent = route.sending.take_if(|sent| sent.id == id)?;
        route.awaits_echo &= is_accepted;
        if is_accepted && sent.date > route.date {
            (route.date, route.held) = (sent.date, Some(sent.version));
        }
        Some(())
    }

    /// A relay has brought a version of ours: one just sent, a stored one or another tab's.
    pub fn note_heard(&mut self, address: &str, event: &Event, version: V) {
        let Some(route) = self.route(address) else { return };
        route.awaits_echo = false;
        let is_sent = route.sending.as_ref().is_some_and(|sent| sent.id == event.id);
        if event.date > route.date && !is_sent {
            (route.date, route.held) = (event.date, Some(version));
        }
    }

    fn route(&mut self, address: &str) -> Option<&mut Route<V>> {
        self.routes.iter_mut().find(|route| route.address == address)
    }

    fn among<'a>(&self, relays: &'a [Relay]) -> impl Iterator<Item = &'a Relay> {
        relays.iter().filter(|relay| self.routes.iter().any(|it| it.address == relay.address))
    }
}
