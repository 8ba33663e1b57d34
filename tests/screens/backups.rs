//! A backup carries everything to another device, and restoring it loses and doubles nothing.

use super::driver::Driver;
use crate::platform::HostEvent;
use crate::platform::storage::Storage;
use crate::storage::tests::{fixture, history_of};

/// The ways from the home screen to every list and figure that the player has.
const PAGES: [&str; 9] = [
    "",
    "You > Your games",
    "You > Your games > Unfinished",
    "Learn",
    "Puzzles",
    "Learn > Saved analyses",
    "Learn > Your lines",
    "You",
    "Settings",
];

pub fn go_home(driver: &mut Driver) {
    while !driver.app.stack.is_at_home() {
        driver.back();
    }
    driver.app.data.settings.language = Some("en".into());
    driver.frame(Vec::new());
}

pub fn back_up(driver: &mut Driver) -> String {
    go_home(driver);
    driver.press("You > Your games > More > Backup > Back up");
    driver.wait(3.0);
    driver.expect("Saved as:");
    driver.host.exported.clone()
}

/// Returns what the sheet says at the end.
pub fn restore(driver: &mut Driver, backup: &str) -> String {
    go_home(driver);
    driver.host.exported = backup.into();
    driver.press("You > Your games > More > Backup > Restore");
    driver.wait(5.0);
    driver.screen_text()
}

fn pages(driver: &mut Driver, now: f64) -> Vec<String> {
    let show = |path: &str| {
        go_home(driver);
        path.split(" > ").filter(|it| !it.is_empty()).for_each(|label| driver.press(label));
        // Lists say how long ago a game was played.
        driver.now = now;
        driver.frame(Vec::new());
        driver.screen_text()
    };
    PAGES.into_iter().map(show).collect()
}

/// After any use, a backup gives an empty device the same on every page, however often restored.
pub fn moves_to_an_empty_device(old: &mut Driver) {
    let (backup, mut new) = (back_up(old), Driver::new());
    old.app.data.stop_seeking();
    old.hear(HostEvent::Shown);
    let now = old.now.max(new.now) + 1000.0;
    for _ in 0..2 {
        assert!(restore(&mut new, &backup).contains("The backup is restored."));
        assert_eq!(new.app.data.settings, old.app.data.settings);
        let list = |driver: &mut Driver| driver.app.data.list_games();
        assert_eq!(list(&mut new), list(old));
        assert_eq!(pages(&mut new, now), pages(old, now));
    }
}

#[test]
fn the_files_of_each_release_move_to_an_empty_device() {
    for folder in ["format-1", "format-1-slots", "format-2-desktop"] {
        moves_to_an_empty_device(&mut Driver::with_files(fixture(folder)));
    }
}

#[test]
fn an_older_backup_takes_nothing_back_and_doubles_nothing() {
    let mut driver = Driver::after("d6 f4 b4");
    let old = back_up(&mut driver);
    go_home(&mut driver);
    driver.press("Continue > Resume > Undo > a1 > Menu > Home > Settings > Dark");
    let (new, settings) = (back_up(&mut driver), driver.app.data.settings.clone());
    let mut other = Driver::new();
    restore(&mut other, &new);
    for driver in [&mut driver, &mut other] {
        assert!(restore(driver, &old).contains("Added: 0\nAlready there: 1"));
        assert_eq!(
            (driver.unfinished(), &driver.app.data.settings),
            (vec!["d6 f4 a1".into()], &settings)
        );
    }
}

#[test]
fn a_game_that_went_on_elsewhere_goes_on_here_or_is_kept_both_ways() {
    for (here, expected) in [("", &["d6 f4 b4"][..]), ("a1", &["d6 f4 a1", "d6 f4 b4"])] {
        let (mut first, mut second) = (Driver::after("d6 f4"), Driver::new());
        second.host.seed += 100;
        restore(&mut second, &back_up(&mut first));
        for (driver, turn) in [(&mut first, "b4"), (&mut second, here)] {
            go_home(driver);
            driver.press("Continue > Resume");
            driver.play(turn);
        }
        let backup = back_up(&mut first);
        for _ in 0..2 {
            restore(&mut second, &backup);
            assert_eq!(second.unfinished(), expected);
        }
    }
}

