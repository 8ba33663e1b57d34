//! One device's view of a game with a friend or a stranger: who sits where, and what each has said.
//!
//! Times are in milliseconds since 1970, by this device's clock.

use super::log::{Act, Entry, LONGEST_LOG, Reach};
use super::merge::{Foul, Merged};
use super::seat_state::{Greeting, SeatState, Terms};
use super::stranger::Stranger;
use super::times::Times;
use crate::game::clock::TimeControl;
use crate::net::addresses::Relays;
use crate::net::messages::{Channel, SeatKey, Signer};
use crate::rules::Side;

/// In a quick game, a stranger has so many seconds for a first turn.
const TIME_TO_START: u32 = 60;

/// The part of the game that is saved between runs. Arrays are indexed by side.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub channel: Channel,
    pub key: SeatKey,
    /// This device's side, or `None` for a spectator.
    pub side: Option<Side>,
    /// Whether the player lets this game use its relays.
    pub is_live: bool,
    pub signers: [Option<Signer>; 2],
    /// The Nostr author of each other seat. It is empty until a relay has brought their state.
    pub authors: [String; 2],
    /// The latest state from each seat. At least one is present.
    pub seats: [Option<SeatState>; 2],
    pub times: Times,
    pub stranger: Option<Stranger>,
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
            authors: Default::default(),
            times: Times::default(),
            stranger: None,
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

    /// Watches the game of an invitation, and leaves its seat free.
    pub fn spectator(
        channel: Channel,
        key: SeatKey,
        signer: Signer,
        invitation: &SeatState,
    ) -> Option<FriendGame> {
        let mut kept = FriendGame::new(channel, key, invitation.clone()).kept;
        (kept.side, kept.signers[invitation.side as usize]) = (None, Some(signer));
        FriendGame::restore(kept)
    }

    pub fn against(mut self, stranger: Stranger) -> FriendGame {
        self.kept.stranger = Some(stranger);
        self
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
    pub fn rematch(&self, now: u64) -> Option<FriendGame> {
        let (own, Kept { channel, key, is_live, stranger, .. }) = (self.own()?, &self.kept);
        let channel = Channel { round: channel.round.checked_add(1)?, ..*channel };
        let terms = Terms { host: !self.terms.host, ..self.terms.clone() };
        let mut state = SeatState::new(terms, !own.side, Some(own.friend?), own.name.clone());
        if !self.is_delivered() {
            state.earlier.clone_from(&own.log);
        }
        let mut next = FriendGame::new(channel, *key, state);
        let kept = &mut next.kept;
        (kept.signers, kept.authors, kept.is_live) =
            (self.kept.signers, self.kept.authors.clone(), *is_live);
        kept.signers.reverse();
        kept.authors.reverse();
        kept.stranger = stranger.clone().map(|stranger| Stranger { since: now, ..stranger });
        Some(next)
    }

    /// The friend's last state of this game, as their `offer` of a rematch tells it.
    pub fn state_before(&self, offer: &SeatState) -> SeatState {
        let state =
            SeatState::new(self.terms.clone(), !offer.side, offer.friend, offer.name.clone());
        let seen = offer.earlier.last().map_or(0, |last| last.seen);
        SeatState { seen, log: offer.earlier.clone(), ..state }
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

    pub fn watches_free_seat(&self) -> bool {
        self.kept.side.is_none() && self.kept.signers.contains(&None)
    }

    pub fn relays(&self) -> &Relays {
        self.kept.stranger.as_ref().map_or(&self.terms.relays, |stranger| &stranger.relays)
    }

    /// Whether this device plays through relays, rather than by links alone.
    pub fn is_live(&self) -> bool {
        self.kept.is_live && !self.relays().is_empty()
    }

    pub fn set_live(&mut self, is_live: bool) {
        self.kept.is_live = is_live;
    }

    pub fn own_reach(&self) -> Reach {
        if self.kept.is_live { Reach::Live } else { Reach::ByLink }
    }

    /// How the friend can be told of a turn, as far as we have heard.
    pub fn friends_reach(&self) -> Reach {
        self.kept.side.map_or(Reach::Live, |side| self.merged.reach[!side as usize])
    }

    /// Whether either of the two plays by links alone.
    pub fn is_by_link(&self) -> bool {
        !self.is_live() || self.friends_reach() == Reach::ByLink
    }

    /// Whether the friend has confirmed our acceptance, and every act that is news to them.
    pub fn is_delivered(&self) -> bool {
        self.unconfirmed().is_some_and(|mut acts| !acts.any(Act::is_news))
    }

    /// The acts of ours that the friend has not confirmed, or `None` until both have a seat.
    pub fn unconfirmed(&self) -> Option<impl Iterator<Item = Act>> {
        let log = match self.own() {
            Some(own) => own.log.get(self.friend().filter(|it| it.friend.is_some())?.seen..)?,
            None => &[],
        };
        Some(log.iter().map(|entry| entry.act))
    }

    /// Whether the friend wants a rematch, and we have not answered.
    pub fn is_asked_for_rematch(&self) -> bool {
        let wants = self.merged.wants_rematch;
        self.kept
            .side
            .is_some_and(|own| (wants[!own as usize], wants[own as usize]) == (Some(true), None))
    }

    /// When a game with a stranger is dropped, unless it has started by then.
    pub fn dropped_at(&self) -> Option<u64> {
        let (since, time) = (self.kept.stranger.as_ref()?.since, self.terms.time);
        let seconds = if time.is_slow() { time.limit() } else { TIME_TO_START };
        let is_waiting = !self.merged.has_started && self.merged.mover().is_some();
        if self.merged.was_left {
            Some(0)
        } else {
            is_waiting.then(|| since + 1000 * u64::from(seconds))
        }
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

    pub fn set_author(&mut self, signer: Signer, author: &str) {
        for side in Side::BOTH.into_iter().filter(|&side| Some(side) != self.kept.side) {
            if self.kept.signers[side as usize] == Some(signer) {
                self.kept.authors[side as usize] = author.into();
            }
        }
    }

    /// The act that a player who is looking at the game has yet to log, if any. Quick clocks wait
    /// until both are at the table together.
    pub fn due_at_table(&self, is_friend_here: bool) -> Option<Act> {
        let own = self.kept.side.filter(|_| self.merged.mover().is_some())? as usize;
        let reach = self.own_reach();
        let can_begin = is_friend_here || self.is_by_link() || self.terms.time.is_slow();
        let is_ready = self.terms.time != TimeControl::Off && self.friend().is_some() && can_begin;
        let ready = (is_ready && !self.merged.is_ready[own]).then_some(Act::Ready);
        let due = (self.merged.reach[own] != reach).then_some(Act::Reach(reach)).or(ready);
        due.filter(|&act| self.has_room_for(act))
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
            next.kept.times.played = [now, next.kept.times.played[0]];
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
        // Our own states come back from relays, and other tabs send newer ones.
        let first = || SeatState { earlier: Vec::new(), ..state.clone() };
        let known = next.kept.seats[state.side as usize].get_or_insert_with(first);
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
            own.earlier.clear();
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
        let has_moved = old.game.turns() != self.merged.game.turns();
        if has_moved || old.is_timed() != self.merged.is_timed() {
            self.begin_turn(now);
        }
        if let Some(stranger) = self.kept.stranger.as_mut().filter(|_| has_moved) {
            stranger.since = now;
        }
        Ok(())
    }

    pub(super) fn times_mut(&mut self) -> &mut Times {
        &mut self.kept.times
    }

    fn own_mut(&mut self) -> Option<&mut SeatState> {
        self.kept.seats[self.kept.side? as usize].as_mut()
    }
}

fn logs(kept: &Kept) -> [&[Entry]; 2] {
    kept.seats.each_ref().map(|seat| seat.as_ref().map_or(&[][..], |seat| &seat.log))
}
