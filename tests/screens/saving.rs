//! What comes back after a kill.

use std::path::Path;

use super::driver::{Driver, PHONE};
use super::fake_host::FakeHost;
use super::sample_games::game_ending;
use crate::rules::{Cause, Side};
use crate::storage::tests::fixture;

fn launch_in(folder: &Path) -> Driver {
    Driver::launch(FakeHost { folder: Some(folder.into()), ..FakeHost::default() }, PHONE)
}

#[test]
fn killed_after_any_tap_the_game_comes_back_paused() {
    let game = game_ending(Some(Side::White), Cause::TwoMen);
    let mut driver = Driver::after("");
    for &turn in game.turns() {
        let step = turn.from().into_iter().chain(turn.to()).map(|point| point.to_string());
        let captures = turn.captures().iter().map(|point| point.to_string());
        for taps in [step.collect::<Vec<_>>().join(" ")].into_iter().chain(captures) {
            driver.tap(&taps);
            let before = driver.screen_text();
            driver.relaunch();
            if driver.app.data.session().is_some() {
                driver.expect("Paused");
                driver.press("Resume");
                assert_eq!(driver.screen_text(), before);
            }
        }
    }
    driver.press("You > Your games > White wins");
    assert_eq!(driver.game_in_view(), &game);
}

#[test]
fn the_clock_and_the_undone_turns_come_back() {
    let mut driver = Driver::after("d6 f4 b4");
    driver.press("Undo");
    driver.wait(17.5);
    driver.relaunch();
    driver.wait(100.0);
    driver.press("Resume");
    // A kill gives back the time since the last save, which is at most ten seconds.
    driver.expect("Time left: 0:49");
    driver.press("Redo");
    assert_eq!(driver.turns(), "d6 f4 b4");
}

#[test]
fn every_setting_comes_back() {
    let mut driver = Driver::new();
    let defaults = driver.app.data.settings.clone();
    driver.press("Opponents > Level 4 > Take turns > Game > Lasker > Back > More > House rules > Three men may fly");
    driver.press("Back > Clock > Time per turn: less > Back > Close > Settings > Board > Plain > Letters and numbers");
    driver.press("Turn the board > Players sit > Back > Volume: less > Sound > Vibration > Dark");
    driver.press("Larger text > Reduced motion > Language > Deutsch");
    let chosen = driver.app.data.settings.clone();
    driver.relaunch();
    assert_eq!(driver.app.data.settings, chosen);
    assert_ne!(chosen, defaults);
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let mut driver = launch_in(&folder.path().join("file/merels"));
    driver.press("Two players > Start > d6");
    driver.expect("cannot be saved");
    driver.expect("file/merels: Not a directory");
    driver.press("OK");
    driver.play("f4 b4");
    driver.press("Menu > Board > Stone > Back > Resign > Black resigns");
    driver.expect("White wins");
}

#[test]
fn a_file_that_is_set_aside_replaces_no_earlier_one() {
    let folder = tempfile::tempdir().unwrap();
    for damage in ["first", "second"] {
        std::fs::write(folder.path().join("settings.json"), damage).unwrap();
        launch_in(folder.path()).expect("A saved file was damaged");
    }
    let aside = |n| {
        std::fs::read_to_string(folder.path().join(format!("settings.json.aside-{n}"))).unwrap()
    };
    assert_eq!([aside(1), aside(2)], ["first", "second"]);
}

#[test]
fn the_first_format_opens_whole() {
    let mut driver = Driver::with_files(fixture("format-1"));
    assert_eq!(driver.turns(), "d6 f4 b6 f2");
    driver.press("Resume");
    driver.expect("Mill! | Remove one");
    driver.expect("Time left: 0:18");
    driver.press("Menu > Home > You > Your games > Unfinished");
    driver.expect("Lasker Morris, with house rules");
    driver.press("Back");
    driver.expect("Squirrel. Won: 0. Drawn: 0. Lost: 1.");
    driver.press("Learn");
    driver.expect("Placing. Done");
    driver.press("Settings");
    driver.expect("Volume: 50%");
    driver.press("Close");
    driver.back();
    driver.expect("30 seconds a turn");
}