#[test]
fn a_friends_game_goes_on_from_the_new_device() {
    let mut anna = Driver::pressing("A friend > Invite > Copy link");
    let mut ben = anna.friend("Ben");
    ben.paste(&anna.host.clipboard);
    ben.press("Accept");
    anna.meet(&mut ben);
    anna.play("d6");
    anna.meet(&mut ben);
    let backup = back_up(&mut ben);
    // The backup is a turn behind by the time that it is restored.
    go_home(&mut ben);
    ben.press("Your turn > f4");
    anna.meet(&mut ben);
    let mut new_phone = ben.friend("");
    drop(ben);
    restore(&mut new_phone, &backup);
    go_home(&mut new_phone);
    new_phone.press("Continue");
    anna.play("b4");
    anna.meet(&mut new_phone);
    new_phone.play("g7");
    anna.meet(&mut new_phone);
    assert_eq!([anna.turns(), new_phone.turns()], ["d6 f4 b4 g7"; 2]);
}

#[test]
fn a_cut_changed_or_foreign_file_is_refused_with_its_cause_and_changes_nothing() {
    let backup = back_up(&mut Driver::after("d6 f4"));
    let mut driver = Driver::new();
    go_home(&mut driver);
    let files = driver.host.memory.lock().files.clone();
    let cuts =
        (20..backup.len() - 1).step_by(23).map(|length| (backup[..length].into(), "cut short"));
    for (text, cause) in cuts.chain([
        (backup.replace("d6 f4", "d6 f6"), "cut short or changed"),
        (backup.replacen("backup 1", "backup 2", 1), "newer version"),
        ("1. d6 f4 *".into(), "not a backup"),
        (String::new(), "not a backup"),
    ]) {
        assert!(restore(&mut driver, &text).contains(cause), "{text}");
        assert_eq!(driver.host.memory.lock().files, files);
    }
}

#[test]
fn a_backup_opens_from_any_screen_and_as_an_editor_saves_it() {
    let backup = back_up(&mut Driver::after("d6 f4"));
    let windows = format!("\u{feff}{}\r\n", backup.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.clone().into_bytes(), wide] {
        let mut driver = Driver::new();
        driver.hear(HostEvent::Record(bytes));
        driver.wait(1.0);
        assert_eq!(driver.unfinished(), ["d6 f4"]);
    }
}

#[test]
fn ten_thousand_games_that_load_late_are_all_backed_up_and_restored_with_progress() {
    let (mut old, mut new) = (Driver::with_files(history_of(10_000)), Driver::new());
    let names = old.host.memory.names().unwrap();
    old.host.memory.lock().far = names.iter().cloned().collect();
    new.host.exported = back_up(&mut old);
    new.press("You > Your games > More > Backup > Restore");
    new.wait(0.2);
    new.expect("One moment…");
    new.expect(" of 10002");
    new.wait(5.0);
    new.expect("Added: 10000");
    assert!(names.iter().all(|name| new.host.memory.text(name) == old.host.memory.text(name)));
}

#[test]
fn two_versions_of_a_game_stay_two_however_often_they_go_back_and_forth() {
    let (mut first, mut second) = (Driver::after("d6 f4"), Driver::new());
    second.host.seed += 100;
    restore(&mut second, &back_up(&mut first));
    for (driver, turn) in [(&mut first, "b4"), (&mut second, "a1")] {
        go_home(driver);
        driver.press("Continue > Resume");
        driver.play(turn);
    }
    restore(&mut second, &back_up(&mut first));
    go_home(&mut first);
    first.press("Continue > Resume > g7");
    restore(&mut second, &back_up(&mut first));
    restore(&mut first, &back_up(&mut second));
    assert_eq!([first.unfinished(), second.unfinished()], [["d6 f4 a1", "d6 f4 b4 g7"]; 2]);
}

#[test]
fn restoring_again_mends_the_games_that_a_power_cut_has_emptied() {
    let (backup, mut driver) = (back_up(&mut Driver::with_files(history_of(30))), Driver::new());
    restore(&mut driver, &backup);
    let (name, memory) = ("finished-0-0-3-won.json", driver.host.memory.clone());
    let text = memory.text(name);
    memory.put(name, "");
    assert!(restore(&mut driver, &backup).contains("Added: 1\nAlready there: 29"));
    assert_eq!(memory.text(name), text);
}
