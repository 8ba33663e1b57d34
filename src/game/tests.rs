//! The rules of play, without a screen.

use super::clock::TimeControl;
use super::command::Command::{self, *};
use super::command::Refusal;
use super::event::{Event, Phase};
use super::handicap;
use super::links::{continued, owes_link};
use super::notes::{UnusualMill, unusual_mill};
use super::players::{Player, Players};
use super::session::Session;
use super::state::{GameId, Help, InvalidState};
use crate::engine::Level;
use crate::rules::Side::{self, Black, White};
use crate::rules::{
    Cause, Game, IllegalTurn, MillCapture, Outcome, Position, Rules, Turn, Variant,
};

const COMPUTER: Player = Player::Computer(Level::new(3).unwrap());

fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}

fn play(session: &mut Session, turns: &str) {
    for text in turns.split_whitespace() {
        session.apply(session.mover().unwrap(), Play(turn(text))).unwrap();
    }
}

/// A local White against `opponent` with 60 seconds a turn, after `turns`.
fn against(opponent: Player, turns: &str) -> Session {
    with_rules(Rules::default(), opponent, turns)
}

fn with_rules(rules: Rules, opponent: Player, turns: &str) -> Session {
    let players = Players::new(White, opponent);
    let mut session = Session::start(GameId(1), players, Game::new(rules), TimeControl::DEFAULT);
    play(&mut session, turns);
    session
}

fn wait(session: &mut Session, seconds: u32) -> Vec<Event> {
    (0..seconds).flat_map(|_| session.pass_time(1.0)).collect()
}

fn seconds_left(session: &Session, side: Side) -> u32 {
    session.clock(side).unwrap().seconds_left()
}

#[test]
fn a_refused_command_names_its_cause_and_changes_nothing() {
    use Refusal::*;
    let mill = "a7 c5 d7 e5 g7";
    for (opponent, turns, side, command, refusal) in [
        (Player::Local, "d6", White, Play(turn("a1")), NotYourTurn),
        (
            Player::Local,
            "d6",
            Black,
            Play(turn("d6")),
            Illegal(IllegalTurn::Occupied(turn("d6").to().unwrap())),
        ),
        (Player::Local, mill, White, Play(turn("a1")), Illegal(IllegalTurn::CaptureMissing)),
        (Player::Local, mill, White, Play(turn("g7")), Illegal(IllegalTurn::CaptureMissing)),
        (Player::Local, "", White, Resign, NotBegun),
        (Player::Local, "", White, OfferDraw, NotBegun),
        (Player::Local, "", White, Undo, NothingToDo),
        (Player::Local, "", White, Pause, NothingToDo),
        (Player::Local, "d6", White, Redo, NothingToDo),
        (Player::Local, "d6", White, AcceptDraw, NothingToDo),
        (COMPUTER, "d6", White, TakeHint, NotYourTurn),
        (COMPUTER, "d6", Black, Undo, NotLocal),
        (Player::Friend, "d6 f4", White, Undo, NothingToDo),
        (Player::Friend, "d6", White, OfferDraw, NotWithFriend),
        (Player::Friend, "d6", White, SetTimeControl(TimeControl::DEFAULT), NotWithFriend),
    ] {
        let mut session = against(opponent, turns);
        assert_eq!(session.check(side, command), Err(refusal), "{turns}: {command:?}");
        assert_eq!(session.apply(side, command), Err(refusal));
        assert_eq!(session, against(opponent, turns));
    }
}

#[test]
fn a_turn_in_parts_gives_each_event_once() {
    let mut session = against(Player::Local, "a7 c5 d7 e5");
    let moved = [Event::Moved(White, turn("g7")), Event::Mill { owes_capture: true }];
    assert_eq!(session.apply(White, Play(turn("g7"))).unwrap(), moved);
    let captured = [Event::Captured(White, "c5".parse().unwrap())];
    assert_eq!(session.apply(White, Play(turn("g7xc5"))).unwrap(), captured);
    assert_eq!((session.partial(), session.mover()), (None, Some(Black)));
}

