//! The clocks of a game between two devices, and when a win on time may be claimed.
//!
//! Each device times its own turns. Wherever the two might disagree, the one who has to move gets
//! the benefit of the doubt. Times are in milliseconds since 1970, by this device's clock.

use super::friend_game::FriendGame;
use super::log::{Act, Entry};
use super::times::Times;
use crate::game::clock::{ClockReading, TimeControl};
use crate::net::messages::RECEIPT_DELAY;
use crate::rules::{Cause, Outcome, Side, Turn};

// Each pair has the seconds for a quick game, and for a slow one.
/// A player may stay away for so long after their time is up, before the other can claim.
const GRACE: [f64; 2] = [30.0, 2.0 * 3600.0];
/// A player who comes back before a claim gets so long to move.
const TIME_ON_RETURN: [f64; 2] = [10.0, 600.0];
/// Before a claim, this much of the friend's time must have passed while we were connected.
const WATCHED: [f64; 2] = [60.0, 0.0];

/// Two devices may disagree about the length of a wait by this fraction of it.
const CLOCK_SLACK: f64 = 0.1;

/// What the network can vouch for. It counts on a clock that nobody can set.
pub struct Watch {
    /// For how many seconds we have been connected without a break.
    pub connected: f64,
    /// For how many seconds a relay has held all our acts.
    pub published: f64,
    pub is_friend_here: bool,
}

fn seconds(from: u64, to: u64) -> f64 {
    to.saturating_sub(from) as f64 / 1e3
}

impl FriendGame {
    fn by_pace(&self, pair: [f64; 2]) -> f64 {
        pair[usize::from(self.terms().time.is_slow())]
    }

    pub(super) fn begin_turn(&mut self, now: u64) {
        let is_friends = self.kept().side.is_some_and(|side| self.merged().mover() == Some(!side));
        let turn_began = (self.merged().is_timed() && !is_friends).then_some(now);
        let turn_entry = self.own().map_or(0, |own| own.log.len());
        let times = self.times_mut();
        *times = Times { turn_began, excused: 0, turn_entry, ..*times };
    }

    /// Starts the turn's clock once a relay has accepted all our acts.
    pub fn note_published(&mut self, now: u64) {
        if self.merged().is_timed() && self.merged().mover().is_some() {
            self.times_mut().turn_began.get_or_insert(now);
        }
    }

    pub fn restart_turn(&mut self, now: u64) {
        self.times_mut().turn_began = Some(now);
    }

    /// Logs our turn, with its time.
    pub fn play(&mut self, turn: Turn, now: u64) {
        let excused = self.kept().times.excused as f64 / 1e3;
        let left = self.kept().side.map_or(0.0, |side| self.time_left(side, now));
        if excused > 0.0 && left < excused {
            self.act(Act::Late, now);
        }
        self.act(Act::Play(turn, (self.spent(now) * 10.0).round() as u16), now);
    }

    /// Disputes a claim that came too early, or restarts the friend's clock once our turn arrives.
    pub(super) fn check_claims_and_delivery(&mut self, old: &FriendGame, now: u64) {
        let (Some(own), Some(friend)) = (self.own(), self.friend()) else { return };
        let (merged, times) = (self.merged(), &self.kept().times);
        let (was_seen, known) = old.friend().map_or((0, 0), |it| (it.seen, it.log.len()));
        let is_early = |claim: &Entry| {
            // Our turn cannot have begun before we played the one before it.
            let moved_meanwhile =
                own.log.iter().skip(claim.seen).any(|entry| matches!(entry.act, Act::Play(..)));
            let waited = seconds(times.played[usize::from(moved_meanwhile)], now);
            let due = merged.allowance[own.side as usize] + GRACE[0];
            waited < due * (1.0 - CLOCK_SLACK) || moved_meanwhile && claim.seen < was_seen
        };
        let is_claim = |entry: &&Entry| matches!(entry.act, Act::Claim | Act::FinalClaim);
        let has_lost = merged.game.outcome() == Some(Outcome::win(friend.side, Cause::Time));
        if has_lost && friend.log[known..].iter().filter(is_claim).any(is_early) {
            self.dispute(now);
        } else if merged.is_timed()
            && merged.mover() == Some(friend.side)
            && (was_seen + 1..=friend.seen).contains(&times.turn_entry)
        {
            let received = now.saturating_sub((RECEIPT_DELAY * 1e3) as u64);
            self.times_mut().turn_began = times.turn_began.max(Some(received));
        }
    }

