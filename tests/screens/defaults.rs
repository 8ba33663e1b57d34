//! Settings and the choices for a new game are defaults for the next game only.

use super::driver::Driver;
use crate::game::clock::TimeControl;
use crate::rules::{Side, Variant};

#[test]
fn the_timer_setting_leaves_a_started_game_alone() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > New game > Clock > Off > Back");
    driver.expect("Clock. No time limit");
    driver.press("Back > Close");
    driver.expect("Time left: 1:00");
    driver.press("Menu > New game > Two players > Start");
    assert_eq!(driver.session().time_control(), TimeControl::Off);
    driver.press("Menu > Home > You > Your games > Unfinished > Two players > Resume");
    driver.expect("Time left: ");
}

#[test]
fn the_table_changes_this_games_clock_and_not_the_setting() {
    let mut driver = Driver::after("d6");
    driver.press("Time left");
    driver.press("Off > Set the clocks");
    driver.wait(1000.0);
    assert_eq!(
        (driver.game().outcome(), driver.app.data.settings.time_control),
        (None, TimeControl::DEFAULT)
    );
    driver.press("Clock > Per turn > Set the clocks");
    driver.expect("Time left: 1:00");
}

#[test]
fn choices_that_are_backed_out_of_change_no_game_and_no_rematch() {
    let mut driver = Driver::pressing("Choose the game > Game > Six Men's > Back > Black > Start");
    let setup = |driver: &Driver| {
        (driver.session().players(), *driver.game().rules(), driver.session().time_control())
    };
    let chosen = setup(&driver);
    assert_eq!((chosen.0.own_side(), chosen.1.variant()), (Side::Black, Variant::Six));
    driver.press(
        "Menu > New game > More > Back to the standard game > White > Level 1 > Level 2 > Back > Close",
    );
    assert_eq!(setup(&driver), chosen);
    driver.wait(2.0);
    driver.press(
        "Menu > New game > Clock > Time per turn: less > Back > Back > Resign > Resign > Rematch",
    );
    assert_eq!(setup(&driver), chosen);
    driver.press("Menu > Board > Stone > Back > Close");
    assert_eq!(setup(&driver), chosen);
}
