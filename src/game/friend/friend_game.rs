//! One device's view of a game with a friend: who sits where, what each has said, and when.
//!
//! Times are in milliseconds since 1970, by this device's clock.

use super::log::{Act, Entry, LONGEST_LOG};
use super::merge::{Foul, Merged};
use super::seat_state::{Greeting, SeatState, Terms};
use crate::game::clock::{ClockReading, TimeControl};
use crate::net::messages::{Channel, SeatKey, Signer};
use crate::rules::{Cause, Outcome, Side};

/// How many seconds a player may stay away after their time is up, before the other can claim.
pub const GRACE: f64 = 30.0;

/// A player who comes back before a claim gets this many seconds to move.
const TIME_ON_RETURN: f64 = 10.0;

/// Two devices may disagree about the length of a wait by this fraction of it.
const CLOCK_SLACK: f64 = 0.1;

/// The part of the game that is saved between runs. Arrays are indexed by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub channel: Channel,
    pub key: SeatKey,
    /// This device's side, or `None` for a spectator.
    pub side: Option<Side>,
    /// Whether the player lets this game use its brokers.
    pub is_live: bool,
    pub signers: [Option<Signer>; 2],
    /// The latest state from each seat. At least one is present.
    pub seats: [Option<SeatState>; 2],
    /// When this turn's time began. The friend's begins only once our turn has left this device.
    pub turn_began: Option<u64>,
    /// How long our log was when this turn began.
    pub turn_entry: usize,
    /// When our last two turns were played, the latest first.
    pub played: [u64; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct FriendGame {
    kept: Kept,
    terms: Terms,
    merged: Merged,
}

/// Why a received state was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// The state is old or repeated.
    Known,
    Own,
    /// The state comes from neither seat.
    Stranger,
    /// The state answers acts of ours that this device does not have.
    Ahead,
    /// Its terms, opponent or acts contradict what the same seat sent before.
    Rewritten,
    Foul(Foul),
}

fn seconds(from: u64, to: u64) -> f64 {
    to.saturating_sub(from) as f64 / 1e3
}

impl FriendGame {
    /// Starts a game in which `state` is the only message so far.
    fn new(channel: Channel, key: SeatKey, state: SeatState) -> FriendGame {
        let (terms, side) = (state.terms.clone(), state.side);
        let mut kept = Kept {
            channel,
            key,
            side: Some(side),
            is_live: true,
            signers: [None; 2],
            seats: [None, None],
            turn_began: None,
            turn_entry: 0,
            played: [0; 2],
        };
        kept.signers[!side as usize] = state.friend;
        kept.seats[side as usize] = Some(state);
        FriendGame { kept, merged: Merged::new(&terms), terms }
    }

    pub fn host(channel: Channel, key: SeatKey, terms: Terms, name: String) -> FriendGame {
        FriendGame::new(channel, key, SeatState::new(terms.clone(), terms.host, None, name))
    }

    /// Takes the free seat of an invitation, or joins as a spectator if the seat is taken.
    pub fn guest(
        channel: Channel,
        key: SeatKey,
        (signer, invitation): (Signer, &SeatState),
        name: String,
        now: u64,
    ) -> Result<FriendGame, Rejection> {
        let own = SeatState::new(invitation.terms.clone(), !invitation.side, Some(signer), name);
        let mut game = FriendGame::new(channel, key, own);
        if invitation.friend.is_some() {
            game.watch(!invitation.side, invitation.friend);
        }
        game.receive(signer, invitation, now).map(|()| game)
    }

    pub fn restore(kept: Kept) -> Option<FriendGame> {
        let terms = kept.seats.iter().flatten().next()?.terms.clone();
        let fits = |side: Side| match &kept.seats[side as usize] {
            Some(state) => state.side == side && state.terms == terms,
            None => kept.side != Some(side),
        };
        let merged = Merged::of(&terms, logs(&kept)).ok()?;
        Side::BOTH.into_iter().all(fits).then_some(FriendGame { kept, terms, merged })
    }

