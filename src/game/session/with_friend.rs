//! A session with a friend. Commands become acts in our log, and the game follows from both logs.

use super::{SLEEP_GAP, Session, require};
use crate::game::clock::Clock;
use crate::game::command::{Command, Refusal};
use crate::game::event::{Event, FriendEvent, events_of_turn};
use crate::game::friend::friend_game::{FriendGame, Rejection};
use crate::game::friend::log::{Act, Offer, Reach};
use crate::game::friend::seat_state::SeatState;
use crate::game::friend::stranger;
use crate::game::players::{Player, Players};
use crate::game::state::{GameId, GameState};
use crate::net::messages::{Channel, Signer};
use crate::rules::{Side, Turn};

/// The act that a command adds to the log. Turns are handled separately.
fn act_of(command: Command) -> Option<Act> {
    Some(match command {
        Command::Resign => Act::Resign,
        Command::OfferDraw => Act::Ask(Offer::Draw),
        Command::AcceptDraw => Act::Accept(Offer::Draw),
        Command::DeclineDraw => Act::Decline(Offer::Draw),
        Command::AskTakeBack => Act::Ask(Offer::TakeBack),
        Command::AcceptTakeBack => Act::Accept(Offer::TakeBack),
        Command::DeclineTakeBack => Act::Decline(Offer::TakeBack),
        Command::Claim => Act::Claim,
        Command::OfferRematch => Act::Rematch,
        Command::DeclineRematch => Act::NoRematch,
        _ => return None,
    })
}

impl GameState {
    /// Stores `friend`, and derives the players, names, game and clock from it.
    pub fn set_friend_game(&mut self, friend: FriendGame) {
        self.players = Players::new(friend.kept().side.unwrap_or(Side::White), Player::Friend);
        for (side, name) in Side::BOTH.into_iter().zip(&mut self.names) {
            match (friend.seat(side), &friend.kept().stranger) {
                // Nothing that a stranger has typed is ever shown.
                (_, Some(other)) if friend.kept().side != Some(side) => {
                    *name = stranger::name_of(other.player)
                }
                (Some(seat), _) => name.clone_from(&seat.name),
                _ if friend.own().is_none() => name.clear(),
                // In a rematch the friend's name is known before they accept.
                _ => {}
            }
        }
        self.game = friend.merged().game.clone();
        self.clock = Clock::new(friend.terms().time);
        self.friend = Some(Box::new(friend));
    }
}

impl Session {
    pub fn with_friend(friend: FriendGame) -> Session {
        let (id, game) = (GameId::of(friend.kept().channel), friend.merged().game.clone());
        let mut session = Session::start(id, Players::BOTH_LOCAL, game, friend.terms().time);
        session.state.set_friend_game(friend);
        session
    }

    pub fn friend(&self) -> Option<&FriendGame> {
        self.state.friend.as_deref()
    }

    pub fn is_on(&self, channel: Channel) -> bool {
        self.friend().is_some_and(|friend| friend.kept().channel == channel)
    }

    pub fn is_watched(&self) -> bool {
        self.friend().is_some_and(|friend| friend.kept().side.is_none())
    }

    /// Whether someone at another device waits for the player's turn.
    pub fn awaits_own_turn(&self) -> bool {
        let has_friend = self.friend().is_some_and(|game| game.friend().is_some());
        has_friend && self.may_move(self.players().own_side()).is_ok()
    }

    /// The next game with the same friend, and the score so far.
    pub fn rematch_with_friend(&self, now: u64) -> Option<Session> {
        let mut next = Session::with_friend(self.friend()?.rematch(now)?);
        let [white, black] = self.score().unwrap_or_default();
        next.state.earlier_score = [black, white];
        next.state.names = Side::BOTH.map(|side| self.name(!side).into());
        Some(next)
    }

    /// Whether this device may play a turn for `side`, as far as a friend is concerned.
    pub(super) fn check_seat(&self, side: Side) -> Result<(), Refusal> {
        let Some(friend) = self.friend() else { return Ok(()) };
        require(friend.kept().side == Some(side), Refusal::NotLocal)?;
        require(!friend.merged().is_disputed, Refusal::GameOver)?;
        require(friend.has_room_for(Act::Rematch), Refusal::NothingToDo)
    }

