//! Saved files that are cut short, corrupted, edited, or from another version.

use std::collections::BTreeMap;

use super::driver::{Driver, PHONE};
use super::fake_host::{FakeHost, Memory};
use crate::game::games::Games;
use crate::game::history::History;
use crate::game::progress::Progress;
use crate::game::session::{Opponent, Session};
use crate::game::settings::Settings;
use crate::game::store::Store;
use crate::rules::{Game, Rules};

/// One file of each kind.
fn saved_files() -> BTreeMap<String, Vec<u8>> {
    let mut driver = Driver::new();
    driver.press("New to the game?");
    driver.tap("d6");
    driver.press("Close > Play the computer");
    driver.tap("d6");
    driver.press("Menu > Resign > Resign > Menu > New game > Two players");
    driver.play("d6 f4 b6 f2");
    driver.tap("f6");
    let summary =
        br#"{"version":1,"closed_pages":0,"tallies":[{"level":2,"wins":1,"draws":0,"losses":3}]}"#;
    driver.host.memory.files.insert("history.json".into(), summary.into());
    assert_eq!(driver.host.memory.files.len(), 5);
    driver.host.memory.files
}

/// Loads everything with `bytes` as the only file, and says whether it was refused.
fn is_refused(name: &str, bytes: &[u8]) -> bool {
    let (mut store, mut memory) = (Store::default(), Memory::default());
    memory.files.insert(name.into(), bytes.into());
    Settings::load(&mut store, &mut memory);
    Progress::load(&mut store, &mut memory);
    Games::load(
        &mut store,
        &mut memory,
        Session::new(Game::new(Rules::default()), Opponent::Person, None, 0.0),
    );
    History { store: &mut store, storage: &mut memory }.open(0);
    let kept = if store.notices.is_empty() { name.into() } else { format!("{name}.aside") };
    assert_eq!(memory.files[&kept], bytes);
    !store.notices.is_empty()
}

fn launch_with(name: &str, text: &str) -> Driver {
    let mut host = FakeHost::default();
    host.memory.files.insert(name.into(), text.into());
    Driver::launch(host, PHONE)
}

#[test]
fn every_truncation_is_set_aside() {
    for (name, bytes) in saved_files() {
        assert!(!is_refused(&name, &bytes), "{name}");
        for length in 0..bytes.len() {
            assert!(is_refused(&name, &bytes[..length]), "{name} at {length}");
        }
    }
}

#[test]
fn seeded_corruptions_neither_hang_nor_panic_nor_lose_the_file() {
    let scraps = [
        "{",
        "}",
        "[",
        "]",
        ":",
        ",",
        "\"",
        "\\",
        "-",
        "null",
        "true",
        "1e999",
        "0.5",
        "\0",
        "é",
        "\\ud800",
        "\\u0000",
        "18446744073709551615",
        "4294967295",
        "\"x\":",
        "\"x\":[1,{}],",
        "\"x\":null,",
        "\"x\":-1E+2,",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    for (name, bytes) in saved_files() {
        let mut refused = 0;
        for _ in 0..4000 {
            let mut damaged = bytes.clone();
            for _ in 0..random.u8(1..4) {
                let at = random.usize(..damaged.len());
                let end = (at + random.usize(..3)).min(damaged.len());
                let scrap = if random.bool() {
                    random.choice(scraps).unwrap().into()
                } else {
                    vec![random.u8(..)]
                };
                damaged.splice(at..end, scrap);
            }
            refused += usize::from(is_refused(&name, &damaged));
        }
        assert!((2000..4000).contains(&refused), "{name}: {refused} refused");
    }
}

#[test]
fn the_texts_that_break_nanoserde_are_refused() {
    let deep = format!("{{\"x\":{}{}}}", "[".repeat(100_000), "]".repeat(100_000));
    for text in [
        r#"{"n":1,"x":[1"#,
        r#"{"n":1,"x":}"#,
        r#"{"volume":18446744073709551615}"#,
        "{} {}",
        "",
        &deep,
    ] {
        assert!(is_refused("settings.json", text.as_bytes()), "{text:.40}");
    }
}

#[test]
fn a_game_that_breaks_the_rules_is_damaged() {
    for game in [
        r#""turns":"d6 d6""#,
        r#""turns":"d6","undone":"d6""#,
        r#""partial":"d6""#,
        r#""ended_by":"time""#,
    ] {
        assert!(
            is_refused("games-1.json", format!(r#"{{"games":[{{{game}}}]}}"#).as_bytes()),
            "{game}"
        );
    }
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
    assert_eq!(launch_with("settings.json", "{}").app.settings, Driver::new().app.settings);
}

#[test]
fn the_player_is_told_and_the_file_is_never_overwritten() {
    for (text, told) in
        [(r#"{"version":2,"games":7}"#, "newer version"), (r#"{"version":1,"ga"#, "was damaged")]
    {
        let mut driver = launch_with("games-1.json", text);
        driver.expect(told);
        driver.expect("games-1.json.aside");
        driver.press("OK > Two players");
        driver.play("d6");
        assert_eq!(driver.host.memory.text("games-1.json.aside"), text);
    }
}

#[test]
fn a_file_that_cannot_be_set_aside_is_left_alone() {
    let mut host = FakeHost::default();
    host.memory.files.insert("settings.json".into(), b"{".into());
    host.memory.read_only = true;
    let mut driver = Driver::launch(host, PHONE);
    driver.expect("the disk is full");
    driver.host.memory.read_only = false;
    driver.press("OK > Settings > Dark");
    assert_eq!(driver.host.memory.text("settings.json"), "{");
}
