use super::friend_game::{FriendGame, Rejection};
use super::log::{self, Act, Entry, LONGEST_LOG, Offer};
use super::merge::{Foul, Merged};
use super::seat_state::{SeatState, Terms, Unreadable};
use crate::game::clock::TimeControl;
use crate::game::command::{Command, Refusal};
use crate::game::event::{Event, FriendEvent};
use crate::game::session::Session;
use crate::net::addresses::Relays;
use crate::net::messages::{Channel, LARGEST_STATE, SeatKey, Signer};
use crate::record::turns_text;
use crate::rules::{Cause, IllegalTurn, Outcome, Position, Rules, Side};

const CHANNEL: Channel = Channel { secret: 5, round: 0 };
pub const START: u64 = 1_800_000_000_000;

pub fn host(terms: Terms) -> Session {
    let mut game = FriendGame::host(CHANNEL, SeatKey([0; 2]), terms, "Anna".into());
    game.set_own_signer(Signer(0));
    Session::with_friend(game)
}

pub fn guest(signer: u128, invitation: &SeatState) -> Session {
    let sent = (Signer(0), invitation);
    let mut game = FriendGame::guest(CHANNEL, SeatKey([signer; 2]), sent, "Ben".into(), 0).unwrap();
    game.set_own_signer(Signer(signer));
    Session::with_friend(game)
}

/// Returns the session's signer and its own state, after a round trip through text.
pub fn state(session: &Session) -> (Signer, SeatState) {
    let game = session.friend().unwrap();
    let own = game.own().unwrap();
    (game.kept().signers[own.side as usize].unwrap(), SeatState::parse(&own.to_text()).unwrap())
}

/// The player sees the game, and the friend at it.
pub fn look_at_table(session: &mut Session, now: u64) {
    session.change_friend(|game| {
        game.due_at_table(true).into_iter().for_each(|act| game.act(act, now))
    });
}

fn tell(from: &Session, to: &mut Session, now: u64) -> Result<Vec<Event>, Rejection> {
    let (signer, state) = state(from);
    to.receive(signer, &state, now)
}

fn terms(time: TimeControl) -> Terms {
    let start = Position::new(Rules::default());
    Terms { start, time, host: Side::White, relays: Relays::public() }
}

/// The sessions of White and Black, and the current time.
struct Pair([Session; 2], u64);

impl Pair {
    fn after(time: TimeControl, turns: &str) -> Pair {
        let white = host(terms(time));
        let black = guest(1, &state(&white).1);
        let mut pair = Pair([white, black], START);
        pair.wait(1);
        pair.meet();
        for (side, turn) in Side::BOTH.into_iter().cycle().zip(turns.split_whitespace()) {
            pair.play(side, turn);
            pair.meet();
        }
        pair
    }

    fn give(&mut self, side: Side, command: Command) -> Result<(), Refusal> {
        self.0[side as usize].apply(side, command).map(drop)
    }

    fn play(&mut self, side: Side, turn: &str) {
        self.give(side, Command::Play(turn.parse().unwrap())).unwrap();
    }

    fn meet(&mut self) {
        let Pair([white, black], now) = self;
        for _ in 0..3 {
            tell(black, white, *now).ok();
            tell(white, black, *now).ok();
            look_at_table(white, *now);
            look_at_table(black, *now);
        }
        assert_eq!(white.game(), black.game());
    }

    fn wait(&mut self, seconds: u64) {
        self.wait_at(&Side::BOTH, seconds);
    }

    /// Only `sides` are at their screens.
    fn wait_at(&mut self, sides: &[Side], seconds: u64) {
        for _ in 0..seconds {
            self.1 += 1000;
            sides.iter().for_each(|&side| drop(self.0[side as usize].set_time(self.1)));
        }
    }

    fn turns(&self) -> String {
        turns_text(self.0[0].game().turns())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0[0].game().outcome()
    }

    fn disputed(&self) -> [bool; 2] {
        self.0.each_ref().map(|session| session.friend().unwrap().merged().is_disputed)
    }

    fn seconds_left(&self, at: Side) -> [u32; 2] {
        Side::BOTH.map(|side| self.0[at as usize].clock(side).unwrap().seconds_left())
    }
}

use Side::{Black, White};

#[test]
fn each_device_has_one_seat_and_no_help() {
    let mut pair = Pair::after(TimeControl::Off, "d6");
    let white = &mut pair.0[0];
    assert_eq!(white.apply(Black, Command::Play("f4".parse().unwrap())), Err(Refusal::NotLocal));
    assert_eq!(white.apply(Black, Command::Resign), Err(Refusal::NotLocal));
    for command in [Command::Undo, Command::TakeHint, Command::Pause, Command::Claim] {
        assert!(white.check(White, command).is_err(), "{command:?}");
    }
    pair.give(White, Command::OfferDraw).unwrap();
    assert!(pair.give(White, Command::AcceptDraw).is_err());
    pair.meet();
    pair.give(Black, Command::AcceptDraw).unwrap();
    pair.meet();
    assert_eq!(pair.outcome(), Some(Outcome::draw(Cause::Agreement)));
}

