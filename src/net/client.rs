//! All of a device's games and brokers. The platform gives it what happens, with the time in
//! seconds on a clock that never runs backwards, and carries out the [`SocketCommand`]s that it returns.

use nanoserde::DeJson;

use super::broker::{Broker, Incoming, SocketCommand, SocketId};
use super::crypto::{Random, random_bytes};
use super::link;
use super::messages::{NetRequest, News, Report};
use super::room::{Room, state_in};

pub struct Client {
    random: Random,
    rooms: Vec<Room>,
    brokers: Vec<Broker>,
    sockets: SocketId,
    is_resting: bool,
}

impl Client {
    pub fn new(random: Random) -> Client {
        Client { random, rooms: Vec::new(), brokers: Vec::new(), sockets: 0, is_resting: false }
    }

    /// Whether it needs [`Client::tick`], about once a second.
    pub fn is_busy(&self) -> bool {
        !self.brokers.is_empty()
    }

    /// Carries out the [`NetRequest`] in `text`.
    pub fn request(&mut self, text: &str, now: f64) -> Vec<SocketCommand> {
        let Client { rooms, brokers, random, .. } = self;
        match NetRequest::deserialize_json(text).ok() {
            Some(NetRequest::Join(channel, membership)) => {
                let index = rooms.iter().position(|room| room.channel == channel);
                let index = index.unwrap_or_else(|| {
                    rooms.push(Room::new(channel, &membership, *random));
                    rooms.len() - 1
                });
                rooms[index].update(membership, brokers, now);
            }
            Some(NetRequest::Leave(channel)) => rooms
                .extract_if(.., |room| room.channel == channel)
                .for_each(|mut room| room.leave(brokers, now)),
            Some(NetRequest::Open(fragment)) => {
                let opened = link::read(&fragment).and_then(|(channel, signer, body)| {
                    Some(Report::News(channel, News::Opened(signer, state_in(&body)?)))
                });
                return vec![SocketCommand::Report(opened.unwrap_or(Report::BadLink).to_text())];
            }
            None => {}
        }
        self.tick(now)
    }

    /// A resting client closes its sockets. It rests while the app is in the background.
    pub fn set_resting(&mut self, is_resting: bool, now: f64) -> Vec<SocketCommand> {
        self.is_resting = is_resting;
        if is_resting {
            self.rooms.iter_mut().for_each(|room| room.leave(&mut self.brokers, now));
        }
        self.tick(now)
    }

    pub fn opened(&mut self, socket: SocketId, now: f64) -> Vec<SocketCommand> {
        // Each connection gets a new id, so that a broker cannot recognise the device by it.
        let id = format!("merels{:016x}", u64::from_be_bytes(random_bytes(self.random)));
        if let Some(index) = self.broker_on(socket) {
            self.brokers[index].greet(id, now);
        }
        self.tick(now)
    }

    pub fn received(&mut self, socket: SocketId, bytes: &[u8], now: f64) -> Vec<SocketCommand> {
        let Some(index) = self.broker_on(socket) else { return Vec::new() };
        let Client { rooms, brokers, .. } = self;
        let address = brokers[index].address.clone();
        for incoming in brokers[index].receive(bytes, now) {
            for room in &mut *rooms {
                match &incoming {
                    Incoming::Connected => room.settle(brokers, now),
                    Incoming::Taken(number) => room.taken(&address, *number),
                    Incoming::Message(topic, message) if topic.starts_with(&room.keys.topic) => {
                        room.receive(&address, message, brokers, now);
                    }
                    Incoming::Message(..) => {}
                }
            }
        }
        self.tick(now)
    }

    /// The socket has closed, or could not be opened.
    pub fn closed(&mut self, socket: SocketId, now: f64) -> Vec<SocketCommand> {
        if let Some(index) = self.broker_on(socket) {
            self.brokers[index].fail(now);
        }
        self.tick(now)
    }

    pub fn tick(&mut self, now: f64) -> Vec<SocketCommand> {
        let Client { rooms, brokers, sockets, is_resting, .. } = self;
        let wanted = || rooms.iter().flat_map(Room::addresses).filter(|_| !*is_resting);
        let mut commands = Vec::new();
        let is_unused = |broker: &mut Broker| wanted().all(|address| address != broker.address);
        for mut unused in brokers.extract_if(.., is_unused) {
            unused.disconnect(now);
            commands.append(&mut unused.commands);
        }
        for address in wanted() {
            if brokers.iter().all(|broker| broker.address != address) {
                brokers.push(Broker::new(address, now));
            }
        }
        brokers.iter_mut().for_each(|broker| broker.tick(now, sockets));
        for room in rooms {
            room.settle(brokers, now);
            let reports = room.news.drain(..).map(|news| Report::News(room.channel, news));
            commands.extend(reports.map(|report| SocketCommand::Report(report.to_text())));
        }
        brokers.iter_mut().for_each(|broker| commands.append(&mut broker.commands));
        commands
    }

    fn broker_on(&self, socket: SocketId) -> Option<usize> {
        self.brokers.iter().position(|broker| broker.socket == Some(socket))
    }
}
