//! All that one seat tells the other, and its text.

use super::log::{self, Entry};
use crate::game::clock::TimeControl;
use crate::game::players::is_name;
use crate::net::addresses::{PUBLIC_WORD, Relays};
use crate::net::messages::Signer;
use crate::rules::{Position, Rules, Side};

/// The protocol's version. Any change to these texts, to the merging or to which turns are legal
/// needs a new one.
const VERSION: u32 = 2;

/// The conditions of the game, as the invitation fixes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    /// The starting position, which includes the rules.
    pub start: Position,
    pub time: TimeControl,
    /// The side of the one who invites.
    pub host: Side,
    /// The list is empty for a game by links alone, and between strangers, who each use their own.
    pub relays: Relays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Greeting {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    BackSoon,
    Thanks,
}

impl Greeting {
    /// A greeting is sent as its index in this list.
    pub const ALL: [Greeting; 6] = {
        use Greeting::*;
        [Hello, GoodLuck, WellPlayed, Oops, BackSoon, Thanks]
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatState {
    pub terms: Terms,
    pub side: Side,
    /// Who has the other seat, once that is known.
    pub friend: Option<Signer>,
    pub name: String,
    /// How many greetings this seat has sent, and the last of them.
    pub greeting: (u32, Greeting),
    /// How many of the other seat's acts it has received.
    pub seen: usize,
    pub log: Vec<Entry>,
    /// In the offer of a rematch, this seat's log of the game before. The friend may lack its end.
    pub earlier: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

impl SeatState {
    pub fn new(terms: Terms, side: Side, friend: Option<Signer>, name: String) -> SeatState {
        let greeting = (0, Greeting::Hello);
        SeatState {
            terms,
            side,
            friend,
            name,
            greeting,
            seen: 0,
            log: Vec::new(),
            earlier: Vec::new(),
        }
    }

    /// A number that rises with all that the friend should hear of at once.
    pub fn acts(&self) -> u32 {
        (self.log.len() as u32 + u32::from(self.friend.is_some())).saturating_add(self.greeting.0)
    }

    pub fn to_text(&self) -> String {
        let SeatState { terms, side, friend, name, greeting: (count, last), seen, log, earlier } =
            self;
        let (rules, relays) = (*terms.start.rules(), terms.relays.text());
        let is_set_up = terms.start != Position::new(rules);
        let start = if is_set_up { terms.start.to_string() } else { String::new() };
        let time = terms.time.to_text();
        let [host, side, last] = [terms.host as u32, *side as u32, *last as u32];
        let (friend, log, earlier) =
            (Signer::text(*friend), log::to_text(log), log::to_text(earlier));
        format!(
            "{VERSION}\n{time} {host} {side} {seen} {count} {last} {friend}\n\
             {rules}\n{start}\n{relays}\n{name}\n{log}\n{earlier}"
        )
    }

    pub fn parse(text: &str) -> Result<SeatState, Unreadable> {
        let (version, rest) = text.split_once('\n').ok_or(Unreadable::Damaged)?;
        match version.parse() {
            Ok(1) => from_version_1(rest).and_then(|text| read(&text)).ok_or(Unreadable::Damaged),
            Ok(VERSION) => read(rest).ok_or(Unreadable::Damaged),
            Ok(version) if version > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

/// The first `N - 1` fields of `text`, and the rest.
fn fields<const N: usize>(text: &str, separator: char) -> Option<[&str; N]> {
    text.splitn(N, separator).collect::<Vec<_>>().try_into().ok()
}

/// Version 1 named MQTT brokers. The public ones become the public relays, and a game on any others
/// goes on by link.
fn from_version_1(text: &str) -> Option<String> {
    let [figures, rules, start, brokers, name, log] = fields(text, '\n')?;
    let relays = brokers.split(' ').find(|word| *word == PUBLIC_WORD).unwrap_or_default();
    Some([figures, rules, start, relays, name, log, ""].join("\n"))
}

fn read(text: &str) -> Option<SeatState> {
    let [figures, rules, start, relays, name, log, earlier] = fields(text, '\n')?;
    let [time, host, side, seen, count, last, friend] = fields(figures, ' ')?;
    let rules: Rules = rules.parse().ok()?;
    let side_of = |number: &str| Side::BOTH.get(number.parse::<usize>().ok()?).copied();
    let terms = Terms {
        start: match start {
            "" => Position::new(rules),
            _ => Position::from_text(rules, start).ok()?,
        },
        time: TimeControl::parse(time)?,
        host: side_of(host)?,
        relays: Relays::parse(relays).ok()?,
    };
    let state = SeatState {
        terms,
        side: side_of(side)?,
        friend: if friend.is_empty() { None } else { Some(Signer::parse(friend)?) },
        name: is_name(name).then(|| name.into())?,
        greeting: (count.parse().ok()?, *Greeting::ALL.get(last.parse::<usize>().ok()?)?),
        seen: seen.parse().ok()?,
        log: log::parse(log)?,
        earlier: log::parse(earlier)?,
    };
    state.log.last().is_none_or(|entry| entry.seen <= state.seen).then_some(state)
}
