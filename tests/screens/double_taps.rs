//! A press that was aimed at what stood there a moment before does nothing.

use super::driver::Driver;
use super::sample_games::{PLACED, game_ending};
use crate::rules::{Cause, Side};
use crate::ui::toolkit::events::KeyPress;

#[test]
fn a_double_tap_on_a_start_button_starts_one_game_and_places_no_man() {
    for opponent in ["Two players", "Computer"] {
        let mut driver = Driver::after("d6 f4");
        driver.press(&format!("Menu > New game > {opponent}"));
        driver.double_press("Start");
        assert_eq!((driver.turns(), driver.unfinished()), (String::new(), vec!["d6 f4".into()]));
        assert!(driver.table().is_some());
    }
}

#[test]
fn a_double_tap_on_what_uncovers_the_board_places_no_man() {
    for (cover, uncover) in [("Menu", "Close"), ("Pause", "Resume")] {
        // In Three Men's Morris a point lies right under Resume.
        for mut driver in [
            Driver::after("a1"),
            Driver::pressing("Two players > Game > Three Men's > Back > Start > a1"),
        ] {
            driver.press(cover);
            driver.double_press(uncover);
            assert_eq!(driver.turns(), "a1");
            driver.expect("Black to play | Place a man");
        }
    }
}

#[test]
fn a_double_tap_on_the_man_to_capture_places_none_there() {
    let mut driver = Driver::after("d6 f4 b6 f2");
    driver.tap("f6");
    driver.double_tap_at(driver.pixel_of("f4"));
    assert_eq!(driver.turns(), "d6 f4 b6 f2 f6xf4");
    driver.tap("f4");
    assert_eq!(driver.turns(), "d6 f4 b6 f2 f6xf4 f4", "a tap that is meant still counts");
}

#[test]
fn a_double_tap_or_a_double_enter_on_next_skips_no_lesson() {
    let mut driver = Driver::pressing("New to the game?");
    driver.double_press("Next");
    driver.expect("(2/9)");
    driver.press("Close > Learn > Placing");
    driver.key(KeyPress::Enter);
    driver.key(KeyPress::Tab(crate::ui::toolkit::events::Direction::Backward));
    assert_eq!(driver.focused().label, "Next");
    (0..2).for_each(|_| driver.key(KeyPress::Enter));
    driver.expect("Mills (2/9) | Three men on one line");
}

#[test]
fn a_pause_that_comes_too_late_starts_no_rematch() {
    let mut driver = Driver::after("d6");
    let pause = driver.aim_at(&driver.control("Pause"));
    while driver.game().outcome().is_none() {
        driver.wait(0.1);
    }
    driver.wait(0.3);
    driver.tap_at(pause);
    driver.expect("Black ran out of time.");
    driver.look();
    driver.tap_at(pause);
    assert_eq!(driver.turns(), "", "Rematch lies where Pause did");
}

#[test]
fn fast_play_loses_no_tap_and_nor_does_a_control_that_stays() {
    let mut driver = Driver::after("");
    driver.look();
    let started = driver.now;
    driver.play(PLACED);
    assert!(driver.now - started < 1.0 && driver.turns() == PLACED);
    driver.double_press("Undo");
    assert_eq!(driver.game().turns().len(), 16);

    let (game, mut driver) = (game_ending(Some(Side::White), Cause::TwoMen), Driver::after(""));
    driver.play_game(&game);
    assert_eq!(driver.game(), &game);
}

#[test]
fn a_slow_double_tap_and_a_drumming_finger_act_once() {
    let mut driver = Driver::new();
    let play = driver.aim_at(&driver.control("Play the computer"));
    driver.tap_at(play);
    driver.now += 0.45;
    driver.tap_at(play);
    assert_eq!(driver.turns(), "");

    let mut driver = Driver::after("d6");
    let pause = driver.aim_at(&driver.control("Pause"));
    while driver.game().outcome().is_none() {
        driver.wait(0.1);
    }
    for _ in 0..7 {
        driver.wait(0.15);
        driver.tap_at(pause);
    }
    driver.expect("Black ran out of time.");
}