#[test]
fn either_side_resigns_and_a_man_just_played_stays() {
    for side in Side::BOTH {
        let mut session = against(Player::Local, "a7 c5 d7 e5 g7");
        session.apply(side, Resign).unwrap();
        assert_eq!(session.game().outcome(), Some(Outcome::win(!side, Cause::Resignation)));
        assert_eq!(session.men().owner("g7".parse().unwrap()), Some(White));
        assert_eq!(session.check(side, Undo), Err(Refusal::GameOver));
    }
}

#[test]
fn only_the_other_side_answers_an_offer() {
    for side in Side::BOTH {
        let mut session = against(Player::Local, "d6");
        session.apply(side, OfferDraw).unwrap();
        assert!(session.check(side, AcceptDraw).is_err());
        session.apply(!side, AcceptDraw).unwrap();
        assert_eq!(session.game().outcome(), Some(Outcome::draw(Cause::Agreement)));
    }
}

#[test]
fn an_offer_outlasts_its_makers_move_and_the_others_move_declines_it() {
    let mut session = against(COMPUTER, "d6 f4");
    session.apply(White, OfferDraw).unwrap();
    play(&mut session, "b4");
    assert_eq!(session.draw_offer(), Some(White));
    assert!(session.apply(Black, Play(turn("d2"))).unwrap().contains(&Event::DrawDeclined(Black)));
    assert_eq!(session.draw_offer(), None);
}

#[test]
fn an_offer_does_not_end_a_pause() {
    let mut session = against(COMPUTER, "d6 f4");
    for (side, command) in [(White, Pause), (White, OfferDraw), (Black, DeclineDraw)] {
        session.apply(side, command).unwrap();
    }
    assert!(session.is_paused());
    assert_eq!(session.check(White, Play(turn("a1"))), Err(Refusal::Paused));
}

#[test]
fn the_clock_warns_and_then_loses_the_game() {
    let mut session = against(Player::Local, "d6");
    let mut expected = [10, 5, 4, 3, 2, 1].map(Event::LowTime).to_vec();
    expected.push(Event::Ended(Outcome::win(White, Cause::Time)));
    assert_eq!(wait(&mut session, 70), expected);
}

#[test]
fn no_time_passes_on_an_empty_board_in_a_pause_or_for_the_computer() {
    let mut emptied = against(Player::Local, "d6");
    emptied.apply(Black, Undo).unwrap();
    let mut paused = against(Player::Local, "d6");
    paused.apply(White, Pause).unwrap();
    for mut session in [against(Player::Local, ""), emptied, paused, against(COMPUTER, "d6")] {
        let before = session.clone();
        wait(&mut session, 100);
        assert_eq!(session, before);
    }
}

#[test]
fn a_long_gap_pauses_and_costs_nothing() {
    let mut session = against(Player::Local, "d6");
    session.pass_time(3600.0);
    assert_eq!((session.is_paused(), seconds_left(&session, Black)), (true, 60));
}

#[test]
fn undo_and_redo_refill_no_turn() {
    let mut session = against(Player::Local, "d6");
    wait(&mut session, 20);
    play(&mut session, "f4");
    wait(&mut session, 45);
    session.apply(White, Undo).unwrap();
    assert_eq!(seconds_left(&session, Black), 40);
    session.apply(Black, Redo).unwrap();
    assert_eq!(seconds_left(&session, White), 15);
    session.apply(White, Undo).unwrap();
    play(&mut session, "f4");
    assert_eq!(seconds_left(&session, White), 15, "nor does playing the same turn by hand");
    session.apply(White, Undo).unwrap();
    play(&mut session, "b4");
    assert_eq!(seconds_left(&session, White), 60, "a new position gets its whole time");
}

#[test]
fn undo_and_redo_step_over_the_computers_reply() {
    let mut session = against(COMPUTER, "d6 f4 b4 d2");
    let taken = [Event::TookBack(turn("d2")), Event::TookBack(turn("b4"))];
    assert_eq!(session.apply(White, Undo).unwrap(), taken);
    session.apply(White, Undo).unwrap();
    session.apply(White, Redo).unwrap();
    assert_eq!(session.game().turns(), [turn("d6"), turn("f4")]);
}

#[test]
fn hints_and_undo_are_remembered() {
    let mut session = against(COMPUTER, "d6 f4");
    assert_eq!(session.state().help, Help::default());
    for command in [TakeHint, Undo, Redo] {
        session.apply(White, command).unwrap();
    }
    assert_eq!(session.state().help, Help { hints: true, undo: true, practice: false });
}

