//! What the release 86d044f saved and sent, on the desktop and in a browser, must open whole.
//!
//! The same games were played on both, so only the computer's turns and the puzzle differ.

use std::collections::BTreeMap;

use nanoserde::DeJson;

use super::driver::Driver;
use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::game::players::Player;
use crate::platform::HostEvent;
use crate::platform::memory::Memory;
use crate::platform::write_queue::WriteQueue;
use crate::record::turns_text;
use crate::rules::{Position, Side};
use crate::storage::analyses::SavedAnalysis;
use crate::storage::progress::{Progress, Solved};
use crate::storage::saved_game::SavedGame;
use crate::storage::settings::{BoardSet, Settings, ThemeChoice};
use crate::storage::store::Store;
use crate::storage::tests::fixture;
use crate::storage::{games, mistakes};
use crate::study::analysis::tree_text;

fn desktop() -> Memory {
    fixture("format-2-desktop")
}

fn browser() -> Memory {
    let (dump, memory) =
        (fixture("format-2-browser").text("local-storage.json"), Memory::default());
    for (key, text) in BTreeMap::<String, String>::deserialize_json(&dump).unwrap() {
        memory.put(key.strip_prefix("merels/").unwrap(), text);
    }
    memory
}

fn store(memory: &Memory) -> Store {
    Store::new(WriteQueue::immediate(memory.clone()))
}

fn describe(saved: &SavedGame) -> String {
    let (state, game) = (saved.session.state(), saved.session.game());
    let opponent = match (state.players.opponent(), saved.session.friend()) {
        (Player::Computer(level), _) => format!("level {}", level.number()),
        (_, Some(friend)) => if friend.is_live() { "live" } else { "by link" }.into(),
        _ => format!("'{}'-'{}'", state.names[0], state.names[1]),
    };
    let start = Some(game.positions()[0]).filter(|&start| start != Position::new(*game.rules()));
    let start = start.map(|start| format!(" from {start}")).unwrap_or_default();
    let end = game.outcome().map(|end| format!(", {:?} by {:?}", end.winner.unwrap(), end.cause));
    let (time, turns) = (saved.session.time_control().to_text(), turns_text(game.turns()));
    format!("{opponent}, {}{start}, {time} s: {turns}{}", game.rules(), end.unwrap_or_default())
}

/// A saved game, with the states of a friend's game as they are now written.
fn in_protocol_2(text: &str) -> String {
    let value = |value: &str| match value.strip_prefix(r"1\n") {
        Some(state) => {
            let mut lines: Vec<&str> = state.split(r"\n").collect();
            // The fixtures' live games were on brokers of their own.
            lines[3] = "";
            format!(r"2\n{}\n", lines.join(r"\n"))
        }
        None => value.into(),
    };
    text.split('"').map(value).collect::<Vec<_>>().join("\"")
}

#[test]
fn games_of_every_kind_open_and_are_written_back_the_same() {
    for (memory, [snail, squirrel]) in [(desktop(), ["g7", "a4"]), (browser(), ["f2", "b2"])] {
        let store = &mut store(&memory);
        let described =
            |games: Vec<SavedGame>| -> Vec<String> { games.iter().map(describe).collect() };
        assert_eq!(
            described(games::unfinished(store)),
            [
                "'Zoë'-'مینا', nine flying=off, 300+10 s: b6 f4 d6 f2",
                "''-'', lasker, 60 s: d6 f4 d6-d5",
                "''-'', nine from .../.../.../....../.../.../... w 9 7, 60 s: e4",
                "by link, nine, 0 s: g7 a1 d2",
                "by link, nine, 0 s: d6 f4",
                "''-'', nine from WW./.../B../B....W/W../.../..B w 0 0, 60 s: c3-d3",
                &format!("level 3, nine, 60 s: a7 {squirrel}"),
                "''-'', nine, 60 s: a1 g7",
            ]
        );
        assert_eq!(described(games::removed(store)), ["''-'', nine, 60 s: c3"]);
        assert_eq!(
            games::latest_finished(store, 9, 0).iter().map(describe).collect::<Vec<_>>(),
            [
                "level 3, nine from WW./.../B../B....W/W../.../..B w 0 0, 60 s: g4-g7xa4, White by TwoMen",
                &format!("level 1, nine, 60 s: d6 {snail}, Black by Resignation"),
                "''-'', nine, 60 s: d6 f4 b6 b2 f6xf4, White by Resignation",
                "'South'-'North', nine, 0 s: a1 g1 d2, Black by Resignation",
                "'North'-'South', nine, 0 s: d6 f4, White by Resignation",
            ]
        );
        // This covers the clocks, the help, the turns taken back and the friends' keys.
        for name in games::names(store) {
            let saved = games::load(store, name).unwrap().game;
            assert_eq!(saved.to_json(), in_protocol_2(&memory.text(&name.to_string())));
        }
        assert_eq!((store.take_notices(), memory.lock().written.len()), (Vec::new(), 0));
    }
}

