//! One MQTT connection, which is made again whenever it fails.

use bytes::{Buf, BytesMut};
use mqttbytes::v4::{self, Connect, ConnectReturnCode, Packet, Publish, Subscribe, Unsubscribe};
use mqttbytes::{Error, QoS};

use super::messages::{BrokerStatus, LARGEST_STATE};

/// Larger packets are skipped unread.
const LARGEST_PACKET: usize = LARGEST_STATE + 1024;

// These times are in seconds. The first is long, since a browser may run a hidden tab's timers
// only once a minute.
const KEEP_ALIVE: u16 = 120;
const IDLE_PING: f64 = 25.0;
const PATIENCE: f64 = 10.0;
const LONGEST_WAIT: f64 = 15.0;

const PING_PACKET: [u8; 2] = [0xC0, 0];
const DISCONNECT_PACKET: [u8; 2] = [0xE0, 0];

/// A client never uses the same id for two sockets.
pub type SocketId = u32;

/// What the platform must do.
#[derive(Clone, Debug, PartialEq)]
pub enum SocketCommand {
    /// Open a WebSocket to this address, with the subprotocol `mqtt`.
    Open(SocketId, String),
    Send(SocketId, Vec<u8>),
    Close(SocketId),
    /// Give the app this [`Report`](super::messages::Report).
    Report(String),
}

pub enum Incoming {
    Connected,
    /// A message has come, with this topic and payload.
    Message(String, bytes::Bytes),
    /// The broker has taken the message with this number.
    Taken(u16),
}

#[derive(Default)]
pub struct Broker {
    pub address: String,
    pub socket: Option<SocketId>,
    pub connection: BrokerStatus,
    pub commands: Vec<SocketCommand>,
    unread: BytesMut,
    /// How many bytes of an oversized packet are still to come.
    to_skip: usize,
    packet_number: u16,
    /// When the socket was opened. Without a socket, it is the time of the next attempt.
    opened: f64,
    last_sent: f64,
    awaits_since: Option<f64>,
    /// How long to wait after the next failure before connecting again.
    wait: f64,
}

impl Broker {
    pub fn new(address: &str, now: f64) -> Broker {
        Broker {
            address: address.into(),
            opened: now,
            last_sent: now,
            wait: 1.0,
            ..Broker::default()
        }
    }

    pub fn is_online(&self) -> bool {
        self.connection == BrokerStatus::Online
    }

    pub fn tick(&mut self, now: f64, sockets: &mut SocketId) {
        if self.awaits_since.is_some_and(|since| now - since > PATIENCE) {
            self.fail(now);
        } else if self.socket.is_none() && now >= self.opened {
            *sockets += 1;
            (self.socket, self.opened, self.awaits_since) = (Some(*sockets), now, Some(now));
            self.commands.push(SocketCommand::Open(*sockets, self.address.clone()));
        } else if self.is_online() && now - self.last_sent > IDLE_PING {
            self.send(PING_PACKET.into(), now);
        }
    }

    /// Starts the MQTT session, once the socket is open.
    pub fn greet(&mut self, client_id: String, now: f64) {
        let connect = Connect { keep_alive: KEEP_ALIVE, ..Connect::new(client_id) };
        self.write(|bytes| connect.write(bytes), now);
    }

    pub fn fail(&mut self, now: f64) {
        self.commands.extend(self.socket.take().map(SocketCommand::Close));
        if self.is_online() && now - self.opened > PATIENCE {
            self.wait = 1.0;
        }
        (self.connection, self.awaits_since) = (BrokerStatus::Offline, None);
        (self.unread, self.to_skip) = (BytesMut::new(), 0);
        self.opened = now + self.wait;
        self.wait = (2.0 * self.wait).min(LONGEST_WAIT);
    }

    pub fn disconnect(&mut self, now: f64) {
        if self.is_online() {
            self.send(DISCONNECT_PACKET.into(), now);
        }
        self.commands.extend(self.socket.take().map(SocketCommand::Close));
    }

