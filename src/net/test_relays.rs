//! Relays that live in memory, and a device's way to them.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use serde_json::{Value, json};

use super::event::Event;
use super::{Client, SocketCommand, SocketId, Time};

pub fn random(bytes: &mut [u8]) {
    thread_local!(static RANDOM: RefCell<fastrand::Rng> = const { RefCell::new(fastrand::Rng::with_seed(7)) });
    RANDOM.with_borrow_mut(|random| random.fill(bytes));
}

#[derive(Default)]
struct TestSocket {
    address: String,
    device: usize,
    is_closed: bool,
    subscriptions: BTreeMap<String, Vec<Value>>,
    incoming: VecDeque<String>,
}

/// An event that a relay has accepted.
pub struct Accepted {
    pub address: String,
    pub event: Event,
    device: usize,
    time: f64,
}

#[derive(Default)]
pub struct TestRelays {
    /// Addresses that refuse connections.
    pub down: Vec<String>,
    /// Addresses that accept events, and drop them.
    pub silent: Vec<String>,
    /// Every event is refused for this reason, or every subscription.
    pub refusal: Option<&'static str>,
    pub closes_with: Option<&'static str>,
    /// How many events a relay takes from one internet address in any minute.
    pub limit: Option<usize>,
    pub devices_share_address: bool,
    /// The seconds by which a date may be ahead.
    pub latest_date: Option<f64>,
    /// Every address that anyone has tried.
    pub contacted: Vec<String>,
    pub accepted: Vec<Accepted>,
    pub refused: usize,
    /// The latest event of each relay, author and name.
    stored: BTreeMap<[String; 3], Event>,
    sockets: Vec<TestSocket>,
    devices: usize,
}

fn matches(filters: &[Value], event: &Event) -> bool {
    filters.iter().any(|filter| {
        let allows = |field: &str, value: &str| {
            filter[field].as_array().is_none_or(|list| list.iter().any(|it| it == value))
        };
        allows("ids", &event.id)
            && allows("authors", &event.author)
            && allows("#d", event.name())
            && event.values_of("t").chain([""]).any(|tag| allows("#t", tag))
    })
}

impl TestRelays {
    /// It stays down until it is taken off [`TestRelays::down`], and forgets what it stored.
    pub fn kill(&mut self, address: &str) {
        self.stop(address);
        self.stored.retain(|key, _| key[0] != address);
    }

    /// As [`TestRelays::kill`], but it keeps its events.
    pub fn stop(&mut self, address: &str) {
        self.down.push(address.into());
        self.sockets.iter_mut().for_each(|socket| socket.is_closed |= socket.address == address);
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.iter().filter(|socket| !socket.is_closed).count()
    }

    /// Sends `event` to those who have asked for such, whether it is genuine or not.
    pub fn pass_on(&mut self, address: &str, event: &Event) {
        for socket in self.sockets.iter_mut().filter(|it| it.address == address && !it.is_closed) {
            let wanted = socket.subscriptions.iter().filter(|(_, filters)| matches(filters, event));
            let messages = wanted.map(|(id, _)| json!(["EVENT", id, event.to_json()]).to_string());
            socket.incoming.extend(messages);
        }
    }

    fn serve(&mut self, index: usize, text: &str, now: f64) {
        let message: Vec<Value> = serde_json::from_str(text).unwrap();
        let socket = &mut self.sockets[index];
        let id = message[1].as_str().unwrap_or_default();
        match (message[0].as_str().unwrap(), self.closes_with) {
            _ if socket.is_closed => {}
            ("REQ", Some(reason)) => {
                socket.incoming.push_back(json!(["CLOSED", id, reason]).to_string())
            }
            ("REQ", None) => {
                let stored = self.stored.iter().filter(|(key, _)| key[0] == socket.address);
                let found = stored.filter(|(_, event)| matches(&message[2..], event));
                let replies = found.map(|(_, event)| json!(["EVENT", id, event.to_json()]));
                socket
                    .incoming
                    .extend(replies.chain([json!(["EOSE", id])]).map(|it| it.to_string()));
                socket.subscriptions.insert(id.into(), message[2..].into());
            }
            ("CLOSE", _) => drop(socket.subscriptions.remove(id)),
            _ => self.take(index, Event::from_json(&message[1]).unwrap(), now),
        }
    }

