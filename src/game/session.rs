//! A game being played: what each side may do now, and what follows when it does.

mod series;
mod with_friend;

use super::clock::{Clock, ClockReading, TimeControl, TurnCount};
use super::command::{Command, Refusal};
use super::event::{Event, events_of_turn};
use super::players::{Player, Players};
use super::state::{GameId, GameState, InvalidState};
use crate::rules::{Cause, Game, IllegalTurn, Outcome, Position, Side, Turn};

/// A running clock is told the time every second. After a longer gap the machine has slept.
const SLEEP_GAP: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    state: GameState,
    paused: bool,
    /// The side whose offer waits for an answer.
    draw_offer: Option<Side>,
    /// In a game with a friend, the time that it was last told.
    now: u64,
}

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    condition.then_some(()).ok_or(refusal)
}

impl Session {
    /// A game with no pause and no offer. A game by links of version 1 has no clock.
    pub fn start(id: GameId, players: Players, game: Game, time: TimeControl) -> Session {
        let time = if players.opponent() == Player::Friend { TimeControl::Off } else { time };
        Session::of(GameState::new(id, players, game, time))
    }

    fn of(state: GameState) -> Session {
        Session { state, paused: false, draw_offer: None, now: 0 }
    }

    /// Takes up a game that was kept. A clock never starts on a player who has only just come
    /// back, so a timed game is paused.
    pub fn restore(state: GameState) -> Result<Session, InvalidState> {
        state.validate()?;
        let mut session = Session::of(state);
        session.paused = session.is_timed();
        Ok(session)
    }

    /// The same game, whose players change colours for each rematch.
    pub fn alternating(mut self, alternates: bool) -> Session {
        self.state.alternates = alternates;
        self
    }

    /// The same game, with its players' names by side.
    pub fn named(mut self, names: [String; 2]) -> Session {
        self.state.names = names;
        self
    }

    /// The same game, marked as one that does not count.
    pub fn for_practice(mut self) -> Session {
        self.state.help.practice = true;
        self
    }

    /// The same game, marked as one in which the player had hints.
    pub fn with_hints(mut self) -> Session {
        self.state.help.hints = true;
        self
    }

