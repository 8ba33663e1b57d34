//! All of a device's games, seeks and relays. The platform gives it what happens, with the time,
//! and carries out the [`SocketCommand`]s that it returns.

use nanoserde::DeJson;

use super::addresses::Relays;
use super::crypto::Random;
use super::link;
use super::lobby::Lobby;
use super::messages::{NetRequest, News, Report};
use super::relay::{Incoming, Interests, Relay, SocketCommand, SocketId, Time};
use super::room::Room;

pub struct Client {
    random: Random,
    rooms: Vec<Room>,
    /// All but the last have ended, and only have to say so.
    lobbies: Vec<Lobby>,
    relays: Vec<Relay>,
    sockets: SocketId,
    is_resting: bool,
}

impl Client {
    pub fn new(random: Random) -> Client {
        let (rooms, lobbies, relays) = Default::default();
        Client { random, rooms, lobbies, relays, sockets: 0, is_resting: false }
    }

    /// Whether it needs [`Client::tick`], about once a second.
    pub fn is_busy(&self) -> bool {
        !self.relays.is_empty()
    }

    /// Carries out the [`NetRequest`] in `text`.
    pub fn request(&mut self, text: &str, time: Time) -> Vec<SocketCommand> {
        let Client { rooms, lobbies, relays, random, .. } = self;
        match NetRequest::deserialize_json(text).ok() {
            Some(NetRequest::Join(channel, membership)) => {
                let index = rooms.iter().position(|room| room.channel == channel);
                let index = index.unwrap_or_else(|| {
                    rooms.push(Room::new(channel, &membership, *random));
                    rooms.len() - 1
                });
                rooms[index].update(membership, time.steady);
            }
            Some(NetRequest::Leave(channel)) => rooms
                .extract_if(.., |room| room.channel == channel)
                .for_each(|mut room| room.leave(relays, time)),
            Some(NetRequest::Seek(seek)) => {
                lobbies.iter_mut().for_each(|lobby| lobby.end(relays, time));
                lobbies.push(Lobby::new(seek, *random));
            }
            Some(NetRequest::StopSeeking) => lobbies.iter_mut().for_each(|it| it.end(relays, time)),
            Some(NetRequest::Open(fragment)) => {
                let opened = link::read(&fragment).map(|(channel, signer, state)| {
                    Report::News(channel, News::Opened(signer, state))
                });
                return vec![SocketCommand::Report(opened.unwrap_or(Report::BadLink).to_text())];
            }
            None => {}
        }
        self.tick(time)
    }

    /// A resting client closes its sockets. It rests while the app is in the background.
    pub fn set_resting(&mut self, is_resting: bool, time: Time) -> Vec<SocketCommand> {
        self.is_resting = is_resting;
        if is_resting {
            self.rooms.iter_mut().for_each(|room| room.leave(&mut self.relays, time));
            self.lobbies.iter_mut().for_each(|lobby| lobby.step_out(&mut self.relays, time));
        }
        self.tick(time)
    }

    pub fn opened(&mut self, socket: SocketId, time: Time) -> Vec<SocketCommand> {
        relay_on(&mut self.relays, socket).into_iter().for_each(Relay::note_opened);
        self.tick(time)
    }

    pub fn received(&mut self, socket: SocketId, text: &str, time: Time) -> Vec<SocketCommand> {
        let Client { rooms, lobbies, relays, .. } = self;
        let Some(relay) = relay_on(relays, socket) else { return Vec::new() };
        match relay.receive(text, time.steady) {
            Some(Incoming::Event(event, is_live)) => {
                rooms.iter_mut().for_each(|room| room.receive(relay, &event, is_live, time));
                lobbies.iter_mut().for_each(|lobby| lobby.receive(relay, &event, is_live, time));
            }
            Some(Incoming::Answer(id, is_accepted)) => {
                rooms.iter_mut().for_each(|it| it.note_answer(&relay.address, &id, is_accepted));
                lobbies.iter_mut().for_each(|it| it.note_answer(&relay.address, &id, is_accepted));
            }
            None => {}
        }
        // Stored events come in a row, and nothing should be decided before the last of them.
        if relay.is_loading() { Vec::new() } else { self.tick(time) }
    }

    /// The socket has closed, or could not be opened.
    pub fn closed(&mut self, socket: SocketId, time: Time) -> Vec<SocketCommand> {
        relay_on(&mut self.relays, socket).into_iter().for_each(|relay| relay.fail(time.steady));
        self.tick(time)
    }

    pub fn tick(&mut self, time: Time) -> Vec<SocketCommand> {
        self.lobbies.retain(|lobby| !lobby.is_done(time.steady));
        let mut commands = self.connect(time.steady);
        let Client { rooms, lobbies, relays, .. } = self;
        let mut report = |report: Report| commands.push(SocketCommand::Report(report.to_text()));
        for room in rooms {
            room.settle(relays, time);
            room.news.drain(..).for_each(|news| report(Report::News(room.channel, news)));
        }
        for lobby in lobbies {
            lobby.settle(relays, time);
            lobby.news.drain(..).for_each(|news| report(Report::Lobby(lobby.seek.number, news)));
        }
        relays.iter_mut().for_each(|relay| commands.append(&mut relay.commands));
        commands
    }

    /// Keeps a connection to each relay that a game or a seek names, and to no other.
    fn connect(&mut self, now: f64) -> Vec<SocketCommand> {
        let Client { rooms, lobbies, relays, sockets, is_resting, .. } = self;
        let lists = rooms
            .iter()
            .map(|it| &it.membership.relays)
            .chain(lobbies.iter().map(|it| &it.seek.relays));
        let wanted: Vec<&str> =
            lists.flat_map(Relays::addresses).filter(|_| !*is_resting).collect();
        let mut commands = Vec::new();
        for mut unused in relays.extract_if(.., |relay| !wanted.contains(&&*relay.address)) {
            unused.disconnect();
            commands.append(&mut unused.commands);
        }
        for address in wanted {
            if relays.iter().all(|relay| relay.address != address) {
                relays.push(Relay::new(address));
            }
        }
        let has_others = relays.iter().any(Relay::is_listening);
        for relay in relays {
            let names = |list: &Relays| list.addresses().any(|address| address == relay.address);
            let interests = Interests {
                games: rooms
                    .iter()
                    .filter(|it| names(&it.membership.relays))
                    .map(Room::interest)
                    .collect(),
                lobby_tags: lobbies
                    .iter()
                    .filter(|it| names(&it.seek.relays))
                    .flat_map(Lobby::tags)
                    .collect(),
            };
            relay.tick(interests, has_others, now, sockets);
        }
        commands
    }
}

fn relay_on(relays: &mut [Relay], socket: SocketId) -> Option<&mut Relay> {
    relays.iter_mut().find(|relay| relay.socket == Some(socket))
}