    fn take(&mut self, index: usize, event: Event, now: f64) {
        let (address, device) = (self.sockets[index].address.clone(), self.sockets[index].device);
        let recent = self.accepted.iter().rev().take_while(|it| now - it.time < 60.0);
        let counted = recent.filter(|it| {
            it.address == address && (self.devices_share_address || it.device == device)
        });
        let key = [address.clone(), event.author.clone(), event.name().into()];
        let expires: f64 = event.values_of("expiration").next().unwrap().parse().unwrap();
        let reasons = [
            (self.limit.is_some_and(|limit| counted.count() >= limit), "rate-limited: slow down"),
            (
                self.latest_date.is_some_and(|it| event.date as f64 > now + it),
                "invalid: created_at too late",
            ),
            (expires < now, "invalid: event expired"),
        ];
        let refusal = self.refusal.or(reasons.iter().find(|it| it.0).map(|it| it.1));
        let answer = json!(["OK", event.id, refusal.is_none(), refusal.unwrap_or_default()]);
        self.sockets[index].incoming.push_back(answer.to_string());
        if refusal.is_some() {
            return self.refused += 1;
        }
        let is_latest = self.stored.get(&key).is_none_or(|old| old.date < event.date);
        if is_latest && !self.silent.contains(&address) {
            self.pass_on(&address, &event);
            self.stored.insert(key, event.clone());
        }
        self.accepted.push(Accepted { address, event, device, time: now });
    }
}

/// A client, with its sockets.
pub struct TestDevice {
    pub relays: Rc<RefCell<TestRelays>>,
    /// In a tunnel nothing gets through, and no socket reports an error.
    pub is_in_tunnel: bool,
    /// The device's clock is ahead by so many seconds.
    pub clock_error: f64,
    number: usize,
    client: Client,
    sockets: Vec<(SocketId, usize)>,
    requests: Vec<String>,
    commands: Vec<SocketCommand>,
}

impl Default for TestDevice {
    fn default() -> TestDevice {
        TestDevice::on(&Rc::default())
    }
}

impl Drop for TestDevice {
    fn drop(&mut self) {
        let mut relays = self.relays.borrow_mut();
        self.sockets.iter().for_each(|&(_, index)| relays.sockets[index].is_closed = true);
    }
}

impl TestDevice {
    pub fn on(relays: &Rc<RefCell<TestRelays>>) -> TestDevice {
        relays.borrow_mut().devices += 1;
        TestDevice {
            relays: Rc::clone(relays),
            is_in_tunnel: false,
            clock_error: 0.0,
            number: relays.borrow().devices,
            client: Client::new(random),
            sockets: Vec::new(),
            requests: Vec::new(),
            commands: Vec::new(),
        }
    }

    pub fn request(&mut self, text: String) {
        self.requests.push(text);
    }

    pub fn is_busy(&self) -> bool {
        self.client.is_busy()
    }

    /// Does all that can be done now, and returns the reports. `wall` is by the device's clock.
    pub fn run(&mut self, wall: f64) -> Vec<String> {
        let mut reports = self.step(wall);
        while !self.commands.is_empty() || self.has_mail() {
            reports.extend(self.step(wall));
        }
        reports
    }

    fn has_mail(&self) -> bool {
        let sockets = &self.relays.borrow().sockets;
        !self.is_in_tunnel && self.sockets.iter().any(|&(_, at)| !sockets[at].incoming.is_empty())
    }

    /// Carries out what the client asked for in the last step, and gives it what has come.
    pub fn step(&mut self, wall: f64) -> Vec<String> {
        let time = Time { steady: wall - self.clock_error, wall };
        let (client, mut relays) = (&mut self.client, self.relays.borrow_mut());
        let (mut next, mut reports) = (Vec::new(), Vec::new());
        for command in self.commands.drain(..) {
            let index_of = |id| self.sockets.iter().find(|own| own.0 == id).map(|own| own.1);
            match command {
                SocketCommand::Report(text) => reports.push(text),
                SocketCommand::Open(..) | SocketCommand::Send(..) if self.is_in_tunnel => {}
                SocketCommand::Open(id, address) => {
                    relays.contacted.push(address.clone());
                    let (is_closed, device) = (relays.down.contains(&address), self.number);
                    self.sockets.push((id, relays.sockets.len()));
                    relays.sockets.push(TestSocket {
                        address,
                        device,
                        is_closed,
                        ..TestSocket::default()
                    });
                    next.extend(client.opened(id, time));
                }
                SocketCommand::Send(id, text) => {
                    index_of(id)
                        .into_iter()
                        .for_each(|index| relays.serve(index, &text, time.steady));
                }
                SocketCommand::Close(id) => {
                    index_of(id).into_iter().for_each(|at| relays.sockets[at].is_closed = true);
                    self.sockets.retain(|own| own.0 != id);
                }
            }
        }
        next.extend(self.requests.drain(..).flat_map(|text| client.request(&text, time)));
        for &(id, index) in self.sockets.iter().filter(|_| !self.is_in_tunnel) {
            let socket = &mut relays.sockets[index];
            if socket.is_closed {
                next.extend(client.closed(id, time));
            }
            next.extend(
                socket.incoming.drain(..).flat_map(|text| client.received(id, &text, time)),
            );
        }
        next.extend(client.tick(time));
        self.commands = next;
        reports
    }
}
