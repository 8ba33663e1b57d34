//! Whole games over a channel that drops, repeats, reorders and delays, with kills on both sides.

use fastrand::Rng;

use super::friend_game::{FriendGame, Rejection};
use super::log::{Act, Offer};
use super::seat_state::{Greeting, SeatState, Terms};
use super::tests::{START, guest, host, look_at_table, state};
use crate::game::clock::TimeControl;
use crate::game::command::Command;
use crate::game::event::Event;
use crate::game::session::Session;
use crate::net::addresses::Relays;
use crate::net::messages::Signer;
use crate::rules::{Cause, Position, Rules, Side, Turn, Variant};

const GAMES: u64 = 10_000;

struct Device {
    session: Session,
    /// After being killed, the device does nothing until this time.
    returns: u64,
    /// The messages on their way to this device, each with its time of arrival.
    inbox: Vec<(u64, Signer, SeatState)>,
    /// Every turn that it has shown, less those that were taken back by agreement.
    shown: Vec<Turn>,
}

impl Device {
    fn new(session: Session) -> Device {
        Device { session, returns: 0, inbox: Vec::new(), shown: Vec::new() }
    }

    fn receive(&mut self, signer: Signer, state: &SeatState, now: u64) {
        match self.session.receive(signer, state, now) {
            Ok(events) => self.check_turns(&events),
            Err(rejection) => assert_eq!(rejection, Rejection::Known),
        }
    }

    /// Checks that only an accepted take-back or a winning claim removes a turn from the board.
    fn check_turns(&mut self, events: &[Event]) {
        let game = self.session.friend().unwrap();
        let turns = self.session.game().turns();
        if !turns.starts_with(&self.shown) {
            let has = |act| Side::BOTH.iter().any(|&side| game.has_done(side, act));
            assert!(has(Act::Accept(Offer::TakeBack)) || has(Act::Claim), "a turn was lost");
            assert!(events.iter().any(|event| matches!(event, Event::TookBack(_))));
        }
        self.shown = turns.into();
    }

    fn act(&mut self, random: &mut Rng) {
        let (session, side) = (&self.session, self.session.players().own_side());
        let mut turns = Vec::new();
        session.game().position().for_each_turn(|turn| turns.push(turn));
        let command = match random.u32(..1000) {
            0..2 => Command::Resign,
            2..20 => Command::OfferDraw,
            20..35 => Command::AcceptDraw,
            35..70 => Command::DeclineDraw,
            70..110 => Command::AskTakeBack,
            110..260 => Command::AcceptTakeBack,
            260..290 => Command::DeclineTakeBack,
            290..300 => Command::Greet(Greeting::Oops),
            300..400 => Command::Claim,
            _ => random.choice(turns).map_or(Command::OfferRematch, Command::Play),
        };
        if let Ok(events) = self.session.apply(side, command) {
            if let Command::Play(turn) = command {
                assert_eq!(self.session.game().turns().last(), Some(&turn));
            }
            self.check_turns(&events);
        }
    }

    /// Simulates a killed process, which loses everything that is not saved.
    fn kill(&mut self, returns: u64) {
        let kept = self.session.friend().unwrap().kept().clone();
        self.session = Session::with_friend(FriendGame::restore(kept).unwrap());
        (self.returns, self.inbox) = (returns, Vec::new());
    }
}

fn play(seed: u64) -> Session {
    let random = &mut Rng::with_seed(seed);
    let times = [
        TimeControl::Off,
        TimeControl::PerTurn(30),
        TimeControl::PerGame { seconds: 180, increment: 2 },
    ];
    let terms = Terms {
        start: Position::new(Rules::new(*random.choice(Variant::ALL).unwrap())),
        time: random.choice(times).unwrap(),
        host: random.choice(Side::BOTH).unwrap(),
        relays: Relays::public(),
    };
    let inviter = host(terms);
    let mut devices = [guest(1, &state(&inviter).1), inviter].map(Device::new);
    let (mut now, loss) = (START, random.f32() * 0.6);
    while devices.iter().any(|device| device.session.mover().is_some()) {
        now += random.u64(..1500);
        let [device, other] =
            devices.get_disjoint_mut(if random.bool() { [0, 1] } else { [1, 0] }).unwrap();
        if now < device.returns {
            continue;
        }
        device.session.set_time(now);
        random.shuffle(&mut device.inbox);
        let arrived: Vec<_> = device.inbox.extract_if(.., |message| message.0 <= now).collect();
        arrived.iter().for_each(|(_, signer, state)| device.receive(*signer, state, now));
        look_at_table(&mut device.session, now);
        device.act(random);
        if random.u32(..100) == 0 {
            device.kill(now + random.u64(..90_000));
        } else if random.f32() > loss {
            let (signer, state) = state(&device.session);
            device.session.change_friend(|game| game.note_published(now));
            for _ in 0..random.u8(1..3) {
                let delay = random.u64(..60_000) >> random.u8(..16);
                other.inbox.push((now + delay, signer, state.clone()));
            }
        }
    }
    for [from, to] in [[0, 1], [1, 0], [0, 1]] {
        let (signer, state) = state(&devices[from].session);
        devices[to].receive(signer, &state, now);
    }
    let [first, second] = devices.map(|device| device.session);
    let merged = |session: &Session| session.friend().unwrap().merged().clone();
    assert_eq!(merged(&first), merged(&second), "the ends disagree in game {seed}");
    let game = first.friend().unwrap();
    assert!(game.is_delivered() && merged(&first).game.outcome().is_some(), "game {seed}");
    // Honest players differ only when each was cut off for long enough to claim.
    let both_claimed = Side::BOTH.iter().all(|&side| game.has_done(side, Act::Claim));
    assert!(!merged(&first).is_disputed || both_claimed, "a false dispute in game {seed}");
    first
}

#[test]
fn the_two_ends_never_disagree_and_no_turn_is_lost() {
    let (mut causes, mut claims, mut take_backs, mut turns) = (Vec::new(), 0, 0, 0);
    for session in (0..GAMES).map(play) {
        let has = |act| u64::from(session.friend().unwrap().has_done(Side::White, act));
        (claims, take_backs) =
            (claims + has(Act::Claim), take_backs + has(Act::Accept(Offer::TakeBack)));
        turns += session.game().turns().len() as u64;
        causes.extend(session.game().outcome().map(|outcome| outcome.cause));
    }
    // The games must have covered the difficult cases, or the test proves little.
    for cause in [Cause::TwoMen, Cause::Resignation, Cause::Time, Cause::Agreement] {
        assert!(causes.iter().filter(|&&other| other == cause).count() > 20, "{cause:?}");
    }
    assert!(
        claims > 100 && take_backs > 1000 && turns > 15 * GAMES,
        "{claims} {take_backs} {turns}"
    );
}