    /// How long the mover has thought, in seconds.
    pub fn spent(&self, now: u64) -> f64 {
        let runs = self.merged().mover().is_some() && !self.merged().is_disputed;
        self.kept().times.turn_began.filter(|_| runs).map_or(0.0, |began| seconds(began, now))
    }

    /// The seconds that `side` has left. A negative number counts into the grace period.
    pub fn time_left(&self, side: Side, now: u64) -> f64 {
        let spent = if self.merged().mover() == Some(side) { self.spent(now) } else { 0.0 };
        self.merged().allowance[side as usize] - spent
    }

    /// The seconds until the grace period of `side` ends, by this device's clock.
    pub fn grace_left(&self, side: Side, now: u64) -> f64 {
        self.time_left(side, now) + self.by_pace(GRACE)
    }

    /// The seconds until we may claim the win, if the friend's clock runs and they stay silent.
    ///
    /// The device's clock may have been set, and the relays may have been down or forgetful. So the
    /// network must vouch that the friend had a chance to move.
    pub fn until_claim(&self, watch: &Watch, now: u64) -> Option<f64> {
        let (merged, friend) = (self.merged(), !self.kept().side?);
        (merged.is_timed() && merged.mover() == Some(friend) && !self.is_by_link()).then_some(())?;
        let (allowance, turn_entry) =
            (merged.allowance[friend as usize], self.kept().times.turn_entry);
        // A friend who is at the table gives up by themselves when their time is up.
        let watched = if watch.is_friend_here { allowance } else { self.by_pace(WATCHED) };
        let has_turn = self.friend().is_some_and(|friend| friend.seen >= turn_entry);
        let held = if has_turn { 0.0 } else { allowance + self.by_pace(GRACE) };
        let waits = [watched.min(allowance) + GRACE[0] - watch.connected, held - watch.published];
        Some(waits.into_iter().fold(self.grace_left(friend, now), f64::max))
    }

    pub fn clock(&self, side: Side, now: u64) -> Option<ClockReading> {
        let has_run_out = self.merged().game.outcome() == Some(Outcome::win(!side, Cause::Time));
        let left = if has_run_out { 0.0 } else { self.time_left(side, now).max(0.0) };
        let time = self.terms().time;
        (time != TimeControl::Off).then_some(ClockReading { limit: time.limit(), left })
    }

    /// The player was last here at `left_at`. Their clock ran meanwhile, but an absent player
    /// loses only by a claim, so they get a little time back.
    pub fn come_back(&mut self, left_at: u64, now: u64) {
        let Some(side) = self.merged().mover().filter(|&side| self.kept().side == Some(side))
        else {
            return;
        };
        let least = self.time_left(side, left_at).min(self.by_pace(TIME_ON_RETURN));
        let lacking = ((least - self.time_left(side, now)).max(0.0) * 1e3) as u64;
        let times = self.times_mut();
        times.turn_began.iter_mut().for_each(|began| *began += lacking);
        times.excused += lacking;
    }

    /// The device's clock has been set forward by `jump` milliseconds, or back, and now shows `now`.
    ///
    /// A sleep can look like a jump forward, and in a slow game it must count. Another tab may
    /// have moved the times already, so they move only if that leaves them possible.
    pub fn follow_clock_jump(&mut self, jump: i64, now: u64) {
        let is_slow = self.terms().time.is_slow();
        let Times { turn_began, played, .. } = self.times_mut();
        for time in turn_began.iter_mut().chain(played.iter_mut().filter(|_| jump < 0)) {
            let moved = time.saturating_add_signed(jump);
            if if jump < 0 { *time > now } else { moved <= now && !is_slow } {
                *time = moved;
            }
        }
    }
}
