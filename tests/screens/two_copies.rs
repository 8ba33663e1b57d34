//! Two running copies share their files, and neither harms the other.

use super::driver::{Driver, PHONE};
use super::fake_host::FakeHost;
use crate::game::clock::TimeControl;
use crate::platform::HostEvent;

#[test]
fn a_copy_writes_only_the_settings_that_it_changed() {
    let mut first = Driver::new();
    let mut second = first.another_copy();
    first.press("Choose the game > Clock > Time per turn: less > Back > Close > Settings > Language > Deutsch");
    second.press("Opponents > Level 3 > Start");
    first.relaunch();
    let settings = &first.app.data.settings;
    assert_eq!(
        (settings.language.as_deref(), settings.time_control),
        (Some("de"), TimeControl::PerTurn(45))
    );
    assert_eq!(settings.level.number(), 3);
    second.hear(HostEvent::FilesChanged);
    assert_eq!(second.app.window_state().language, "de");
}

#[test]
fn what_each_copy_solves_stays_solved() {
    let mut first = Driver::new();
    let mut second = first.another_copy();
    first.press("Learn > Placing > d6");
    second.press("Learn > Defending > g1");
    first.relaunch();
    first.press("Learn");
    first.expect("Placing. Done | Mills | Defending. Done");
}

#[test]
fn every_game_is_reached_from_every_copy() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Driver::launch(
        FakeHost { folder: Some(folder.path().into()), ..FakeHost::default() },
        PHONE,
    );
    let mut second = first.another_copy();
    first.press("Two players > Start");
    first.play("d6 f4");
    second.press("Two players > Start");
    second.play("a1");
    first.play("b4");
    second.play("g7");
    drop(first);
    second.press("Menu > Home > You > Your games > Unfinished > Two players. Black");
    assert_eq!(second.turns(), "d6 f4 b4");
    second.relaunch();
    assert_eq!(second.unfinished(), ["a1 g7", "d6 f4 b4"]);
}

#[test]
fn a_game_that_is_open_in_both_is_one_game_and_runs_out_in_neither() {
    let mut first = Driver::after("d6");
    let mut second = first.another_copy();
    second.press("Resume");
    second.play("f4");
    first.wait(500.0);
    first.press("Resume");
    first.play("b4");
    second.wait(500.0);
    assert_eq!((second.turns(), second.game().outcome()), ("d6 f4 b4".into(), None));
}

#[test]
fn only_the_copy_in_use_answers_for_the_computer() {
    let mut first = Driver::pressing("Play the computer > Clock");
    first.press("Off > Set the clocks > d6");
    first.wait(2.0);
    let mut second = first.another_copy();
    second.play_turn(second.game().position().legal_turns()[0]);
    first.hear(HostEvent::FilesChanged);
    first.wait(5.0);
    assert_eq!(first.game().turns().len(), 3);
    second.wait(5.0);
    assert_eq!(second.game().turns().len(), 4);
}

#[test]
fn a_copy_that_was_not_told_of_a_move_does_not_write_over_it() {
    let mut first = Driver::after("d6");
    let mut second = first.another_copy();
    second.press("Resume");
    second.play("f4 b4");
    first.tap("a1");
    assert_eq!((first.turns(), first.unfinished()), ("d6 f4 b4".into(), vec!["d6 f4 b4".into()]));
}

#[test]
fn frames_that_save_nothing_read_no_file() {
    let mut driver = Driver::after("d6 f4");
    let before = driver.host.memory.lock().bytes_read;
    assert!(driver.wait(5.0) > 5);
    assert_eq!(driver.host.memory.lock().bytes_read, before);
}
