//! Many players at once on one relay, each with the app's own client and a socket of its own.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpStream};
use std::time::{Instant, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow, ensure};
use merels::net::addresses::Relays;
use merels::net::messages::{
    Channel, LobbyNews, Membership, NetRequest, News, Pairing, Report, SeatKey, Seek,
};
use merels::net::{Client, SocketCommand, SocketId, Time};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use crate::arguments::Arguments;

const TURNS: u32 = 20;
/// A seat thinks for at most this many seconds, which is far quicker than people play.
const LONGEST_THOUGHT: f64 = 4.0;
const PATIENCE: f64 = 180.0;
/// This many spaces make a state as long as one in the middle of a game.
const FILLER: usize = 250;

/// The relay, and what has passed through it.
struct Bench {
    address: SocketAddr,
    relays: Relays,
    started: Instant,
    bytes: usize,
    events: usize,
}

impl Bench {
    /// Also returns the number that follows the relay's address.
    fn new(arguments: &[String]) -> Result<(Bench, usize)> {
        let words = Arguments::parse(arguments, &["ADDRESS", "COUNT"], &[])?.words;
        let address: SocketAddr = words[0].parse()?;
        let relays = Relays::parse(&format!("ws://{address}")).map_err(|bad| anyhow!("{bad:?}"))?;
        Ok((
            Bench { address, relays, started: Instant::now(), bytes: 0, events: 0 },
            words[1].parse()?,
        ))
    }

    fn time(&self) -> Time {
        let wall = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
        Time { steady: self.started.elapsed().as_secs_f64(), wall }
    }
}

struct Device {
    client: Client,
    socket: Option<(SocketId, WebSocket<TcpStream>)>,
}

impl Device {
    fn new() -> Device {
        Device { client: Client::new(fastrand::fill), socket: None }
    }

    /// Gives the client `request` and all that has come, and returns its reports.
    fn step(&mut self, request: Option<NetRequest>, bench: &mut Bench) -> Result<Vec<Report>> {
        let (client, time) = (&mut self.client, bench.time());
        let mut commands = match request {
            Some(request) => client.request(&request.to_text(), time),
            None => client.tick(time),
        };
        while let Some((id, socket)) = &mut self.socket {
            match socket.read() {
                Ok(message) => {
                    bench.bytes += message.len();
                    commands.extend(client.received(*id, message.to_text()?, time));
                }
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    break;
                }
                Err(error) => return Err(error).context("the relay has dropped a connection"),
            }
        }
        let mut reports = Vec::new();
        while !commands.is_empty() {
            for command in std::mem::take(&mut commands) {
                match command {
                    SocketCommand::Open(id, address) => {
                        self.socket = Some((id, connect(bench.address, &address)?));
                        commands.extend(client.opened(id, time));
                    }
                    SocketCommand::Send(_, text) => {
                        bench.bytes += text.len();
                        bench.events += usize::from(text.starts_with("[\"EVENT"));
                        self.socket.as_mut().map(|(_, socket)| socket.send(Message::text(text)));
                    }
                    SocketCommand::Close(_) => self.socket = None,
                    SocketCommand::Report(text) => reports.extend(Report::parse(&text)),
                }
            }
        }
        Ok(reports)
    }
}

fn connect(relay: SocketAddr, address: &str) -> Result<WebSocket<TcpStream>> {
    let stream = TcpStream::connect(relay).context("try `ulimit -n 8192` first")?;
    stream.set_nodelay(true)?;
    let small = Some(WebSocketConfig::default().read_buffer_size(4096));
    let (socket, _) = tungstenite::client::client_with_config(address, stream, small)?;
    socket.get_ref().set_nonblocking(true)?;
    Ok(socket)
}

fn print_quantiles(what: &str, mut seconds: Vec<f64>) {
    seconds.sort_by(f64::total_cmp);
    let at = |share: f64| {
        seconds.get((share * seconds.len() as f64) as usize).map_or(0.0, |it| it * 1e3)
    };
    println!("{what}: median {:.0} ms, 99th percentile {:.0} ms", at(0.5), at(0.99));
}

struct Seat {
    device: Device,
    channel: Channel,
    membership: Membership,
    /// Side 0 plays first.
    side: u32,
    /// How many turns it knows of, and when the last was played.
    turns: (u32, f64),
    moves_at: f64,
}