    pub fn with_id(mut self, id: GameId) -> Session {
        self.state.id = id;
        self
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn id(&self) -> GameId {
        self.state.id
    }

    pub fn game(&self) -> &Game {
        &self.state.game
    }

    pub fn players(&self) -> Players {
        self.state.players
    }

    /// Empty if the player has given none.
    pub fn name(&self, side: Side) -> &str {
        &self.state.names[side as usize]
    }

    pub fn partial(&self) -> Option<Turn> {
        self.state.partial
    }

    pub fn time_control(&self) -> TimeControl {
        self.state.clock.control
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn draw_offer(&self) -> Option<Side> {
        self.draw_offer
    }

    /// The men as they stand, even in the middle of a turn.
    pub fn men(&self) -> Position {
        let position = self.game().position();
        self.partial().map_or(*position, |turn| position.play_unchecked(turn))
    }

    /// Whose turn it is, while the game goes on.
    pub fn mover(&self) -> Option<Side> {
        self.game().outcome().is_none().then(|| self.game().position().side_to_move())
    }

    /// The side that a tap on the board or its tools speaks for.
    pub fn side_at_screen(&self) -> Side {
        let (players, to_move) = (self.players(), self.game().position().side_to_move());
        if players.is_local(to_move) { to_move } else { players.own_side() }
    }

    /// The side whose win is the player's loss, if there is only one player.
    pub fn far_side(&self) -> Option<Side> {
        let is_alone = self.players() != Players::BOTH_LOCAL && !self.is_watched();
        is_alone.then(|| !self.players().own_side())
    }

    /// Whether a man has been played, and not taken back.
    pub fn has_begun(&self) -> bool {
        !self.game().turns().is_empty() || self.partial().is_some()
    }

    /// Whether there is nothing in it to keep.
    pub fn is_untouched(&self) -> bool {
        let has_score = self.state.earlier_score != [0; 2];
        !self.has_begun() && self.state.undone.is_empty() && self.friend().is_none() && !has_score
    }

    /// Whether time is at stake, on a clock that can be paused. The first man that a local player
    /// plays starts it.
    pub fn is_timed(&self) -> bool {
        let movers = self
            .game()
            .positions()
            .iter()
            .take(self.game().turns().len() + usize::from(self.partial().is_some()));
        let has_played =
            movers.take(2).any(|position| self.players().is_local(position.side_to_move()));
        let can_pause = self.time_control() != TimeControl::Off && self.friend().is_none();
        can_pause && has_played && self.mover().is_some()
    }

    /// Whether passing time counts. The computer has no clock.
    pub fn clock_runs(&self) -> bool {
        if let Some(merged) = self.friend().map(|friend| friend.merged()) {
            return merged.is_timed() && merged.mover().is_some() && !merged.is_disputed;
        }
        let local_turn = self.mover().is_some_and(|side| self.players().is_local(side));
        self.is_timed() && local_turn && !self.paused
    }

    /// What the clock of `side` shows, if it has one.
    pub fn clock(&self, side: Side) -> Option<ClockReading> {
        if let Some(friend) = self.friend() {
            return friend.clock(side, self.now);
        }
        let is_mover = side == self.game().position().side_to_move();
        self.state
            .clock
            .reading(self.turn_count(), is_mover)
            .filter(|_| self.players().is_local(side))
    }

    /// Whether `side` may play now, if its turn is legal.
    pub fn may_move(&self, side: Side) -> Result<(), Refusal> {
        let mover = self.mover().ok_or(Refusal::GameOver)?;
        self.check_seat(side)?;
        require(!self.paused, Refusal::Paused).and(require(mover == side, Refusal::NotYourTurn))
    }

    /// Whether `side` may do this now. Buttons are enabled by it.
    pub fn check(&self, side: Side, command: Command) -> Result<(), Refusal> {
        use Refusal::*;
        if let Some(friend) = self.friend() {
            return self.check_with(friend, side, command);
        }
        let players = self.players();
        let local = require(players.is_local(side), NotLocal);
        let going_on = require(self.mover().is_some(), GameOver);
        let begun = require(self.has_begun(), NotBegun);
        let unpaused = require(!self.paused, Paused);
        let not_to_friend = require(players[!side] != Player::Friend, NotWithFriend);
        let exists = |thing: bool| require(thing, NothingToDo);
        match command {
            Command::Play(turn) => self.may_move(side).and(self.check_turn(turn)),
            Command::Undo => {
                // Resignation, time and agreement are final, but a result on the board is not.
                let undeclared = require(self.game().declared().is_none(), GameOver);
                let has_turn = self.partial().is_some() || self.turns_after_undo(side).is_some();
                local.and(undeclared).and(unpaused).and(exists(has_turn))
            }
            Command::Redo => {
                local.and(going_on).and(unpaused).and(exists(!self.state.undone.is_empty()))
            }
            Command::TakeHint => local.and(self.may_move(side)),
            Command::Resign => going_on.and(begun),
            Command::OfferDraw => {
                going_on.and(begun).and(not_to_friend).and(exists(self.draw_offer.is_none()))
            }
            Command::AcceptDraw | Command::DeclineDraw => exists(self.draw_offer == Some(!side)),
            Command::Pause => local.and(unpaused).and(exists(self.is_timed())),
            Command::Resume => local.and(exists(self.paused)),
            Command::SetTimeControl(_) => local.and(going_on).and(not_to_friend),
            _ => Err(NothingToDo),
        }
    }

    /// The only way to change a game, for a tap, the computer and a friend alike.
    pub fn apply(&mut self, side: Side, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(side, command)?;
        if self.friend().is_some() {
            return Ok(self.apply_with_friend(command));
        }
        let mut events = Vec::new();
        match command {
            Command::Play(turn) => events = self.play(turn),
            Command::Undo => {
                events = self.undo(side);
                let turns = self.turn_count();
                self.state.clock.allow_for_undo(turns);
            }
            Command::Redo => events = self.redo(),
            Command::TakeHint => self.state.help.hints = true,
            Command::Resign => events.push(self.declare(Outcome::win(!side, Cause::Resignation))),
            Command::OfferDraw => self.draw_offer = Some(side),
            Command::AcceptDraw => events.push(self.declare(Outcome::draw(Cause::Agreement))),
            Command::DeclineDraw => {
                self.draw_offer = None;
                events.push(Event::DrawDeclined(side));
            }
            Command::Pause => self.paused = true,
            Command::Resume => self.paused = false,
            Command::SetTimeControl(control) if control == self.time_control() => {}
            // The turn's time starts afresh, so that nobody loses by the change.
            Command::SetTimeControl(control) => self.state.clock = Clock::new(control),
            _ => {}
        }
        self.paused &= self.is_timed();
        self.draw_offer = self.draw_offer.filter(|_| self.has_begun() && self.mover().is_some());
        Ok(events)
    }

    /// Lets time pass in which the players could see the men.
    pub fn pass_time(&mut self, seconds: f64) -> Vec<Event> {
        let Some(mover) = self.mover().filter(|_| self.is_timed() && self.clock_runs()) else {
            return Vec::new();
        };
        if seconds > SLEEP_GAP {
            self.paused = true;
            return Vec::new();
        }
        let turns = self.turn_count();
        let warning = self.state.clock.charge(turns, seconds);
        if self.clock(mover).is_some_and(|clock| clock.seconds_left() == 0) {
            return vec![self.declare(Outcome::win(!mover, Cause::Time))];
        }
        warning.map(Event::LowTime).into_iter().collect()
    }

    fn turn_count(&self) -> TurnCount {
        TurnCount { played: self.game().turns().len(), undone: self.state.undone.len() }
    }

    fn check_turn(&self, turn: Turn) -> Result<(), Refusal> {
        let goes_on_from = |begun: Turn| {
            let adds_captures = (begun.captures() - turn.captures()).is_empty() && turn != begun;
            turn.step() == begun.step() && adds_captures
        };
        let owed = Refusal::Illegal(IllegalTurn::CaptureMissing);
        require(self.partial().is_none_or(goes_on_from), owed)?;
        self.game().position().check_so_far(turn).map_err(Refusal::Illegal)
    }

    fn play(&mut self, turn: Turn) -> Vec<Event> {
        let state = &mut self.state;
        let mover = state.game.position().side_to_move();
        let mut events = events_of_turn(state.game.position(), state.partial.take(), turn);
        // To move is to decline. The side that offered may move, and its offer stands.
        if self.draw_offer.take_if(|offerer| *offerer != mover).is_some() {
            events.push(Event::DrawDeclined(mover));
        }
        if state.game.try_play(turn).is_err() {
            state.partial = Some(turn);
        } else if state.undone.pop() != Some(turn) {
            let undone = std::mem::take(&mut state.undone).len();
            state.clock.branch(TurnCount { played: state.game.turns().len(), undone });
        }
        events.extend(state.game.outcome().map(Event::Ended));
        events
    }

    /// How many turns stay when `side` takes back, if there is a turn that it may take back.
    fn turns_after_undo(&self, side: Side) -> Option<usize> {
        let last = self.game().turns().len().checked_sub(1)?;
        let is_own = |&index: &usize| self.game().positions()[index].side_to_move() == side;
        match self.players()[!side] {
            Player::Local => Some(last),
            Player::Computer(_) => (0..=last).rfind(is_own),
            Player::Friend => Some(last).filter(is_own),
        }
    }

    fn undo(&mut self, side: Side) -> Vec<Event> {
        self.state.help.undo = true;
        if let Some(begun) = self.state.partial.take() {
            return vec![Event::TookBack(begun)];
        }
        let kept = self.turns_after_undo(side).unwrap_or(self.game().turns().len());
        let mut events = Vec::new();
        while self.game().turns().len() > kept
            && let Some(turn) = self.state.game.undo()
        {
            self.state.undone.push(turn);
            events.push(Event::TookBack(turn));
        }
        events
    }

    /// Plays again what one undo took back: a turn, and the computer's reply to it.
    fn redo(&mut self) -> Vec<Event> {
        self.state.partial = None;
        let mut events = Vec::new();
        while let Some(&turn) = self.state.undone.last() {
            events.extend(self.play(turn));
            if self.mover().is_none_or(|side| self.players().is_local(side)) {
                break;
            }
        }
        events
    }

    fn declare(&mut self, outcome: Outcome) -> Event {
        self.state.game.declare(outcome);
        self.state.undone.clear();
        (self.paused, self.draw_offer) = (false, None);
        Event::Ended(outcome)
    }
}