    /// The next game between the same two, with the colours changed. Each device makes its own.
    pub fn rematch(&self) -> Option<FriendGame> {
        let (own, Kept { channel, key, signers: [white, black], is_live, .. }) =
            (self.own()?, &self.kept);
        let channel = Channel { round: channel.round.checked_add(1)?, ..*channel };
        let terms = Terms { host: !self.terms.host, ..self.terms.clone() };
        let state = SeatState::new(terms, !own.side, Some(own.friend?), own.name.clone());
        let mut next = FriendGame::new(channel, *key, state);
        (next.kept.signers, next.kept.is_live) = ([*black, *white], *is_live);
        Some(next)
    }

    pub fn kept(&self) -> &Kept {
        &self.kept
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn merged(&self) -> &Merged {
        &self.merged
    }

    pub fn seat(&self, side: Side) -> Option<&SeatState> {
        self.kept.seats[side as usize].as_ref()
    }

    pub fn own(&self) -> Option<&SeatState> {
        self.seat(self.kept.side?)
    }

    /// Returns the friend's state, which is `None` until they have accepted.
    pub fn friend(&self) -> Option<&SeatState> {
        self.seat(!self.kept.side?)
    }

    /// Whether the game is played through brokers, rather than by links alone.
    pub fn is_live(&self) -> bool {
        self.kept.is_live && !self.terms.brokers.is_empty()
    }

    pub fn set_live(&mut self, is_live: bool) {
        self.kept.is_live = is_live;
    }

    /// Whether the friend has confirmed all our acts, including our acceptance.
    pub fn is_delivered(&self) -> bool {
        let has_all = |own: &SeatState, friend: &SeatState| {
            friend.friend.is_some() && friend.seen >= own.log.len()
        };
        self.own().is_none_or(|own| self.friend().is_some_and(|friend| has_all(own, friend)))
    }

    pub fn has_done(&self, side: Side, act: Act) -> bool {
        logs(&self.kept)[side as usize].iter().any(|entry| entry.act == act)
    }

    /// Whether our log has room for `act`. Its last places are reserved for ending the game.
    pub fn has_room_for(&self, act: Act) -> bool {
        let spare = if matches!(act, Act::Resign | Act::TimeUp | Act::Claim) { 2 } else { 3 };
        self.own().is_some_and(|own| {
            self.merged.used[own.side as usize] == own.log.len()
                && own.log.len() + spare < LONGEST_LOG
        })
    }

    /// Records the public identity that belongs to our own key.
    pub fn set_own_signer(&mut self, signer: Signer) {
        self.kept.side.into_iter().for_each(|side| self.kept.signers[side as usize] = Some(signer));
    }

    pub fn greet(&mut self, greeting: Greeting) {
        if let Some(own) = self.own_mut() {
            own.greeting = (own.greeting.0.saturating_add(1), greeting);
        }
    }

    /// Adds to our log. The caller has checked that the game allows it.
    pub fn act(&mut self, act: Act, now: u64) {
        let mut next = self.clone();
        if let Some(own) = next.own_mut().filter(|own| own.log.len() < LONGEST_LOG) {
            own.log.push(Entry { act, seen: own.seen });
        }
        if let Act::Play(..) = act {
            next.kept.played = [now, next.kept.played[0]];
        }
        if next.merge(now).is_ok() {
            *self = next;
        }
    }

    /// Logs that the two devices disagree, unless we have done so already.
    pub fn dispute(&mut self, now: u64) {
        if self.kept.side.is_some_and(|side| !self.has_done(side, Act::Dispute)) {
            self.act(Act::Dispute, now);
        }
    }

    /// Starts the turn's clock once a broker has taken our present state.
    pub fn note_published(&mut self, now: u64) {
        if self.merged.is_timed() && self.merged.mover().is_some() {
            self.kept.turn_began.get_or_insert(now);
        }
    }

    /// Merges a state from `signer`. After a rejection nothing has changed.
    pub fn receive(
        &mut self,
        signer: Signer,
        state: &SeatState,
        now: u64,
    ) -> Result<(), Rejection> {
        let mut next = self.clone();
        next.check_sender(signer, state)?;
        let is_own = Some(state.side) == next.kept.side;
        // Our own states come back from brokers, and other tabs send newer ones.
        let known = next.kept.seats[state.side as usize].get_or_insert_with(|| state.clone());
        let shorter = known.log.len().min(state.log.len());
        if known.log[..shorter] != state.log[..shorter] {
            return Err(if is_own { Rejection::Own } else { Rejection::Rewritten });
        }
        known.log.extend(&state.log[shorter..]);
        // Another tab may have seen acts of the friend's that this tab has not.
        let seen = if is_own { known.log.last().map_or(0, |last| last.seen) } else { state.seen };
        known.seen = known.seen.max(seen);
        known.friend = known.friend.or(state.friend);
        if state.greeting.0 > known.greeting.0 {
            known.greeting = state.greeting;
        }
        let received = known.log.len();
        if let Some(own) = next.own_mut().filter(|_| !is_own) {
            if state.seen > own.log.len() {
                return Err(Rejection::Ahead);
            }
            own.seen = own.seen.max(received);
        }
        if next.kept == self.kept {
            return Err(if is_own { Rejection::Own } else { Rejection::Known });
        }
        next.merge(now).map_err(Rejection::Foul)?;
        next.check_claims_and_delivery(self, now);
        *self = next;
        Ok(())
    }

    /// Checks that `signer` has the seat that `state` speaks for. The host gives the free seat to
    /// the first who asks, and says whom it has given it to.
    fn check_sender(&mut self, signer: Signer, state: &SeatState) -> Result<(), Rejection> {
        let (side, other) = (state.side as usize, !state.side as usize);
        let Kept { signers, side: own_side, .. } = self.kept;
        let is_own = own_side == Some(state.side);
        let asks_us = own_side == Some(self.terms.host)
            && !is_own
            && state.terms == self.terms
            && signers[other].is_some_and(|own| state.friend == Some(own));
        match signers[side] {
            None if asks_us => self.give_seat(state.side, signer),
            None if is_own => return Err(Rejection::Own),
            known if known != Some(signer) => return Err(Rejection::Stranger),
            _ if state.terms != self.terms => return Err(Rejection::Rewritten),
            _ => {}
        }
        let has_chosen = self.seat(state.side).is_some_and(|known| known.friend.is_some());
        match (state.friend, signers[other]) {
            (None, _) => {}
            (named, known) if named == known => {}
            (Some(named), None) if is_own => self.give_seat(!state.side, named),
            // We do not know our own signer yet, so we cannot tell whether the state names us.
            (_, None) if own_side.is_some() => return Err(Rejection::Known),
            _ if is_own => return Err(Rejection::Own),
            _ if has_chosen || own_side == Some(self.terms.host) => {
                return Err(Rejection::Rewritten);
            }
            (named, _) => self.watch(!state.side, named),
        }
        Ok(())
    }

    fn give_seat(&mut self, side: Side, signer: Signer) {
        self.kept.signers[side as usize] = Some(signer);
        self.own_mut().into_iter().for_each(|own| own.friend = Some(signer));
    }

    /// Becomes a spectator, because the seat of `side` belongs to someone else.
    fn watch(&mut self, side: Side, signer: Option<Signer>) {
        self.kept.side = None;
        (self.kept.seats[side as usize], self.kept.signers[side as usize]) = (None, signer);
    }

    fn merge(&mut self, now: u64) -> Result<(), Foul> {
        let merged = Merged::of(&self.terms, logs(&self.kept))?;
        let old = std::mem::replace(&mut self.merged, merged);
        if old.game.turns() != self.merged.game.turns() {
            let is_friends = self.kept.side.is_some_and(|side| self.merged.mover() == Some(!side));
            self.kept.turn_began = (self.merged.is_timed() && !is_friends).then_some(now);
            self.kept.turn_entry = self.own().map_or(0, |own| own.log.len());
        }
        Ok(())
    }

    /// Disputes a claim that came too early, or restarts the friend's clock once our turn arrives.
    fn check_claims_and_delivery(&mut self, old: &FriendGame, now: u64) {
        let (Some(own), Some(friend)) = (self.own(), self.friend()) else { return };
        let (was_seen, known) = old.friend().map_or((0, 0), |it| (it.seen, it.log.len()));
        let is_early = |claim: &Entry| {
            // Our turn cannot have begun before we played the one before it.
            let moved_meanwhile =
                own.log.iter().skip(claim.seen).any(|entry| matches!(entry.act, Act::Play(..)));
            let waited = seconds(self.kept.played[usize::from(moved_meanwhile)], now);
            let due = self.merged.allowance[own.side as usize] + GRACE;
            waited < due * (1.0 - CLOCK_SLACK) || moved_meanwhile && claim.seen < was_seen
        };
        let mut claims = friend.log[known..].iter().filter(|entry| entry.act == Act::Claim);
        if claims.any(is_early) {
            self.dispute(now);
        } else if self.merged.is_timed()
            && self.merged.mover() == Some(friend.side)
            && (was_seen + 1..=friend.seen).contains(&self.kept.turn_entry)
        {
            // The friend has only now received our turn, so their clock starts now.
            self.kept.turn_began = Some(now);
        }
    }

    /// How long the mover has thought, in seconds.
    pub fn spent(&self, now: u64) -> f64 {
        let runs = self.merged.mover().is_some() && !self.merged.is_disputed;
        self.kept.turn_began.filter(|_| runs).map_or(0.0, |began| seconds(began, now))
    }

    /// The seconds that `side` has left. A negative number counts into the grace period.
    pub fn time_left(&self, side: Side, now: u64) -> f64 {
        let spent = if self.merged.mover() == Some(side) { self.spent(now) } else { 0.0 };
        self.merged.allowance[side as usize] - spent
    }

    pub fn clock(&self, side: Side, now: u64) -> Option<ClockReading> {
        let has_run_out = self.merged.game.outcome() == Some(Outcome::win(!side, Cause::Time));
        let left = if has_run_out { 0.0 } else { self.time_left(side, now).max(0.0) };
        (self.terms.time != TimeControl::Off)
            .then_some(ClockReading { limit: self.terms.time.limit(), left })
    }

    /// The player was last here at `left_at`. Their clock ran meanwhile, but an absent player
    /// loses only by a claim, so they get a little time back.
    pub fn come_back(&mut self, left_at: u64, now: u64) {
        let Some(side) = self.merged.mover().filter(|&side| self.kept.side == Some(side)) else {
            return;
        };
        let least = self.time_left(side, left_at).min(TIME_ON_RETURN);
        let lacking = (least - self.time_left(side, now)).max(0.0);
        self.kept.turn_began.iter_mut().for_each(|began| *began += (lacking * 1e3) as u64);
    }

    /// Moves the saved times back, after the device's clock was set back by this much.
    pub fn set_times_back(&mut self, milliseconds: u64) {
        let times = self.kept.turn_began.iter_mut().chain(&mut self.kept.played);
        times.for_each(|time| *time = time.saturating_sub(milliseconds));
    }

    fn own_mut(&mut self) -> Option<&mut SeatState> {
        self.kept.seats[self.kept.side? as usize].as_mut()
    }
}

fn logs(kept: &Kept) -> [&[Entry]; 2] {
    kept.seats.each_ref().map(|seat| seat.as_ref().map_or(&[][..], |seat| &seat.log))
}
