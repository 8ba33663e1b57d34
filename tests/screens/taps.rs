//! Taps and drags on the board.

use macroquad::math::vec2;

use super::driver::{Driver, SMALLEST, tap_events, touch};
use super::sample_games::PLACED;
use crate::ui::sound::Sound;
use crate::ui::toolkit::events::{Pointer, PointerPhase, WindowEvent};

#[test]
fn taps_within_one_frame_each_count_once() {
    let mut driver = Driver::after("");
    driver.look();
    let events =
        ["d6", "f4", "b6", "f2", "f6", "f4"].map(|point| tap_events(driver.pixel_of(point)));
    driver.frame(events.concat());
    assert_eq!(driver.turns(), "d6 f4 b6 f2 f6xf4");
}

#[test]
fn a_resting_finger_does_not_swallow_another_ones_tap() {
    let mut driver = Driver::after("");
    let palm = |phase, at| WindowEvent::Pointer(Pointer { finger: Some(9), phase, at });
    driver.frame(vec![palm(PointerPhase::Down, driver.pixel_of("a1"))]);
    driver.tap("d6");
    driver.frame(vec![
        palm(PointerPhase::Cancel, driver.pixel_of("a1")),
        palm(PointerPhase::Up, driver.pixel_of("a1")),
    ]);
    assert_eq!(driver.turns(), "d6");
}

#[test]
fn the_nearest_point_wins_and_a_wobble_is_still_a_tap() {
    let mut driver = Driver::after("");
    driver.resize(SMALLEST);
    let between = driver.pixel_of("d6").lerp(driver.pixel_of("d5"), 0.45);
    driver.drag(between, between + vec2(0.0, 16.0));
    assert_eq!(driver.turns(), "d6");
    driver.drag(driver.pixel_of("a1"), driver.pixel_of("g1"));
    assert_eq!(driver.turns(), "d6", "a finger that slides away takes its tap back");
}

#[test]
fn men_are_dragged_from_the_hand_and_along_lines() {
    let mut driver = Driver::after("");
    let tray = driver.layout().seats[0].hand.center() * driver.scale();
    driver.drag(tray, driver.pixel_of("d6"));
    assert_eq!(driver.turns(), "d6");

    let mut driver = Driver::after(PLACED);
    driver.drag(driver.pixel_of("c5"), driver.pixel_of("c3"));
    driver.expect("A man slides one step along a line.");
    driver.look();
    driver.frame(vec![
        touch(PointerPhase::Down, driver.pixel_of("c5")),
        touch(PointerPhase::Up, driver.pixel_of("c4")),
    ]);
    assert_eq!(driver.turns(), format!("{PLACED} c5-c4"));
}

#[test]
fn a_refused_tap_says_why_and_changes_nothing() {
    let protected = "a7 a1 d7 d1 b4 g1xb4 b4 f4";
    for (turns, taps, reason) in [
        ("d6", "d6", "That point is taken."),
        (protected, "g7 d1", "That man is safe in a mill."),
        (protected, "g7 b4", "Only an enemy man can be removed."),
        (PLACED, "e3", "You can move only your own men."),
        (PLACED, "a7", "That man has nowhere to go."),
        (PLACED, "c4", "First choose one of your men."),
        (PLACED, "c5 e4", "A man slides one step along a line."),
    ] {
        let mut driver = Driver::after(turns);
        driver.tap(taps);
        driver.expect(reason);
        assert_eq!(driver.heard().pop(), Some(Sound::Refusal));
        assert_eq!(driver.turns(), turns);
        driver.wait(5.0);
        assert!(!driver.shows(reason), "the instruction comes back");
    }
}

#[test]
fn targets_and_removable_men_are_marked() {
    let mut driver = Driver::after(PLACED);
    driver.tap("c5");
    driver.expect("c5, white man, selected | d5, empty, can move here | e5, empty |");
    driver.tap("c5");
    assert!(!driver.shows("can move here"));

    let mut driver = Driver::after("a7 a1 d7 d1 b4 g1xb4 b4 f4");
    driver.tap("g7");
    driver.expect("f4, black man, can be removed");
    driver.expect("a1, black man, in a mill |");
    driver.press("Undo");
    driver.expect("g7, empty");
    assert_eq!(driver.game().turns().len(), 8);
}

#[test]
fn haptics_tick_until_turned_off() {
    let mut driver = Driver::after("d6 f4 b6 f2 f6xf4");
    driver.wait(1.0);
    assert_eq!(driver.host.haptic_ticks, 8, "five men, a mill's two, and a capture");
    driver.press("Menu > Home > Settings > Vibration > Close > Continue");
    driver.tap("a1");
    assert_eq!(driver.host.haptic_ticks, 8);
}