#[test]
fn a_take_back_takes_the_reply_too_unless_a_turn_has_crossed_it() {
    for (crossing, turns) in [(None, ""), (Some("b4"), "d6 f4 b4")] {
        let mut pair = Pair::after(TimeControl::Off, "d6 f4");
        pair.give(White, Command::AskTakeBack).unwrap();
        pair.meet();
        pair.give(Black, Command::AcceptTakeBack).unwrap();
        crossing.into_iter().for_each(|turn| pair.play(White, turn));
        pair.meet();
        assert_eq!(pair.turns(), turns);
    }
}

#[test]
fn old_own_foreign_and_contradicting_states_change_nothing() {
    let mut pair = Pair::after(TimeControl::Off, "d6");
    let (fork, stranger) = (pair.0[1].clone(), guest(2, &state(&host(terms(TimeControl::Off))).1));
    pair.play(Black, "f4");
    pair.meet();
    let (signer, good) = state(&pair.0[1]);
    let with = |act, seen: usize| {
        let log = good.log.iter().copied().chain([Entry { act, seen }]).collect();
        (signer, SeatState { log, seen, ..good.clone() })
    };
    let mut forked = fork.clone();
    forked.apply(Black, Command::Play("a1".parse().unwrap())).unwrap();
    let (taken, free) = ("d6".parse().unwrap(), "g7".parse().unwrap());
    let early = with(Act::Play(free, 0), 1);
    assert_eq!(pair.0[0].receive(early.0, &early.1, 0), Err(Rejection::Foul(Foul::OutOfTurn)));
    pair.play(White, "b4");
    let occupied = Foul::Illegal(taken, IllegalTurn::Occupied("d6".parse().unwrap()));
    let before = pair.0[0].clone();
    for ((signer, state), rejection) in [
        (state(&fork), Rejection::Known),
        (state(&before), Rejection::Own),
        (state(&stranger), Rejection::Stranger),
        (state(&forked), Rejection::Rewritten),
        (
            (signer, SeatState { terms: terms(TimeControl::DEFAULT), ..good.clone() }),
            Rejection::Rewritten,
        ),
        (with(Act::Play(free, 0), 3), Rejection::Ahead),
        (with(Act::Play(taken, 0), 2), Rejection::Foul(occupied)),
        (with(Act::Claim, 1), Rejection::Foul(Foul::OutOfTurn)),
    ] {
        assert_eq!(pair.0[0].receive(signer, &state, 0), Err(rejection));
        assert_eq!(pair.0[0], before);
    }
}

#[test]
fn whoever_accepts_second_watches() {
    let mut late = guest(2, &state(&host(terms(TimeControl::Off))).1);
    let pair = Pair::after(TimeControl::Off, "d6 f4 b4");
    pair.0.iter().for_each(|seat| drop(tell(seat, &mut late, 0).unwrap()));
    assert!(late.is_watched() && late.game() == pair.0[0].game());
    for side in Side::BOTH {
        assert!(late.check(side, Command::Play("a1".parse().unwrap())).is_err());
        assert!(late.check(side, Command::Resign).is_err());
    }
}

#[test]
fn each_side_times_its_own_turns_once_both_have_played() {
    let mut pair = Pair::after(TimeControl::PerGame { seconds: 60, increment: 5 }, "d6");
    pair.wait(500);
    pair.play(Black, "f4");
    pair.meet();
    pair.wait(20);
    pair.play(White, "b4");
    pair.wait(9);
    pair.meet();
    pair.wait(7);
    assert_eq!([pair.seconds_left(White), pair.seconds_left(Black)], [[45, 50], [45, 53]]);
    pair.wait(53);
    pair.meet();
    assert_eq!(pair.outcome(), Some(Outcome::win(White, Cause::Time)));
}

#[test]
fn one_who_stays_away_loses_only_on_a_claim_after_the_grace() {
    for is_claimed in [true, false] {
        let mut pair = Pair::after(TimeControl::DEFAULT, "d6 f4 b4");
        // A receipt is taken to have waited three seconds.
        pair.wait_at(&[White], 86);
        assert!(pair.give(White, Command::Claim).is_err());
        pair.wait_at(&[White], 1);
        is_claimed.then(|| pair.give(White, Command::Claim).unwrap());
        pair.wait(1);
        assert_eq!(pair.seconds_left(Black)[1], 10);
        pair.play(Black, "a1");
        pair.meet();
        assert_eq!(pair.outcome(), is_claimed.then(|| Outcome::win(White, Cause::Time)));
        assert_eq!(pair.disputed(), [false; 2]);
    }
}