#[test]
fn a_kept_game_is_paused_only_if_time_is_at_stake() {
    let mut session = against(Player::Local, "d6");
    assert!(Session::restore(session.state().clone()).unwrap().is_paused());
    for command in [Pause, SetTimeControl(TimeControl::Off)] {
        session.apply(White, command).unwrap();
    }
    assert!(!session.is_paused());
    assert!(!Session::restore(session.state().clone()).unwrap().is_paused());
}

#[test]
fn a_state_that_breaks_the_rules_is_not_restored() {
    let good = against(Player::Local, "d6").state().clone();
    let (mut partial, mut undone) = (good.clone(), good);
    (partial.partial, undone.undone) = (Some(turn("a1")), vec![turn("d6")]);
    assert_eq!(Session::restore(partial), Err(InvalidState::Partial));
    assert_eq!(Session::restore(undone), Err(InvalidState::Undone));
}

#[test]
fn a_rematch_copies_its_game_but_not_its_help() {
    let mut session = with_rules(Rules::new(Variant::Six), COMPUTER, "a7").for_practice();
    session.apply(White, SetTimeControl(TimeControl::PerTurn(15))).unwrap();
    let next = session.rematch(GameId(2));
    assert_eq!(next.game(), &Game::new(Rules::new(Variant::Six)));
    assert_eq!(
        (next.players(), next.time_control()),
        (session.players(), TimeControl::PerTurn(15))
    );
    assert_eq!(next.state().help, Help::default());
    let swapped = session.alternating(true).rematch(GameId(3));
    assert_eq!(swapped.players(), Players::new(Black, COMPUTER));
    assert_eq!(swapped.rematch(GameId(4)).players(), Players::new(White, COMPUTER));
}

#[test]
fn a_mill_that_takes_no_man_from_the_board_is_explained() {
    let note = |rules, turns| unusual_mill(with_rules(rules, Player::Local, turns).game());
    let from_hand = Some(UnusualMill::TookFromHand(Black));
    assert_eq!(note(Rules::new(Variant::Dooz), "a7 c5 d7 e5 g7"), from_hand);
    let mut never = Rules::default();
    never.mill_capture = MillCapture::Never;
    assert_eq!(note(never, "a7 a1 d7 d1 b4 g1xb4 g7"), Some(UnusualMill::AllProtected));
    assert_eq!(note(never, "a7 a1 d7 d1 b4 g1xb4"), None);
}

#[test]
fn a_link_continues_only_the_game_that_it_answers() {
    let sent = |turns| against(Player::Local, turns).game().clone();
    let result =
        |known: &Session, game: &Game| continued(known, game).map(|(s, _)| s.game().clone());
    let mut known = against(Player::Friend, "d6 f4 b4");
    assert!(owes_link(&known));
    let reply = sent("d6 f4 b4 d2");
    assert_eq!(result(&known, &reply), Some(reply.clone()));
    assert_eq!(result(&against(Player::Friend, "d6"), &reply), None);
    assert_eq!(result(&against(COMPUTER, "d6 f4 b4"), &reply), None);
    known.apply(White, Undo).unwrap();
    assert_eq!(result(&known, &reply), Some(reply), "though the turn was taken back since");

    for (winner, fits) in [(White, true), (Black, false)] {
        let mut resigned = sent("d6");
        resigned.declare(Outcome::win(winner, Cause::Resignation));
        assert_eq!(result(&against(Player::Friend, "d6"), &resigned).is_some(), fits);
    }
}

#[test]
fn whatever_check_allows_leaves_a_valid_game() {
    let mut random = fastrand::Rng::with_seed(1);
    let others: [Command; 9] =
        [Undo, Undo, Redo, TakeHint, OfferDraw, DeclineDraw, Pause, Resume, Resume];
    for (&variant, opponent) in
        Variant::ALL.iter().zip([Player::Local, COMPUTER, Player::Friend].into_iter().cycle())
    {
        let mut session = with_rules(Rules::new(variant), opponent, "");
        for _ in 0..3000 {
            let whole = random.choice(session.game().position().legal_turns());
            let command = match whole.filter(|_| random.u8(..4) > 0) {
                Some(turn) => Play(if random.bool() { turn.step() } else { turn }),
                None => random.choice(others).unwrap(),
            };
            let side = random.choice(Side::BOTH).unwrap();
            let allowed = session.check(side, command);
            assert_eq!(session.apply(side, command).map(drop), allowed);
            assert_eq!(session.state().validate(), Ok(()), "{variant}: {command:?}");
        }
        assert!(!session.is_untouched());
    }
}