impl Seat {
    /// Returns how long a turn took to come, if one has.
    fn step(&mut self, bench: &mut Bench) -> Result<Option<f64>> {
        let (now, old) = (bench.time().steady, self.membership.state.clone());
        if self.turns.0 < TURNS && self.turns.0 % 2 == self.side && now >= self.moves_at {
            self.turns = (self.turns.0 + 1, now);
            self.membership.acts += 1;
        }
        self.membership.state = format!("{} {} {:FILLER$}", self.turns.0, self.turns.1, "");
        let request = (self.membership.state != old)
            .then(|| NetRequest::Join(self.channel, self.membership.clone()));
        let mut delay = None;
        for report in self.device.step(request, bench)? {
            let Report::News(_, News::Heard(signer, _, state)) = report else { continue };
            let figures: Vec<f64> = state.split(' ').flat_map(str::parse).collect();
            let (turns, played_at) = (figures[0] as u32, figures[1]);
            self.membership.friend = Some(signer);
            ensure!(turns <= self.turns.0 + 1, "a turn was skipped");
            if turns > self.turns.0 {
                delay = Some(bench.time().steady - played_at);
                (self.turns, self.moves_at) =
                    ((turns, played_at), now + LONGEST_THOUGHT * fastrand::f64());
            }
        }
        Ok(delay)
    }
}

pub fn games(arguments: &[String]) -> Result<()> {
    let (mut bench, games) = Bench::new(arguments)?;
    let seat = |number: usize| Seat {
        device: Device::new(),
        channel: Channel { secret: number as u128 / 2, round: 0 },
        membership: Membership {
            link_base: "merels://game".into(),
            is_delivered: true,
            ..Membership::listening(SeatKey([number as u128; 2]), bench.relays.clone())
        },
        side: number as u32 % 2,
        turns: (0, 0.0),
        // Play starts once all seats have had time to connect.
        moves_at: 10.0 + LONGEST_THOUGHT * fastrand::f64(),
    };
    let mut seats: Vec<Seat> = (0..2 * games).map(seat).collect();
    let (mut delays, turns) = (Vec::new(), games * TURNS as usize);
    while delays.len() < turns && bench.time().steady < PATIENCE {
        for seat in &mut seats {
            delays.extend(seat.step(&mut bench)?);
        }
    }
    let (arrived, Bench { bytes, events, .. }) = (delays.len(), bench);
    println!("{games} games: {arrived} of {turns} turns arrived, in {events} events");
    println!("{} bytes a turn at the relay", bytes / arrived.max(1));
    print_quantiles("A turn's way", delays);
    ensure!(arrived == turns, "turns were lost");
    Ok(())
}

/// All seekers come at the same moment, to an empty lobby.
pub fn lobby(arguments: &[String]) -> Result<()> {
    let (mut bench, count) = Bench::new(arguments)?;
    let mut seekers: Vec<_> = (0..count).map(|_| (Device::new(), Vec::<Pairing>::new())).collect();
    let (mut waits, mut is_first) = (Vec::new(), true);
    // The run goes on after the last pairing, so that a second one would be seen.
    while bench.time().steady < 20.0 {
        for (number, (device, pairings)) in seekers.iter_mut().enumerate() {
            let seek = || Seek {
                number: 0,
                key: SeatKey([number as u128; 2]),
                relays: bench.relays.clone(),
                terms: "300+5 nine".into(),
                blocked: Vec::new(),
            };
            for report in device.step(is_first.then(seek).map(NetRequest::Seek), &mut bench)? {
                if let Report::Lobby(_, LobbyNews::Paired(pairing)) = report {
                    pairings.push(pairing);
                    waits.push(bench.time().steady);
                }
            }
        }
        is_first = false;
    }
    let all: Vec<&Pairing> = seekers.iter().flat_map(|seeker| &seeker.1).collect();
    let is_whole = |own: &&&Pairing| {
        let sharing: Vec<_> = all.iter().filter(|other| other.channel == own.channel).collect();
        matches!(sharing[..], [first, second] if first.is_host != second.is_host)
    };
    let (whole, twice) =
        (all.iter().filter(is_whole).count(), seekers.iter().filter(|it| it.1.len() > 1).count());
    let soon = waits.iter().filter(|&&wait| wait <= 5.0).count();
    println!(
        "{count} seekers: {whole} paired, {soon} within 5 s, {twice} twice, in {} events",
        bench.events
    );
    print_quantiles("From the seek to the pairing", waits);
    ensure!(twice == 0 && whole == all.len(), "a pairing is not whole");
    Ok(())
}