    pub(super) fn check_with(
        &self,
        friend: &FriendGame,
        side: Side,
        command: Command,
    ) -> Result<(), Refusal> {
        use Refusal::*;
        let own = friend.own().filter(|own| own.side == side).ok_or(NotLocal)?;
        let (merged, exists) = (friend.merged(), |thing: bool| require(thing, NothingToDo));
        let has_friend = require(friend.friend().is_some(), NotBegun);
        let going_on = require(self.mover().is_some() && !merged.is_disputed, GameOver);
        let act = match (command, act_of(command)) {
            (_, Some(act)) => act,
            (Command::Play(turn), _) => return self.may_move(side).and(self.check_turn(turn)),
            (Command::Undo, _) => return going_on.and(exists(self.partial().is_some())),
            (Command::Greet(_), _) => return has_friend,
            _ => return Err(NotWithFriend),
        };
        has_friend.and(exists(friend.has_room_for(act)))?;
        match act {
            Act::Rematch => {
                exists(self.mover().is_none() && merged.wants_rematch[side as usize] != Some(true))
            }
            Act::NoRematch => exists(friend.is_asked_for_rematch()),
            Act::Ask(offer) => {
                // The same offer cannot be made twice in a row, so that nobody can nag.
                let is_new = !merged.is_asking(side, offer)
                    && own.log.last().is_none_or(|last| last.act != act);
                let has_turn = merged.turns_after_take_back(side).is_some();
                going_on.and(require(has_turn, NotBegun)).and(exists(is_new))
            }
            Act::Accept(offer) | Act::Decline(offer) => {
                going_on.and(exists(merged.is_asking(!side, offer)))
            }
            Act::Claim => {
                going_on.and(exists(self.clock_runs() && friend.grace_left(!side, self.now) <= 0.0))
            }
            _ => going_on,
        }
    }

    pub(super) fn apply_with_friend(&mut self, command: Command) -> Vec<Event> {
        let now = self.now;
        match command {
            Command::Play(turn) => self.play_to_friend(turn),
            Command::Undo => self.state.partial.take().map(Event::TookBack).into_iter().collect(),
            Command::Greet(greeting) => self.change_friend(|friend| friend.greet(greeting)),
            _ => self.change_friend(|friend| {
                act_of(command).into_iter().for_each(|act| friend.act(act, now));
            }),
        }
    }

    /// A turn is sent only once it is whole, with its captures.
    fn play_to_friend(&mut self, turn: Turn) -> Vec<Event> {
        let (now, position) = (self.now, *self.game().position());
        if position.try_play(turn).is_err() {
            return events_of_turn(&position, self.state.partial.replace(turn), turn);
        }
        self.change_friend(|friend| friend.play(turn, now))
    }

    /// Merges a state from `signer`, and returns the events that it causes.
    pub fn receive(
        &mut self,
        signer: Signer,
        state: &SeatState,
        now: u64,
    ) -> Result<Vec<Event>, Rejection> {
        let mut result = Err(Rejection::Stranger);
        let events = self.change_friend(|friend| result = friend.receive(signer, state, now));
        result.map(|()| events)
    }

    /// Merges everything that another copy of the same game knows.
    pub fn learn_from(&mut self, other: &Session) {
        let Some(kept) = other.friend().map(FriendGame::kept) else { return };
        let own_side = other.players().own_side();
        for side in [own_side, !own_side].map(|side| side as usize) {
            if let (Some(signer), Some(state)) = (kept.signers[side], &kept.seats[side]) {
                self.receive(signer, state, other.now).ok();
            }
        }
        self.now = other.now;
    }

