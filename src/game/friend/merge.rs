//! The game that follows from the two seats' logs. Every turn is checked by the rules.

use super::log::{Act, Entry, Offer, Reach};
use super::seat_state::Terms;
use crate::game::clock::TimeControl;
use crate::rules::{Cause, Game, IllegalTurn, Outcome, Side, Turn};

/// Both seats' logs, indexed by side.
type Logs<'a> = [&'a [Entry]; 2];

/// An act that an honest device never sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Illegal(Turn, IllegalTurn),
    /// A turn, a claim or a loss on time came when this seat had no right to it.
    OutOfTurn,
}

/// The game that results from both logs. Arrays are indexed by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Merged {
    pub game: Game,
    /// How many entries of each log have been used. The rest wait for acts that they have seen.
    pub used: [usize; 2],
    /// The seconds that each side has, at the start of this turn.
    pub allowance: [f64; 2],
    /// Whether a seat has disputed the other's log, or both have claimed the game.
    pub is_disputed: bool,
    pub reach: [Reach; 2],
    /// Whether each side has seen the game begin, or go on after a claim.
    pub is_ready: [bool; 2],
    /// Whether both have played, and any clocks have run.
    pub has_started: bool,
    /// Whether a player removed the game before it had started.
    pub was_left: bool,
    /// Each side's last word on a rematch.
    pub wants_rematch: [Option<bool>; 2],
    /// The place in the log of each unanswered offer, indexed by side and then by kind.
    offers: [[Option<usize>; 2]; 2],
    has_played: [bool; 2],
    time: TimeControl,
}

/// If two acts are sent at the same time, the one with the higher number is applied first. So a
/// move wins over the acceptance of an offer, and a claim that stands wins over both.
fn precedence(logs: Logs, side: Side, place: usize) -> u8 {
    match logs[side as usize][place].act {
        Act::Claim if is_void_claim(logs, side, place) => 0,
        Act::Claim | Act::FinalClaim | Act::Reach(Reach::Removed) => 2,
        Act::Play(..) => 1,
        _ => 0,
    }
}

/// The other side's acts that crossed the entry at `place`, each with its own place.
fn crossing(logs: Logs<'_>, side: Side, place: usize) -> impl Iterator<Item = (usize, Act)> {
    let unseen = logs[!side as usize].iter().enumerate().skip(logs[side as usize][place].seen);
    unseen.take_while(move |(_, entry)| entry.seen <= place).map(|(at, entry)| (at, entry.act))
}

/// Whether a turn that was made in time crossed the entry at `place`.
fn is_outweighed(logs: Logs, side: Side, place: usize) -> bool {
    let first = crossing(logs, side, place).find(|it| matches!(it.1, Act::Play(..) | Act::Late));
    first.is_some_and(|(_, act)| act != Act::Late)
}

/// A claim is void if the other side had moved in time, or thought that its own claim had won.
fn is_void_claim(logs: Logs, side: Side, place: usize) -> bool {
    let is_mistaken = |(at, act)| act == Act::Claim && is_outweighed(logs, !side, at);
    logs[side as usize][place].act == Act::Claim
        && (is_outweighed(logs, side, place) || crossing(logs, side, place).any(is_mistaken))
}

impl Merged {
    pub fn new(terms: &Terms) -> Merged {
        Merged {
            game: Game::from_position(terms.start),
            used: [0; 2],
            allowance: [terms.time.limit().into(); 2],
            is_disputed: false,
            reach: Default::default(),
            is_ready: [false; 2],
            has_started: false,
            was_left: false,
            wants_rematch: [None; 2],
            offers: Default::default(),
            has_played: [false; 2],
            time: terms.time,
        }
    }

    pub fn of(terms: &Terms, logs: Logs) -> Result<Merged, Foul> {
        let mut merged = Merged::new(terms);
        merged.is_disputed = logs.iter().copied().flatten().any(|entry| entry.act == Act::Dispute);
        loop {
            let used = merged.used;
            let rank = |side: Side| {
                let log = logs[side as usize];
                let waiting = (used[side as usize]..log.len())
                    .take_while(|&place| log[place].seen <= used[!side as usize]);
                waiting.map(|place| precedence(logs, side, place)).max()
            };
            let side = match Side::BOTH.map(rank) {
                [None, None] => return Ok(merged),
                [white, black] if white >= black => Side::White,
                _ => Side::Black,
            };
            match merged.has_clocks() && is_void_claim(logs, side, used[side as usize]) {
                // The one who claimed may have left, so the clocks wait for both again.
                true => merged.is_ready = [false; 2],
                false => merged.apply(side, logs[side as usize][used[side as usize]])?,
            }
            merged.used[side as usize] += 1;
            merged.has_started |= merged.has_played == [true; 2]
                && (merged.time == TimeControl::Off || merged.is_timed());
        }
    }

