//! TestBrokers that live in memory, and a device's way to them.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use bytes::BytesMut;
use mqttbytes::QoS;
use mqttbytes::v4::{self, ConnAck, ConnectReturnCode, Packet, PubAck, Publish};

use super::{Client, SocketCommand, SocketId};

pub fn random(bytes: &mut [u8]) {
    thread_local!(static RANDOM: RefCell<fastrand::Rng> = const { RefCell::new(fastrand::Rng::with_seed(7)) });
    RANDOM.with_borrow_mut(|random| random.fill(bytes));
}

#[derive(Default)]
struct TestSocket {
    address: String,
    is_closed: bool,
    topics: Vec<String>,
    incoming: BytesMut,
}

#[derive(Default)]
pub struct TestBrokers {
    /// Addresses that refuse connections.
    pub down: Vec<String>,
    /// Addresses that take messages and pass none on.
    pub silent: Vec<String>,
    /// Every address that anyone has tried.
    pub contacted: Vec<String>,
    /// Every topic and message that has been published.
    pub seen: Vec<(String, Vec<u8>)>,
    retained: BTreeMap<(String, String), Vec<u8>>,
    sockets: Vec<TestSocket>,
}

impl TestBrokers {
    /// It stays down until it is taken off [`TestBrokers::down`], and forgets what it retained.
    pub fn kill(&mut self, address: &str) {
        self.down.push(address.into());
        self.retained.retain(|key, _| key.0 != address);
        self.sockets.iter_mut().for_each(|socket| socket.is_closed |= socket.address == address);
    }

    pub fn open_sockets(&self) -> usize {
        self.sockets.iter().filter(|socket| !socket.is_closed).count()
    }

    pub fn publish(&mut self, address: &str, topic: &str, message: &[u8]) {
        for socket in self.sockets.iter_mut().filter(|socket| socket.address == address) {
            if socket.topics.iter().any(|own| topic.starts_with(own)) {
                Publish::new(topic, QoS::AtMostOnce, message).write(&mut socket.incoming).unwrap();
            }
        }
    }

    fn serve(&mut self, index: usize, bytes: &[u8]) {
        let socket = &mut self.sockets[index];
        let (address, reply) = (socket.address.clone(), &mut socket.incoming);
        match v4::read(&mut bytes.into(), usize::MAX).unwrap() {
            _ if socket.is_closed => {}
            Packet::Connect(_) => {
                ConnAck::new(ConnectReturnCode::Success, false).write(reply).unwrap();
            }
            Packet::Subscribe(packet) => {
                let start = packet.filters[0].path.trim_end_matches('+');
                reply.extend([0x90, 3, 0, 1, 0]);
                for ((kept_at, topic), message) in &self.retained {
                    if *kept_at == address && topic.starts_with(start) {
                        Publish::new(topic, QoS::AtMostOnce, &message[..]).write(reply).unwrap();
                    }
                }
                socket.topics.push(start.into());
            }
            Packet::Unsubscribe(packet) => {
                reply.extend([0xB0, 2, 0, 1]);
                socket.topics.retain(|own| !packet.topics[0].starts_with(own));
            }
            Packet::Publish(Publish { retain, pkid, topic, payload, .. }) => {
                self.seen.push((topic.clone(), payload.to_vec()));
                if retain {
                    PubAck::new(pkid).write(reply).unwrap();
                }
                if !self.silent.contains(&address) {
                    self.publish(&address, &topic, &payload);
                    self.retained.extend(retain.then(|| ((address, topic), payload.into())));
                }
            }
            Packet::PingReq => reply.extend([0xD0, 0]),
            _ => socket.is_closed = true,
        }
    }
}

/// A client, with its sockets.
pub struct TestDevice {
    pub brokers: Rc<RefCell<TestBrokers>>,
    /// In a tunnel nothing gets through, and no socket reports an error.
    pub is_in_tunnel: bool,
    client: Client,
    sockets: Vec<(SocketId, usize)>,
    requests: Vec<String>,
}

impl Default for TestDevice {
    fn default() -> TestDevice {
        TestDevice::on(&Rc::default())
    }
}

impl Drop for TestDevice {
    fn drop(&mut self) {
        let mut brokers = self.brokers.borrow_mut();
        self.sockets.iter().for_each(|&(_, index)| brokers.sockets[index].is_closed = true);
    }
}

impl TestDevice {
    pub fn on(brokers: &Rc<RefCell<TestBrokers>>) -> TestDevice {
        TestDevice {
            brokers: Rc::clone(brokers),
            is_in_tunnel: false,
            client: Client::new(random),
            sockets: Vec::new(),
            requests: Vec::new(),
        }
    }

    pub fn request(&mut self, text: String) {
        self.requests.push(text);
    }

    /// Does all that can be done now, and returns the reports.
    pub fn run(&mut self, now: f64) -> Vec<String> {
        let (client, mut brokers) = (&mut self.client, self.brokers.borrow_mut());
        let requests = self.requests.drain(..).flat_map(|text| client.request(&text, now));
        let mut commands: VecDeque<SocketCommand> = requests.collect();
        commands.extend(client.tick(now));
        let mut reports = Vec::new();
        loop {
            for &(id, index) in self.sockets.iter().filter(|_| !self.is_in_tunnel) {
                let socket = &mut brokers.sockets[index];
                if socket.is_closed {
                    commands.extend(client.closed(id, now));
                }
                // A WebSocket may bring the bytes in pieces.
                for piece in socket.incoming.split().chunks(333) {
                    commands.extend(client.received(id, piece, now));
                }
            }
            let index_of = |id| self.sockets.iter().find(|own| own.0 == id).map(|own| own.1);
            match commands.pop_front() {
                None => return reports,
                Some(SocketCommand::Report(text)) => reports.push(text),
                Some(SocketCommand::Open(..) | SocketCommand::Send(..)) if self.is_in_tunnel => {}
                Some(SocketCommand::Open(id, address)) => {
                    brokers.contacted.push(address.clone());
                    let is_closed = brokers.down.contains(&address);
                    self.sockets.push((id, brokers.sockets.len()));
                    brokers.sockets.push(TestSocket {
                        address,
                        is_closed,
                        ..TestSocket::default()
                    });
                    commands.extend(client.opened(id, now));
                }
                Some(SocketCommand::Send(id, bytes)) => {
                    index_of(id).into_iter().for_each(|index| brokers.serve(index, &bytes));
                }
                Some(SocketCommand::Close(id)) => {
                    index_of(id).into_iter().for_each(|at| brokers.sockets[at].is_closed = true);
                    self.sockets.retain(|own| own.0 != id);
                }
            }
        }
    }
}
