//! Games against the computer.

use super::driver::{Driver, engine_answer};
use crate::platform::{EngineFailure, HostEvent};
use crate::rules::Side;
use crate::ui::sound::Sound;

#[test]
fn one_tap_starts_a_game_and_the_reply_is_slow_enough_to_follow() {
    let mut driver = Driver::new();
    driver.press("Play the computer");
    driver.tap("d6");
    driver.expect("Thinking…");
    driver.tap("a1");
    driver.expect("It is not your turn.");
    driver.wait(0.4);
    assert_eq!(driver.turns(), "d6");
    driver.wait(0.5);
    assert_eq!(driver.game().turns().len(), 2);
    driver.expect("Your turn");
}

#[test]
fn a_careless_player_loses_a_whole_game_and_it_is_counted() {
    let mut driver = Driver::new();
    driver.press("Opponents > Level 5 > Start");
    while driver.game().outcome().is_none() {
        driver.play_turn(*driver.game().position().legal_turns().last().unwrap());
        driver.wait(2.0);
    }
    driver.wait(2.0);
    driver.expect("Cat wins");
    assert_eq!(driver.heard().pop(), Some(Sound::Loss));
    driver.press("Close > Menu > Home > You");
    driver.expect("Cat. Won: 0. Drawn: 0. Lost: 1.");
}

#[test]
fn leaving_the_turn_cancels_the_search_and_its_answer_is_never_played() {
    for way_out in [
        "Undo",
        "Pause",
        "Menu > Resign > Resign",
        "Menu > New game > Two players > Start",
        "Menu > Home > Learn > Mills",
    ] {
        let mut driver = Driver::against_computer();
        driver.tap("d6");
        let stale = engine_answer(driver.host.request.as_ref().unwrap());
        driver.press(way_out);
        assert_eq!(driver.host.request, None, "{way_out}");
        let before = driver.unfinished();
        driver.hear(stale);
        driver.wait(3.0);
        assert_eq!(driver.unfinished(), before, "{way_out}");
    }
}

#[test]
fn an_answer_to_an_earlier_position_is_not_taken_for_the_new_one() {
    let mut driver = Driver::against_computer();
    driver.tap("d6");
    let stale = engine_answer(&driver.host.request.take().unwrap());
    driver.press("Undo");
    driver.tap("a1");
    driver.host.request = None;
    driver.hear(stale);
    driver.wait(200.0);
    assert_eq!(driver.turns(), "a1");
    assert_eq!(driver.game().outcome(), None, "the computer never loses on time");
}

#[test]
fn undo_and_redo_step_over_the_computers_turn() {
    let mut driver = Driver::against_computer();
    driver.tap("d6");
    driver.wait(2.0);
    let played = driver.turns();
    driver.press("Undo");
    assert_eq!(driver.turns(), "");
    driver.press("Redo");
    assert_eq!(driver.turns(), played);
}

#[test]
fn colours_alternate_and_the_person_sits_at_the_bottom() {
    let mut driver = Driver::new();
    driver.press("Choose the game > Take turns > Start");
    for person in [Side::White, Side::Black, Side::White] {
        driver.wait(2.0);
        assert_eq!(driver.game().position().side_to_move(), person);
        let seats = driver.layout().seats;
        assert!(seats[person as usize].card.y > seats[!person as usize].card.y);
        driver.play_turn(driver.game().position().legal_turns()[0]);
        driver.press("Menu > Resign > Resign > Rematch");
    }
    driver.back();
    driver.expect("You play White");
}

#[test]
fn the_computer_declines_a_draw_at_the_start_and_takes_one_when_lost() {
    let mut driver = Driver::against_computer();
    driver.tap("d6");
    driver.wait(2.0);
    driver.press("Menu > Offer a draw");
    driver.wait(1.0);
    driver.expect("Snail wants to play on.");

    let lost = r#"{"games":[{"start":"WWW/W.W/W.W/..BB../B.B/.../W.. w 0 0","turns":"a1-d1 e4-f4","opponent":{"kind":"computer"}}]}"#;
    driver.host.memory.put("games-1.json", lost);
    driver.relaunch();
    driver.press("Resume > Menu > Offer a draw");
    driver.wait(1.0);
    driver.expect("Draw | Both players agreed.");
}

#[test]
fn an_engine_that_does_not_come_shows_progress_a_plain_cause_and_a_retry() {
    for (failure, cause) in [
        (EngineFailure::NoConnection, "needs a connection the first time."),
        (EngineFailure::Stalled, "download has stopped."),
        (EngineFailure::Other("out of memory".into()), "could not start. \u{2066}out of memory"),
    ] {
        let mut driver = Driver::against_computer();
        driver.tap("d6");
        driver.host.request = None;
        driver.hear(HostEvent::EngineLoading(40));
        driver.expect("Loading the computer player: 40%");
        driver.hear(HostEvent::EngineFailed(failure));
        driver.wait(100.0);
        driver.expect(cause);
        driver.press("Try again");
        driver.wait(2.0);
        driver.expect("Your turn | Place a man");
    }
}