    /// Tells a game with a friend the time, in milliseconds since 1970. Its clocks never pause.
    pub fn set_time(&mut self, now: u64) -> Vec<Event> {
        let (before, side) = (std::mem::replace(&mut self.now, now), self.players().own_side());
        let Some(friend) = self.friend().filter(|_| self.clock_runs()) else { return Vec::new() };
        if friend.kept().times.turn_began > Some(now) {
            // The clock was set back while the app was closed.
            self.change_friend(|friend| friend.restart_turn(now))
        } else if now.saturating_sub(before) as f64 > SLEEP_GAP * 1e3 {
            self.change_friend(|friend| friend.come_back(before, now))
        } else if self.may_move(side).is_err() {
            Vec::new()
        } else if friend.time_left(side, now) <= 0.0 {
            self.change_friend(|friend| {
                friend.act(Act::TimeUp, now);
            })
        } else {
            let readings = friend.clock(side, before).zip(friend.clock(side, now));
            let warning = readings.and_then(|(before, after)| after.warning_after(before));
            warning.map(Event::LowTime).into_iter().collect()
        }
    }

    /// The device's clock has been set forward by `jump` milliseconds, or back, and now shows `now`.
    pub fn follow_clock_jump(&mut self, jump: i64, now: u64) {
        self.now = self.now.saturating_add_signed(jump).min(now);
        self.change_friend(|friend| friend.follow_clock_jump(jump, now));
    }

    /// Runs `change`, and returns what it has done to the game.
    pub fn change_friend(&mut self, change: impl FnOnce(&mut FriendGame)) -> Vec<Event> {
        let Some(old) = self.state.friend.take() else { return Vec::new() };
        let mut new = (*old).clone();
        change(&mut new);
        let (before, after) = (&old.merged().game, &new.merged().game);
        let kept = before.turns().iter().zip(after.turns()).take_while(|(a, b)| a == b).count();
        let mut events: Vec<Event> =
            before.turns()[kept..].iter().rev().copied().map(Event::TookBack).collect();
        let begun = self.state.partial.take_if(|_| before != after || new.own().is_none());
        for (position, &turn) in after.positions().iter().zip(after.turns()).skip(kept) {
            let begun = begun.filter(|begun| begun.step() == turn.step());
            events.extend(events_of_turn(position, begun, turn));
        }
        events.extend(friend_events(&old, &new).into_iter().map(Event::Friend));
        events.extend(
            after.outcome().filter(|_| before.outcome() != after.outcome()).map(Event::Ended),
        );
        self.state.set_friend_game(new);
        events
    }
}

/// What the friend has done between `old` and `new`, apart from playing turns.
fn friend_events(old: &FriendGame, new: &FriendGame) -> Vec<FriendEvent> {
    let Some(friend) = new.friend() else {
        let is_taken = old.own().is_some() && new.own().is_none();
        return is_taken.then_some(FriendEvent::SeatTaken).into_iter().collect();
    };
    let (greeted, known) = old.friend().map_or((0, 0), |it| (it.greeting.0, it.log.len()));
    let [was_offered, is_offered] =
        [old, new].map(|it| it.merged().is_asking(!friend.side, Offer::Draw));
    let mut events = Vec::from_iter(old.friend().is_none().then_some(FriendEvent::Joined));
    events.extend(friend.log[known..].iter().filter_map(|entry| match entry.act {
        Act::Ask(offer) if new.merged().is_asking(friend.side, offer) => Some(FriendEvent::Asked),
        Act::Decline(_) => Some(FriendEvent::Declined),
        Act::Rematch if new.is_asked_for_rematch() => Some(FriendEvent::Rematch),
        Act::NoRematch => Some(FriendEvent::RematchDeclined),
        Act::Reach(Reach::Removed) if new.friends_reach() == Reach::Removed => {
            Some(FriendEvent::Removed)
        }
        Act::Play(..) if was_offered && !is_offered && new.merged().mover().is_some() => {
            Some(FriendEvent::Declined)
        }
        _ => None,
    }));
    let is_reopened = old.merged().mover().is_none() && new.merged().mover().is_some();
    events.extend(is_reopened.then_some(FriendEvent::ClaimUndone));
    events.extend((friend.greeting.0 > greeted).then_some(FriendEvent::Greeted(friend.greeting.1)));
    events
}
