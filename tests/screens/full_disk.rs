//! What the app says and keeps while there is no room to save, and how the player makes some.

use super::backups::{back_up, go_home, restore};
use super::driver::Driver;
use crate::platform::HostEvent;
use crate::storage::tests::history_of;

fn leave_room(driver: &Driver, files: usize) {
    let mut disk = driver.host.memory.lock();
    disk.room = Some(disk.files.len() + files);
}

/// With room for only some of its games, an import says how many are really stored.
pub fn imports_only_what_fits(driver: &mut Driver, room: usize) {
    let games: Vec<String> =
        (0..8).map(|number| format!("[Event \"{number}\"]\n\nd6 f4 1-0\n")).collect();
    let stored = |driver: &Driver| {
        driver.host.memory.lock().files.keys().filter(|it| it.starts_with("finished")).count()
    };
    go_home(driver);
    driver.press("You > Your games");
    let before = stored(driver);
    leave_room(driver, room);
    driver.paste(&games.join("\n"));
    driver.press("Add to your games");
    while driver.app.stack.has_notice() {
        driver.back();
    }
    driver.wait(1.0);
    driver.expect(&format!("Added: {}\nLeft out", stored(driver) - before));
}

#[test]
fn an_import_counts_only_the_games_that_are_stored_even_after_an_earlier_failure() {
    let mut source = Driver::with_files(history_of(120));
    source.press("You > Your games > More > Export");
    source.wait(1.0);
    source.press("Save");
    let mut driver = Driver::new();
    leave_room(&driver, 0);
    driver.press("Settings > Dark");
    driver.expect("There is no room to save.");
    leave_room(&driver, 71);
    driver.host.exported = source.host.exported;
    driver.press("OK > Close > You > Your games > More > Import > Open a file > Add to your games");
    driver.wait(2.0);
    driver.press("OK");
    driver.wait(2.0);
    driver.expect("Added: 70\nLeft out, since saving failed: 50");
    assert_eq!(driver.finished_count(), 70);
    driver.relaunch();
    assert_eq!(driver.finished_count(), 70);
}

#[test]
fn a_restore_that_runs_out_of_room_says_so_and_can_be_finished_later() {
    let (backup, mut driver) = (back_up(&mut Driver::with_files(history_of(40))), Driver::new());
    leave_room(&driver, 11);
    restore(&mut driver, &backup);
    driver.press("OK");
    driver.wait(1.0);
    driver.expect("Only part of the backup could be saved.");
    driver.expect("Added: 10\n");
    driver.host.memory.lock().room = None;
    assert!(restore(&mut driver, &backup).contains("Added: 30\nAlready there: 10"));
}

#[test]
fn moves_made_on_a_full_disk_are_saved_on_leaving_once_there_is_room() {
    let mut driver = Driver::after("d6");
    driver.press("Pause");
    driver.host.memory.lock().refuses = Some("");
    driver.press("Resume > f4 > OK > b4 > Pause");
    driver.host.memory.lock().refuses = None;
    driver.hear(HostEvent::Hidden { at: driver.now });
    driver.relaunch();
    assert_eq!(driver.turns(), "d6 f4 b4");
}

#[test]
fn finished_games_are_removed_brought_back_or_deleted_and_their_results_stay() {
    let mut driver = Driver::with_files(history_of(3));
    let totals = driver.app.data.standing().totals;
    driver.press("You > Your games > Remove the game > Remove the game");
    driver.relaunch();
    driver.press(
        "You > Your games > More > Removed games > Bring it back > Delete removed games > Cancel",
    );
    assert_eq!(driver.app.data.removed_games().len(), 1);
    driver.press("Delete removed games > Delete");
    driver.relaunch();
    assert_eq!(
        (driver.app.data.list_finished_games().len(), driver.app.data.removed_games().len()),
        (2, 0)
    );
    assert_eq!(driver.app.data.standing().totals, totals);
}

#[test]
fn deleting_games_makes_room_on_a_full_disk() {
    let mut driver = Driver::pressing("You > Your games");
    driver.paste("d6 f4 1-0\n\na1 g1 1-0\n\nb2 f2 1-0\n\nc3 e3 1-0");
    driver.press("Add to your games");
    driver.wait(1.0);
    driver.relaunch();
    driver.press("Two players > Start");
    leave_room(&driver, 0);
    driver.press("d6 > OK > Menu > Home > You > Your games");
    (0..3).for_each(|_| driver.press("Remove the game"));
    driver.press("More > Removed games > Delete removed games > Delete");
    driver.relaunch();
    assert_eq!((driver.unfinished(), driver.finished_count()), (vec!["d6".into()], 1));
}

#[test]
fn a_page_of_games_that_load_late_waits_for_them() {
    let mut driver = Driver::with_files(history_of(2));
    let names = driver.host.memory.lock().files.keys().cloned().collect();
    driver.host.memory.lock().far = names;
    driver.press("You > Your games");
    driver.expect_no("There are no games");
    driver.hear(HostEvent::FilesLoaded);
    driver.expect("You win");
}

#[test]
fn a_disk_that_fills_a_second_time_is_reported_again() {
    let mut driver = Driver::after("d6");
    for [unsaved, saved] in [["f4", "b4"], ["a1", "g7"]] {
        driver.host.memory.lock().refuses = Some("");
        driver.play(unsaved);
        driver.expect("cannot be saved");
        driver.host.memory.lock().refuses = None;
        driver.press("OK");
        driver.play(saved);
    }
}

#[test]
fn importing_a_removed_game_brings_it_back() {
    let mut driver = Driver::with_files(history_of(2));
    driver.press(
        "You > Your games > More > Export > Save > OK > Close > Remove the game > More > Import > Open a file > Add to your games",
    );
    driver.expect("Added: 1\nAlready there: 1");
    assert_eq!(driver.app.data.list_finished_games().len(), 2);
}
