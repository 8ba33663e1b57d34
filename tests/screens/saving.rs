//! What comes back after a kill, and how copies share a folder.

use std::path::Path;

use super::driver::{Driver, PHONE};
use super::fake_host::FakeHost;
use super::sample_games::game_ending;
use crate::platform::folder::Folder;
use crate::rules::{Cause, Side};

fn launch_in(folder: &Path) -> Driver {
    Driver::launch(
        FakeHost { folder: Some(Folder::new(folder.into())), ..FakeHost::default() },
        PHONE,
    )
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
            if driver.game().outcome().is_none() {
                driver.expect("Paused");
                driver.press("Resume");
                assert_eq!(driver.screen_text(), before);
            }
        }
    }
    assert_eq!(driver.game(), &game);
}

#[test]
fn the_clock_and_the_undone_turns_come_back() {
    let mut driver = Driver::after("d6 f4 b4");
    driver.press("Undo");
    driver.wait(17.5);
    driver.relaunch();
    driver.wait(100.0);
    driver.press("Resume");
    driver.expect("Time left: 0:43");
    driver.press("Redo");
    assert_eq!(driver.turns(), "d6 f4 b4");
}

#[test]
fn every_setting_comes_back() {
    let mut driver = Driver::new();
    let defaults = driver.app.settings.clone();
    driver.press(
        "Strength: more > Alternate > Nine Men's > Lasker > Three men may fly > Back > Settings",
    );
    driver.press("Time per turn: less > Turn the far > Volume: less > Sound > Vibration > Dark");
    driver.press("Larger text > Reduced motion > Language > Deutsch");
    let chosen = driver.app.settings.clone();
    driver.relaunch();
    assert_eq!(driver.app.settings, chosen);
    assert_ne!(chosen, defaults);
}

#[test]
fn two_copies_keep_their_own_games_and_a_later_one_finds_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = launch_in(folder.path());
    first.press("Two players");
    first.play("d6 f4");
    let mut second = launch_in(folder.path());
    second.press("Two players");
    second.play("a1");
    first.play("b4");
    second.play("g7");
    drop((first, second));

    for _ in 0..2 {
        let mut later = launch_in(folder.path());
        let mut found = vec![later.turns()];
        later.press("Menu > Unfinished games > Resume");
        found.push(later.turns());
        found.sort();
        assert_eq!(
            (found, later.app.games.shelved.len()),
            (vec!["a1 g7".into(), "d6 f4 b4".into()], 1)
        );
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let mut driver = launch_in(&folder.path().join("file/merels"));
    driver.press("Two players");
    driver.expect("cannot be saved");
    driver.expect("file/merels: Not a directory");
    driver.press("OK");
    driver.play("d6 f4 b4");
    driver.press("Menu > Settings > Dark > Back > Resign > Resign");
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

/// Files of format 1 must open whole in every later release. Never edit the fixtures.
#[test]
fn the_first_format_opens_whole() {
    let mut host = FakeHost::default();
    for entry in
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").read_dir().unwrap()
    {
        let entry = entry.unwrap();
        host.memory
            .files
            .insert(entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    let mut driver = Driver::launch(host, PHONE);
    assert_eq!(driver.turns(), "d6 f4 b6 f2");
    driver.press("Resume");
    driver.expect("Your turn | Mill!");
    driver.expect("Time left: 0:18");
    driver.press("Menu > Unfinished games");
    driver.expect("Lasker Morris, with house rules");
    driver.press("Back > History");
    driver.expect("Strength: Apprentice. Won: 0. Drawn: 0. Lost: 1.");
    driver.press("Back > Learn");
    driver.expect("Placing. Done");
    driver.press("Back > Settings");
    driver.expect("Time per turn: 30 seconds");
    driver.expect("Volume: 50%");
}