    pub fn mover(&self) -> Option<Side> {
        self.game.outcome().is_none().then(|| self.game.position().side_to_move())
    }

    /// The clocks start once both have played and are ready, so nobody loses to a game that began
    /// without them.
    pub fn is_timed(&self) -> bool {
        self.has_clocks() && self.is_ready == [true; 2]
    }

    /// Games of protocol 1 were timed from here on, and their logs must still add up.
    fn has_clocks(&self) -> bool {
        self.time != TimeControl::Off && self.has_played == [true; 2]
    }

    pub fn is_asking(&self, side: Side, offer: Offer) -> bool {
        self.mover().is_some() && self.offers[side as usize][offer as usize].is_some()
    }

    /// How many turns remain after `side` takes back, or `None` if it has not played yet.
    pub fn turns_after_take_back(&self, side: Side) -> Option<usize> {
        let before_turns = &self.game.positions()[..self.game.turns().len()];
        before_turns.iter().rposition(|position| position.side_to_move() == side)
    }

    fn apply(&mut self, side: Side, Entry { act, seen }: Entry) -> Result<(), Foul> {
        let (own, other) = (side as usize, !side as usize);
        let Some(mover) = self.mover() else {
            let loses = self.game.outcome().is_some_and(|outcome| outcome.winner == Some(!side));
            self.is_disputed |= matches!(act, Act::Claim | Act::FinalClaim) && loses;
            if let Act::Rematch | Act::NoRematch = act {
                self.wants_rematch[own] = Some(act == Act::Rematch);
            }
            return Ok(());
        };
        let mut answer = |offer: Offer| {
            self.offers[other][offer as usize].take_if(|&mut place| place < seen).is_some()
        };
        match act {
            Act::Play(turn, tenths) if side == mover => {
                // Making a move declines the other side's offer of a draw.
                answer(Offer::Draw);
                self.game.try_play(turn).map_err(|reason| Foul::Illegal(turn, reason))?;
                self.offers.iter_mut().for_each(|offers| offers[Offer::TakeBack as usize] = None);
                if let TimeControl::PerGame { increment, .. } = self.time
                    && self.has_clocks()
                {
                    let left = (self.allowance[own] - f64::from(tenths) / 10.0).max(0.0);
                    self.allowance[own] = left + f64::from(increment);
                }
                self.has_played[own] = true;
            }
            Act::Ask(offer) => self.offers[own][offer as usize] = Some(self.used[own]),
            Act::Decline(offer) => _ = answer(offer),
            Act::Accept(offer) => {
                if answer(offer) {
                    self.accept(!side, offer);
                }
            }
            Act::Resign => self.game.declare(Outcome::win(!side, Cause::Resignation)),
            Act::TimeUp if self.has_clocks() => self.lose_on_time(side),
            Act::FinalClaim if self.has_clocks() && side != mover => self.lose_on_time(mover),
            Act::Claim if self.is_timed() && side != mover => self.lose_on_time(mover),
            // It was made before its author heard that the clocks had stopped.
            Act::Claim if self.has_started && self.has_clocks() && side != mover => {}
            Act::Play(..) | Act::TimeUp | Act::Claim | Act::FinalClaim => {
                return Err(Foul::OutOfTurn);
            }
            Act::Ready => self.is_ready[own] = true,
            Act::Reach(reach) => {
                self.reach[own] = reach;
                self.was_left |= reach == Reach::Removed && !self.has_started;
            }
            Act::Dispute | Act::Late | Act::Rematch | Act::NoRematch => {}
        }
        Ok(())
    }

    fn accept(&mut self, asker: Side, offer: Offer) {
        match (offer, self.turns_after_take_back(asker)) {
            (Offer::Draw, _) => self.game.declare(Outcome::draw(Cause::Agreement)),
            (Offer::TakeBack, kept) => {
                self.game = self.game.truncated(kept.unwrap_or(usize::MAX));
                // If both had asked, one take-back is enough.
                self.offers[!asker as usize][offer as usize] = None;
            }
        }
    }

    fn lose_on_time(&mut self, side: Side) {
        self.game.declare(Outcome::win(!side, Cause::Time));
    }
}