#[test]
fn a_whole_games_clock_adds_its_increment_and_gives_nothing_back() {
    let mut session = against(Player::Local, "");
    session
        .apply(White, SetTimeControl(TimeControl::PerGame { seconds: 60, increment: 5 }))
        .unwrap();
    let clocks = |session: &Session| Side::BOTH.map(|side| seconds_left(session, side));
    for (turn, seconds) in [("d6", 20), ("f4", 10), ("b4", 7)] {
        play(&mut session, turn);
        wait(&mut session, seconds);
    }
    assert_eq!(clocks(&session), [55, 38], "the first man is not timed, and earns nothing");
    session.apply(Black, Undo).unwrap();
    assert_eq!(clocks(&session), [55, 38], "an undo takes no increment away");
    play(&mut session, "a1");
    assert_eq!(clocks(&session), [55, 38]);
    assert_eq!(
        wait(&mut session, 38).last(),
        Some(&Event::Ended(Outcome::win(White, Cause::Time)))
    );
}

#[test]
fn twice_the_time_is_one_on_offer_or_no_limit() {
    use TimeControl::{Off, PerGame, PerTurn};
    assert_eq!(
        [PerTurn(45), PerTurn(60), PerTurn(180)].map(TimeControl::doubled),
        [PerTurn(120), PerTurn(120), Off]
    );
    assert_eq!(
        PerGame { seconds: 300, increment: 2 }.doubled(),
        PerGame { seconds: 600, increment: 2 }
    );
}

#[test]
fn rematches_keep_the_names_the_handicap_and_a_running_score() {
    let game = handicap::game_with(Rules::default(), [2, 0]);
    let mut session = Session::start(GameId(1), Players::BOTH_LOCAL, game, TimeControl::Off)
        .named(["Ada".into(), "Bo".into()]);
    assert_eq!(session.score(), None);
    for (ending, score, black, hands) in [
        (&[(White, Resign)][..], [2, 0], "Ada", [9, 7]),
        (&[(White, OfferDraw), (Black, AcceptDraw)], [1, 3], "Bo", [7, 9]),
    ] {
        play(&mut session, "d6");
        ending.iter().for_each(|&(side, command)| drop(session.apply(side, command).unwrap()));
        session = session.rematch(GameId(2));
        assert_eq!((session.score(), session.name(Black)), (Some(score), black));
        assert_eq!(Side::BOTH.map(|side| session.men().in_hand(side)), hands);
    }
    assert_eq!(handicap::men_given(&handicap::game_with(Rules::new(Variant::Six), [0, 3])), [0, 2]);
}

#[test]
fn sliding_and_flying_each_begin_once() {
    let phases = |start: &str, turns: &str| {
        let game = Game::from_position(Position::from_text(Rules::default(), start).unwrap());
        let mut session = Session::start(GameId(1), Players::BOTH_LOCAL, game, TimeControl::Off);
        let events = turns
            .split(' ')
            .flat_map(|text| session.apply(session.mover().unwrap(), Play(turn(text))).unwrap());
        events.filter(|event| matches!(event, Event::PhaseBegan(_))).collect::<Vec<_>>()
    };
    let start = "WW./B../..B/..B.../.W./.../... w 1 1";
    let expected = [Phase::Sliding, Phase::Flying(Black)].map(Event::PhaseBegan);
    assert_eq!(phases(start, "g4 a1 g4-g7 g4-g7xa1 b6-g1"), expected);
}

#[test]
fn the_computers_first_man_starts_no_clock() {
    let mut session = Session::start(
        GameId(1),
        Players::new(Black, COMPUTER),
        Game::new(Rules::default()),
        TimeControl::DEFAULT,
    );
    play(&mut session, "d6");
    assert_eq!(wait(&mut session, 100), []);
    play(&mut session, "f4 b4");
    assert!(session.clock_runs());
}