#[test]
fn settings_analyses_mistakes_and_progress_open() {
    for (memory, brokers, puzzle, how, day) in [
        (desktop(), "wss://broker.test/mqtt", "24150cafb", Solved::Unaided, 20_833),
        (browser(), "", "49115d522e", Solved::WithHelp, 20_818),
    ] {
        let defaults = Settings::load(&mut store(&Memory::default()));
        let store = &mut store(&memory);
        let settings = Settings {
            volume: 70,
            theme: ThemeChoice::Dark,
            set: BoardSet::Stone,
            coordinates: false,
            large_text: Some(true),
            tutorial_dismissed: true,
            relays: brokers.into(),
            time_control: TimeControl::PerGame { seconds: 300, increment: 10 },
            level: Level::new(3).unwrap(),
            last_colour: Side::White,
            rules: "nine flying=off".parse().unwrap(),
            names: ["Zoë".into(), "مینا".into()],
            own_name: "Host".into(),
            plays_live: false,
            ..defaults
        };
        assert_eq!(Settings::load(store), settings);

        let [analysis] = &SavedAnalysis::load_all(store)[..] else { panic!("not one analysis") };
        let record = tree_text::write(&analysis.tree);
        assert!(record.contains(r#"1. d6 f4 (1... d2 {Zoë's "quiet" move})"#), "{record}");
        assert_eq!(turns_text(analysis.tree.game(analysis.node).turns()), "d6 d2");

        let [mistake] = &mistakes::due(store, 0)[..] else { panic!("not one mistake") };
        assert_eq!(turns_text(mistake.game.turns()), "d6 f4 b6");
        assert_eq!(turns_text(&[mistake.played, mistake.better]), "b2 f6");

        let progress = Progress::load(store);
        assert_eq!(progress.solved("lesson-placing"), Some(Solved::Unaided));
        assert_eq!((progress.solved(puzzle), progress.streak(day)), (Some(how), 1));
        assert!(progress.has_tried(puzzle));
        assert_eq!((store.take_notices(), memory.lock().written.len()), (Vec::new(), 0));
    }
}

#[test]
fn the_app_returns_to_the_open_game_with_no_notice_and_changes_no_file() {
    for memory in [desktop(), browser()] {
        let before = memory.lock().files.clone();
        let mut driver = Driver::with_files(memory.clone());
        driver.wait(5.0);
        assert_eq!(driver.turns(), "b6 f4 d6 f2");
        driver.press("Menu > Home");
        assert_eq!(driver.unfinished().len(), 8);
        driver.press("You");
        driver.expect("Game rating: 418");
        driver.press("Learn > Analysis board");
        driver.expect("Zoë's \"quiet\" move");
        // Going home is the player's own change: a restart no longer returns to the game.
        let mut after = memory.lock().files.clone();
        after.insert("last-game.json".into(), before["last-game.json"].clone());
        assert_eq!(after, before);
    }
}

#[test]
fn links_of_version_2_invite_and_carry_a_turn() {
    for (memory, source) in [(desktop(), "desktop"), (browser(), "browser")] {
        let link = |name| {
            let link = fixture("links-2").text(&format!("{source}-{name}.txt"));
            HostEvent::Link(link.trim_end().rsplit('#').next().unwrap().into())
        };
        for (name, turns) in [("invitation", "g7"), ("live-invitation", "")] {
            let mut guest = Driver::new();
            guest.hear(link(name));
            guest.press("Accept");
            let session = guest.session();
            assert_eq!((guest.turns(), session.players().own_side()), (turns.into(), Side::Black));
            assert_eq!(session.state().names[0], "Host");
        }
        let mut host = Driver::with_files(memory);
        host.hear(link("unread"));
        assert_eq!(host.turns(), "g7 a1 d2 f6");
    }
}