    /// Takes bytes from the socket, which may end in the middle of a packet.
    pub fn receive(&mut self, bytes: &[u8], now: f64) -> Vec<Incoming> {
        self.awaits_since = self.awaits_since.filter(|_| !self.is_online());
        self.unread.extend_from_slice(bytes);
        let mut incoming = Vec::new();
        while self.socket.is_some() {
            let skipped = self.to_skip.min(self.unread.len());
            self.unread.advance(skipped);
            self.to_skip -= skipped;
            match self.next_packet() {
                Ok(Some(Packet::ConnAck(ack))) if ack.code == ConnectReturnCode::Success => {
                    incoming.extend((!self.is_online()).then_some(Incoming::Connected));
                    (self.connection, self.awaits_since) = (BrokerStatus::Online, None);
                }
                Ok(Some(Packet::Publish(message))) => {
                    incoming.push(Incoming::Message(message.topic, message.payload));
                }
                Ok(Some(Packet::PubAck(ack))) => incoming.push(Incoming::Taken(ack.pkid)),
                Ok(None) => {}
                Err(Error::InsufficientBytes(_)) => break,
                Ok(Some(_)) | Err(_) => self.fail(now),
            }
        }
        incoming
    }

    /// Returns `None` for a packet that is skipped.
    fn next_packet(&mut self) -> Result<Option<Packet>, Error> {
        // The packet types 2 to 4 are CONNACK, PUBLISH and PUBACK.
        let is_wanted = self.unread.first().is_some_and(|first| (2..=4).contains(&(first >> 4)));
        match mqttbytes::check(self.unread.iter(), LARGEST_PACKET) {
            Ok(_) if is_wanted => return v4::read(&mut self.unread, LARGEST_PACKET).map(Some),
            Ok(header) => self.to_skip = header.frame_length(),
            // Anyone may write to a public broker's topics, so a huge packet must not disconnect us.
            Err(Error::PayloadSizeLimitExceeded(length)) => {
                let more_digits = self.unread[1..].iter().take_while(|&&digit| digit >= 0x80);
                self.to_skip = 2 + more_digits.count() + length;
            }
            Err(error) => return Err(error),
        }
        Ok(None)
    }

    pub fn subscribe(&mut self, topic: &str, now: f64) {
        let filter = Subscribe::new(format!("{topic}/+"), QoS::AtMostOnce);
        let packet = Subscribe { pkid: self.next_number(), ..filter };
        self.write(|bytes| packet.write(bytes), now);
    }

    pub fn unsubscribe(&mut self, topic: &str, now: f64) {
        let packet =
            Unsubscribe { pkid: self.next_number(), ..Unsubscribe::new(format!("{topic}/+")) };
        self.write(|bytes| packet.write(bytes), now);
    }

    /// The broker keeps a retained message for later subscribers, and says when it has taken it.
    /// Returns the message's number.
    pub fn publish(&mut self, topic: &str, payload: &[u8], retain: bool, now: f64) -> u16 {
        let (qos, pkid) =
            if retain { (QoS::AtLeastOnce, self.next_number()) } else { (QoS::AtMostOnce, 0) };
        let packet = Publish { retain, pkid, ..Publish::new(topic, qos, payload) };
        self.write(|bytes| packet.write(bytes), now);
        pkid
    }

    fn next_number(&mut self) -> u16 {
        self.packet_number = self.packet_number % u16::MAX + 1;
        self.packet_number
    }

    fn write(&mut self, packet: impl FnOnce(&mut BytesMut) -> Result<usize, Error>, now: f64) {
        let mut bytes = BytesMut::new();
        if packet(&mut bytes).is_ok() {
            self.send(bytes.into(), now);
        }
    }

    /// Everything that we send is answered or comes back, so silence means a dead socket.
    fn send(&mut self, bytes: Vec<u8>, now: f64) {
        if let Some(socket) = self.socket {
            self.last_sent = now;
            self.awaits_since.get_or_insert(now);
            self.commands.push(SocketCommand::Send(socket, bytes));
        }
    }
}
