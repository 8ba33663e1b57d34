//! What the player sees of saved files that are damaged, edited, or from another version.

use super::driver::Driver;
use crate::platform::memory::Memory;

fn launch_with(name: &str, text: &str) -> Driver {
    let memory = Memory::default();
    memory.put(name, text);
    Driver::with_files(memory)
}

#[test]
fn missing_and_unknown_fields_are_fine() {
    let unknown = r#""a":null,"b":[1,-2.5,1e3,2E-3,{"c":[]}],"d":"\u00e9\/\n\ud83d\ude00","e":false,"f":{},"g":123456789012345678901234567890"#;
    let text =
        format!("\u{feff} {{{unknown},\r\n \"games\": [{{{unknown}, \"turns\": \"d6 f4\"}}]}}\n");
    let mut driver = launch_with("games-1.json", &text);
    driver.press("Resume");
    driver.expect("Time left: 1:00");
    assert_eq!(driver.turns(), "d6 f4");
    assert_eq!(
        launch_with("settings.json", "{}").app.data.settings,
        Driver::new().app.data.settings
    );
}

#[test]
fn the_player_is_told_and_the_file_is_never_overwritten() {
    for (text, told) in
        [(r#"{"version":2,"games":7}"#, "newer version"), (r#"{"version":1,"ga"#, "was damaged")]
    {
        let mut driver = launch_with("games-1.json", text);
        driver.expect(told);
        driver.expect("games-1.json.aside");
        driver.press("OK > Two players > Start");
        driver.play("d6");
        assert_eq!(driver.host.memory.text("games-1.json.aside"), text);
    }
}

#[test]
fn a_file_that_cannot_be_set_aside_is_left_alone() {
    let memory = Memory::default();
    memory.put("settings.json", "{");
    memory.lock().refuses = Some("");
    let mut driver = Driver::with_files(memory);
    driver.expect("the disk is full");
    driver.host.memory.lock().refuses = None;
    driver.press("OK > Settings > Dark");
    assert_eq!(driver.host.memory.text("settings.json"), "{");
}

#[test]
fn saved_mistakes_open_and_a_cut_file_is_set_aside_with_its_whole_ones_kept() {
    let mistake = r#"{"link":"m100DI5GH0BF8A4L","played":"b4","better":"d1","wins":true}"#;
    let text = format!(r#"{{"version":1,"mistakes":[{mistake},{mistake}]}}"#);
    for length in 0..=text.len() {
        let mut driver = launch_with("mistakes.json", &text[..length]);
        let store = driver.app.data.store();
        let due = crate::storage::mistakes::due(store, 0);
        // An item is whole once the sign after it has come.
        assert_eq!(
            due.len(),
            text[..length.saturating_sub(1)].matches(mistake).count(),
            "{length}"
        );
        assert_eq!(store.take_notices().is_empty(), length == text.len(), "{length}");
    }
}