#[test]
fn a_turn_made_in_time_outweighs_a_claim_and_the_clocks_then_wait_for_both() {
    let mut pair = Pair::after(TimeControl::DEFAULT, "d6 f4 b4");
    pair.wait(59);
    pair.play(Black, "a1");
    pair.wait_at(&[White], 100);
    pair.give(White, Command::Claim).unwrap();
    pair.give(White, Command::OfferRematch).unwrap();
    let Pair([white, black], now) = &mut pair;
    assert!(tell(black, white, *now).unwrap().contains(&Event::Friend(FriendEvent::ClaimUndone)));
    tell(white, black, *now).unwrap();
    assert!(!white.clock_runs() && !black.clock_runs());
    pair.meet();
    assert_eq!((pair.turns(), pair.outcome()), ("d6 f4 b4 a1".into(), None));
    assert!(pair.0[0].clock_runs() && pair.disputed() == [false; 2]);
    assert_eq!(pair.0[1].friend().unwrap().merged().wants_rematch, [None; 2]);
}

#[test]
fn a_game_of_protocol_1_keeps_its_result_and_goes_to_the_public_relays_or_by_link() {
    for (brokers, relays) in
        [("public", "public"), ("wss://own.test/mqtt", ""), ("ws://own.test public", "public")]
    {
        let [white, black] = [("0", "0:d6 b4/30 0:C"), ("1", "f4 a1/20")].map(|(side, log)| {
            SeatState::parse(&format!("1\n60 0 {side} 2 0 0 1\nnine\n\n{brokers}\nAnna\n{log}"))
                .unwrap()
        });
        let merged = Merged::of(&white.terms, [&white.log, &black.log]).unwrap();
        assert_eq!(merged.game.outcome(), Some(Outcome::win(White, Cause::Time)));
        assert_eq!(white.terms.relays.text(), relays);
    }
}

#[test]
fn a_turn_that_has_not_left_the_device_gives_no_claim() {
    let mut pair = Pair::after(TimeControl::DEFAULT, "d6 f4");
    pair.play(White, "b4");
    pair.wait(500);
    assert!(pair.give(White, Command::Claim).is_err());
}

#[test]
fn an_early_claim_is_disputed_on_both_devices() {
    let mut pair = Pair::after(TimeControl::DEFAULT, "d6 f4 b4");
    pair.0[0].set_time(pair.1 + 100_000);
    pair.give(White, Command::Claim).unwrap();
    pair.meet();
    assert_eq!(pair.disputed(), [true; 2]);
}

#[test]
fn a_rematch_changes_colours_and_keeps_the_score() {
    let mut pair = Pair::after(TimeControl::Off, "d6");
    pair.give(Black, Command::Resign).unwrap();
    pair.meet();
    let [black, white] = pair.0.each_ref().map(|old| old.rematch_with_friend(0).unwrap());
    let mut next = Pair([white, black], START);
    next.play(White, "a1");
    next.meet();
    assert_ne!(next.0[0].id(), pair.0[0].id());
    for session in &next.0 {
        assert_eq!((session.name(Black), session.score()), ("Anna", Some([0, 2])));
    }
}

#[test]
fn the_text_of_a_state_is_fixed_bounded_and_checked() {
    let mut pair = Pair::after(TimeControl::DEFAULT, "d6 f4");
    pair.wait(3);
    pair.play(White, "b4");
    pair.give(White, Command::OfferDraw).unwrap();
    let (mut own, text) =
        (state(&pair.0[0]).1, "2\n60 0 0 2 0 0 1\nnine\n\npublic\nAnna\n0:H d6 b4/30 0:D?\n");
    assert_eq!(own.to_text(), text);
    assert_eq!(SeatState::parse("3\nanything"), Err(Unreadable::Newer));
    for (good, bad) in [("Anna", "An\u{202e}na"), ("60 ", "5 "), ("public", "x"), ("b4/", "9:b4/")]
    {
        assert_eq!(SeatState::parse(&text.replace(good, bad)), Err(Unreadable::Damaged), "{bad}");
    }
    let act = Act::Play("a1-a4xb2xc3".parse().unwrap(), u16::MAX);
    own.log = (0..LONGEST_LOG).map(|index| Entry { act, seen: index / 2 * 2 }).collect();
    assert!(own.to_text().len() < LARGEST_STATE);
    own.log.push(Entry { act: Act::Ask(Offer::Draw), seen: LONGEST_LOG });
    assert_eq!(log::parse(&log::to_text(&own.log)), None);
}
