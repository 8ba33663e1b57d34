//! Many games at once on one broker, each seat with the app's own client and a socket of its own.

use std::io::ErrorKind;
use std::net::{SocketAddr, TcpStream};
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use merels::net::addresses::Brokers;
use merels::net::messages::{Channel, Membership, NetRequest, News, Report, SeatKey};
use merels::net::{Client, SocketCommand, SocketId};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

use crate::arguments::Arguments;

const TURNS: usize = 20;
/// A seat thinks for at most this many seconds, which is far quicker than people play.
const LONGEST_THOUGHT: f64 = 4.0;
const PATIENCE: f64 = 180.0;
/// This many spaces make a state as long as one in the middle of a game.
const FILLER: usize = 250;

struct Seat {
    client: Client,
    socket: Option<(SocketId, WebSocket<TcpStream>)>,
    channel: Channel,
    membership: Membership,
    /// Side 0 plays first.
    side: usize,
    /// How many turns it knows of.
    turns: usize,
    moves_at: f64,
}

#[derive(Default)]
struct Tally {
    /// How many seconds each turn took to arrive.
    delays: Vec<f64>,
    bytes: usize,
    connections: usize,
}

impl Seat {
    /// Sends a state, which holds the number of turns and the time of the last.
    fn say(&mut self, played_at: f64, now: f64) -> Vec<SocketCommand> {
        self.membership.state = format!("{} {played_at} {:FILLER$}", self.turns, "");
        self.client.request(&NetRequest::Join(self.channel, self.membership.clone()).to_text(), now)
    }

    fn step(&mut self, broker: SocketAddr, now: f64, tally: &mut Tally) -> Result<()> {
        let mut commands = self.client.tick(now);
        if self.membership.state.is_empty() {
            commands = self.say(now, now);
        } else if self.turns < TURNS && self.turns % 2 == self.side && now >= self.moves_at {
            self.turns += 1;
            commands.extend(self.say(now, now));
        }
        while let Some((id, socket)) = &mut self.socket {
            match socket.read() {
                Ok(message) => {
                    tally.bytes += message.len();
                    commands.extend(self.client.received(*id, &message.into_data(), now));
                }
                Err(tungstenite::Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                    break;
                }
                Err(_) => {
                    commands.extend(self.client.closed(*id, now));
                    break;
                }
            }
        }
        while !commands.is_empty() {
            for command in std::mem::take(&mut commands) {
                commands.extend(self.carry_out(command, broker, now, tally)?);
            }
        }
        Ok(())
    }

    fn carry_out(
        &mut self,
        command: SocketCommand,
        broker: SocketAddr,
        now: f64,
        tally: &mut Tally,
    ) -> Result<Vec<SocketCommand>> {
        match command {
            SocketCommand::Open(id, address) => {
                let stream = TcpStream::connect(broker).context("try `ulimit -n 8192` first")?;
                stream.set_nodelay(true)?;
                let request = ClientRequestBuilder::new(address.parse()?).with_sub_protocol("mqtt");
                let small = Some(WebSocketConfig::default().read_buffer_size(4096));
                let (socket, _) = tungstenite::client::client_with_config(request, stream, small)?;
                socket.get_ref().set_nonblocking(true)?;
                (self.socket, tally.connections) = (Some((id, socket)), tally.connections + 1);
                return Ok(self.client.opened(id, now));
            }
            SocketCommand::Send(_, bytes) => {
                tally.bytes += bytes.len();
                self.socket.as_mut().map(|(_, socket)| socket.send(Message::binary(bytes)));
            }
            SocketCommand::Close(_) => self.socket = None,
            SocketCommand::Report(text) => {
                if let Some(Report::News(_, News::Heard(signer, state))) = Report::parse(&text) {
                    let figures: Vec<f64> = state.split(' ').flat_map(str::parse).collect();
                    let (turns, played_at) = (figures[0] as usize, figures[1]);
                    self.membership.friend = Some(signer);
                    ensure!(turns <= self.turns + 1, "a turn was skipped");
                    if turns > self.turns {
                        tally.delays.push(now - played_at);
                        (self.turns, self.moves_at) =
                            (turns, now + LONGEST_THOUGHT * fastrand::f64());
                        return Ok(self.say(played_at, now));
                    }
                }
            }
        }
        Ok(Vec::new())
    }
}

pub fn run(arguments: &[String]) -> Result<()> {
    let words = Arguments::parse(arguments, &["ADDRESS", "GAMES"], &[])?.words;
    let (broker, games): (SocketAddr, usize) = (words[0].parse()?, words[1].parse()?);
    let brokers =
        Brokers::parse(&format!("ws://{broker}/mqtt")).map_err(|bad| anyhow!("{bad:?}"))?;
    let seat = |number: usize| Seat {
        client: Client::new(fastrand::fill),
        socket: None,
        channel: Channel { secret: number as u128 / 2, round: 0 },
        membership: Membership {
            key: SeatKey([number as u128; 2]),
            friend: None,
            is_invitation: false,
            brokers: brokers.clone(),
            link_base: "merels://game".into(),
            state: String::new(),
        },
        side: number % 2,
        turns: 0,
        // Play starts once all seats have had time to connect.
        moves_at: 10.0 + LONGEST_THOUGHT * fastrand::f64(),
    };
    let mut seats: Vec<Seat> = (0..2 * games).map(seat).collect();
    let (started, mut tally) = (Instant::now(), Tally::default());
    let now = || started.elapsed().as_secs_f64();
    while tally.delays.len() < games * TURNS && now() < PATIENCE {
        seats.iter_mut().try_for_each(|seat| seat.step(broker, now(), &mut tally))?;
    }
    let Tally { mut delays, bytes, connections } = tally;
    delays.sort_by(f64::total_cmp);
    let (arrived, lost) = (delays.len(), games * TURNS - delays.len());
    let quantile =
        |share: f64| delays.get((share * arrived as f64) as usize).map_or(0.0, |s| s * 1e3);
    println!("{games} games, {connections} connections, {:.0} s", now());
    println!(
        "{arrived} turns arrived, {lost} did not; {} bytes a turn at the broker",
        bytes / arrived.max(1)
    );
    println!(
        "A turn's way: median {:.0} ms, 99th percentile {:.0} ms",
        quantile(0.5),
        quantile(0.99)
    );
    ensure!(lost == 0, "turns were lost");
    Ok(())
}
