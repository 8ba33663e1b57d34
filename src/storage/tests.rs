//! Saved files as a kill, a disk, an editor or an earlier release leaves them.

use std::path::Path;

use super::file_name::Counted;
use super::history::Standing;
use super::open_game::{self, OpenGame};
use super::progress::{Progress, Solved};
use super::saved_game::SavedGame;
use super::settings::{Settings, ThemeChoice};
use super::store::{Store, Trouble};
use super::{format_1, games};
use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::game::command::Command;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::platform::memory::Memory;
use crate::platform::storage::Storage;
use crate::platform::write_queue::WriteQueue;
use crate::record::turns_text;
use crate::rules::{Game, Rules, Side};
use crate::study::Puzzle;
use crate::study::task::puzzle_id;

const LEVEL: Level = Level::new(3).unwrap();

fn store(memory: &Memory) -> Store {
    Store::new(WriteQueue::immediate(memory.clone()))
}

fn session(id: u64, turns: &str) -> Session {
    let players = Players::new(Side::White, Player::Computer(LEVEL));
    let mut session =
        Session::start(GameId(id), players, Game::new(Rules::default()), TimeControl::DEFAULT);
    turns.split_whitespace().for_each(|turn| play(&mut session, turn));
    session
}

fn play(session: &mut Session, turn: &str) {
    session.apply(session.mover().unwrap(), Command::Play(turn.parse().unwrap())).unwrap();
}

/// `count` finished games, a minute apart, of which the player has won every fourth.
pub fn history_of(count: u64) -> Memory {
    let memory = Memory::default();
    let mut store = store(&memory);
    for number in 0..count {
        let mut session = session(number, "d6 f4");
        session
            .apply(if number % 4 == 0 { Side::Black } else { Side::White }, Command::Resign)
            .unwrap();
        games::save(&mut store, SavedGame::new(session, number * 60_000), None);
    }
    memory
}

/// Files that a release wrote. They must open whole in every later one, so never edit them.
pub fn fixture(folder: &str) -> Memory {
    let memory = Memory::default();
    for entry in Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(folder)
        .read_dir()
        .unwrap()
    {
        let entry = entry.unwrap();
        memory.put(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    memory
}

/// What a start of the app and a look at every list find.
struct Contents {
    settings: Settings,
    /// The turns of each, in order of their text.
    unfinished: Vec<String>,
    finished: Vec<SavedGame>,
    /// Won, drawn and lost.
    totals: [u32; 3],
    /// The details of the notices of damage.
    damage: Vec<String>,
}

fn open(memory: &Memory) -> Contents {
    let store = &mut store(memory);
    format_1::migrate(store);
    let settings = Settings::load(store);
    Progress::load(store);
    open_game::last_game(store);
    let unfinished = games::unfinished(store);
    let mut unfinished: Vec<String> =
        unfinished.iter().map(|saved| turns_text(saved.session.game().turns())).collect();
    unfinished.sort();
    let finished: Vec<_> = games::finished(store)
        .into_iter()
        .filter_map(|name| Some(games::load(store, name)?.game))
        .collect();
    let standing = Standing::load(store);
    let total = |result| standing.totals.iter().map(|level| level.count(result)).sum();
    let totals = [Counted::Won, Counted::Drawn, Counted::Lost].map(total);
    let notices = store.take_notices();
    assert!(
        notices
            .iter()
            .all(|notice| matches!(notice.trouble, Trouble::Damaged | Trouble::FromNewerVersion))
    );
    let damage = notices.into_iter().map(|notice| notice.detail).collect();
    Contents { settings, unfinished, finished, totals, damage }
}

fn open_only(name: &str, bytes: impl Into<Vec<u8>>) -> (Contents, Memory) {
    let memory = Memory::default();
    memory.put(name, bytes);
    (open(&memory), memory)
}

/// Whether the file is found damaged. If so, it has been kept unchanged.
fn is_refused(name: &str, bytes: &[u8]) -> bool {
    let (found, memory) = open_only(name, bytes);
    assert!(found.damage.is_empty() || memory.lock().files[&format!("{name}.aside")] == bytes);
    !found.damage.is_empty()
}

/// One file of each kind, of both formats.
fn sample_files() -> Vec<(String, Vec<u8>)> {
    let memory = fixture("format-1");
    let mut files = memory.lock().files.clone();
    files.remove("history.json");
    open(&memory);
    files.extend(memory.lock().files.clone());
    assert_eq!(files.len(), 8);
    let newer_progress = fixture("progress-2").lock().files.clone();
    files
        .into_iter()
        .chain(newer_progress)
        .map(|(name, bytes)| (name, bytes.trim_ascii_end().into()))
        .collect()
}

#[test]
fn every_truncation_is_set_aside() {
    for (name, bytes) in sample_files() {
        assert!(!is_refused(&name, &bytes), "{name}");
        for length in 0..bytes.len() {
            assert!(is_refused(&name, &bytes[..length]), "{name} at {length}");
        }
    }
}

#[test]
fn seeded_corruptions_neither_hang_nor_panic_nor_lose_the_file() {
    let scraps = r#"{ } [ ] : , " \ - null true 1e999 0.5 é \ud800 \u0000 18446744073709551615 4294967295 "x": "x":[1,{}], "x":null, "x":-1E+2,"#;
    let scraps: Vec<&str> = scraps.split(' ').chain(["\0"]).collect();
    let mut random = fastrand::Rng::with_seed(7);
    for (name, bytes) in sample_files() {
        let mut refused = 0;
        for _ in 0..4000 {
            let mut damaged = bytes.clone();
            for _ in 0..random.u8(1..4) {
                let at = random.usize(..damaged.len());
                let end = (at + random.usize(..3)).min(damaged.len());
                let scrap = if random.bool() {
                    scraps[random.usize(..scraps.len())].into()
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
        r#"{"volume":1,"volume":"#,
        r#"{"volume":NaN}"#,
        r#"{"volume":1e999}"#,
        r#"{"own_name":"\ud83d"}"#,
        r#"{"language":"\ude42\ud83d"}"#,
        "{\"language\":\"a\0b\"}",
        "{\"language\":\"a\nb\"}",
        "{// a comment\n}",
        "",
        &deep,
    ] {
        assert!(is_refused("settings.json", text.as_bytes()), "{text:.40}");
    }
}

#[test]
fn a_bad_game_is_named_and_takes_no_other_with_it() {
    for (fields, named) in [
        (r#""turns":"d6 d6""#, "turns"),
        (r#""turns":"d6","undone":"d6""#, "undone"),
        (r#""partial":"d6""#, "partial"),
        (r#""ended_by":"time""#, "ended_by"),
        (r#""turns":"d6","opponent":{"kind":"oracle"}"#, "opponent.kind"),
        (r#""turns":"d6","timer_seconds":-3"#, "timer_seconds"),
    ] {
        let slot = format!(r#"{{"games":[{{"turns":"a1"}},{{"turns":"a4"}},{{{fields}}}]}}"#);
        let (found, memory) = open_only("games-1.json", slot.clone());
        assert_eq!(found.unfinished, ["a1", "a4"]);
        assert_eq!(found.damage, [format!("games-1.json.aside (games[3].{named})")]);
        assert_eq!(memory.text("games-1.json.aside"), slot);
        let (found, _) = open_only("game-1.json", format!("{{{fields}}}"));
        assert_eq!(found.damage, [format!("game-1.json.aside ({named})")]);
    }
    let (found, _) = open_only("game-1.json", r#"{"version":"2","revision":"8"}"#);
    assert_eq!(found.damage, ["game-1.json.aside (version, revision)"]);
}

#[test]
fn a_whole_number_may_be_written_with_a_point() {
    let (found, memory) =
        open_only("games-1.json", r#"{"games":[{"id":"7","turns":"a1","timer_seconds":30.0}]}"#);
    assert_eq!(found.damage, [""; 0]);
    let game = OpenGame::load(&mut store(&memory), GameId(7)).unwrap();
    assert_eq!(game.session.time_control(), TimeControl::PerTurn(30));
}

#[test]
fn a_bad_setting_costs_only_itself() {
    let (found, memory) =
        open_only("settings.json", r#"{"theme":"dark","volume":0.5,"level":5,"later":[1.5]}"#);
    assert_eq!(found.damage, ["settings.json.aside (volume)"]);
    for found in [found, open(&memory)] {
        let Settings { theme, volume, level, .. } = found.settings;
        assert_eq!((theme, volume, level.number()), (ThemeChoice::Dark, 80, 5));
    }
    assert!(memory.text("settings.json").contains(r#""later":[1.5]"#));
}

#[test]
fn any_text_reads_as_it_was_written_and_null_counts_as_missing() {
    let store = &mut store(&Memory::default());
    let before = Settings::load(store);
    let language = Some(('\0'..='\u{800}').chain(['\u{ffff}', '🙂', '\\']).collect());
    let changed = Settings { language, colour: None, ..before.clone() };
    changed.save_changes(&before, store);
    assert_eq!((Settings::load(store), store.take_notices()), (changed, Vec::new()));

    let text = r#"{"own_name":"\u00E9\/\ud83d\ude42","volume":null,"x":-1E+2,"y":"\ud83d"}"#;
    let Contents { settings, damage, .. } = open_only("settings.json", text).0;
    assert_eq!((&*settings.own_name, settings.volume, damage.len()), ("é/🙂", 80, 0));
    let (found, _) = open_only("game-1.json", r#"{"turns":"d6","opponent":{"kind":null}}"#);
    assert_eq!(found.unfinished, ["d6"]);
}

#[test]
fn a_byte_order_mark_is_honoured_and_other_encodings_are_named() {
    let text = "\u{feff}{\"turns\":\"d6\",\"white_name\":\"Zoë\"}";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()]
    {
        let store = &mut store(&open_only("game-1.json", bytes).1);
        let mut game = OpenGame::load(store, GameId(1)).unwrap();
        assert_eq!(game.session.state().names[0], "Zoë");
        assert!(!game.reload_if_changed(store));
    }
    let (found, _) = open_only("settings.json", b"{\"own_name\":\"Zo\xeb\",\"volume\":5}");
    assert_eq!(found.damage, ["settings.json.aside (UTF-8)"]);
    assert_eq!(found.settings.volume, 5);
}

#[test]
fn the_first_format_opens_whole_with_all_of_its_slots() {
    let memory = fixture("format-1-slots");
    for _ in 0..2 {
        let found = open(&memory);
        assert_eq!(found.damage, [""; 0]);
        let starts: Vec<&str> =
            found.unfinished.iter().map(|turns| &turns[..turns.len().min(5)]).collect();
        assert_eq!(starts, ["a7 g1", "c4 a1", "c5", "d6 f4"]);
        assert_eq!((found.finished.len(), found.totals), (29, [0, 0, 24]));
        assert_eq!(found.settings.level, LEVEL);
    }
    let session = OpenGame::load(&mut store(&memory), GameId(0x1a3187a283b)).unwrap().session;
    assert_eq!(
        (turns_text(&session.state().undone), session.clock(Side::White).unwrap().left),
        ("b4".into(), 60.0 - 12.549)
    );
    let by_link = OpenGame::load(&mut store(&memory), GameId(0x1a3187a5a9f)).unwrap().session;
    assert_eq!(by_link.players(), Players::new(Side::White, Player::Friend));
    let is_old = |name: &String| name.starts_with("games-") || name.starts_with("history");
    assert!(!memory.names().unwrap().iter().any(is_old));
}

#[test]
fn a_migration_that_is_cut_short_or_repeated_doubles_nothing_and_loses_nothing() {
    for blocked in ["finished-", "game-", "games-", "history-"] {
        let memory = fixture("format-1-slots");
        memory.lock().refuses = Some(blocked);
        format_1::migrate(&mut store(&memory));
        memory.lock().refuses = None;
        open(&memory);
        // An older copy, or a backup, brings the old files back.
        memory.lock().files.extend(fixture("format-1-slots").lock().files.clone());
        let found = open(&memory);
        assert_eq!((found.unfinished.len(), found.finished.len()), (4, 29), "{blocked}");
    }
}

#[test]
fn old_history_pages_load_whatever_is_cut_missing_or_put_back() {
    let memory = fixture("format-1-slots");
    let page = memory.text("history-1.json");
    memory.put("history-1.json", page.replacen(r#""link":"m1"#, r#""link":"m"#, 1));
    let found = open(&memory);
    assert_eq!(
        (found.finished.len(), &*found.damage[0]),
        (28, "history-1.json.aside (games[1].link)")
    );

    let memory = fixture("format-1-slots");
    ["history-1.json", "history.json"].iter().for_each(|name| memory.remove(name).unwrap());
    let found = open(&memory);
    assert_eq!((found.finished.len(), found.totals), (4, [0, 0, 1]));
    memory.put("history-1.json", page);
    let found = open(&memory);
    assert_eq!((found.finished.len(), found.totals), (29, [0, 0, 24]));
}

#[test]
fn the_totals_follow_files_that_are_removed_put_back_damaged_or_misnamed() {
    let memory = history_of(8);
    let (won, text) = ("finished-0-0-3-won.json", memory.text("finished-0-0-3-won.json"));
    assert_eq!(open(&memory).totals, [2, 0, 6]);
    memory.remove(won).unwrap();
    assert_eq!(open(&memory).totals, [1, 0, 6]);
    memory.put("finished-0-0-3-lost.json", text.clone());
    assert_eq!(open(&memory).totals, [2, 0, 6]);
    memory.put(won, &text[..30]);
    let found = open(&memory);
    assert_eq!((found.totals, found.finished.len(), found.damage.len()), ([1, 0, 6], 7, 1));
}

#[test]
fn a_game_that_a_kill_left_under_two_names_is_the_later_one() {
    let memory = Memory::default();
    let mut game = OpenGame::new(session(1, "d6"));
    game.save(&mut store(&memory), 5);
    game.session.apply(Side::White, Command::Resign).unwrap();
    memory.lock().refuses = Some("game-");
    game.save(&mut store(&memory), 5);
    memory.lock().refuses = None;
    assert_eq!(memory.names().unwrap().len(), 2);
    let found = open(&memory);
    assert_eq!(
        (found.unfinished.len(), found.totals, memory.names().unwrap().len()),
        (0, [0, 0, 1], 1)
    );
}

#[test]
fn an_open_game_whose_file_vanishes_is_written_again() {
    let memory = Memory::default();
    let mut game = OpenGame::new(session(1, "d6 f4"));
    game.save(&mut store(&memory), 0);
    memory.remove("game-1.json").unwrap();
    assert!(!game.reload_if_changed(&mut store(&memory)));
    assert_eq!(open(&memory).unfinished, ["d6 f4"]);
}

#[test]
fn all_326_puzzles_of_the_first_progress_format_stay_solved() {
    let memory = fixture("progress-1");
    let store = &mut store(&memory);
    Progress::load(store).add_solved("drill-3-3", Solved::Unaided, None, store);
    assert!(memory.text("progress.json").starts_with(r#"{"version":2,"#));
    let progress = Progress::load(store);
    let is_solved = |id: &str| progress.solved(id) == Some(Solved::Unaided);
    assert_eq!(Puzzle::all().filter(|puzzle| is_solved(&puzzle_id(puzzle))).count(), 326);
    assert!(is_solved("lesson-running") && !is_solved("lesson-mills"));
    assert_eq!((progress.puzzle_rating(), store.take_notices()), (800, Vec::new()));
}

#[test]
fn the_second_progress_format_opens_whole() {
    let memory = fixture("progress-2");
    let (before, store) = (memory.text("progress.json"), &mut store(&memory));
    let mut progress = Progress::load(store);
    assert_eq!(progress.puzzle_rating(), 811);
    assert_eq!([20_832, 20_833, 20_834, 20_835].map(|day| progress.streak(day)), [1, 2, 2, 0]);
    progress.add_solved("lesson-placing", Solved::Unaided, None, store);
    assert_eq!(memory.text("progress.json"), before.trim_end());
}

#[test]
fn two_copies_keep_each_others_progress_even_if_one_overwrites_the_other() {
    let memory = Memory::default();
    let store = &mut store(&memory);
    let (mut first, mut second) = (Progress::load(store), Progress::load(store));
    assert_eq!(first.add_try("a", 800, true, 2000, store), Some(100));
    first.add_solved("a", Solved::Unaided, Some(7), store);
    assert_eq!(second.add_try("a", 800, false, 3000, store), None, "only the first try is rated");

    first.add_try("b", 900, false, 4000, store);
    first.add_help("b", store);
    // The second had read the file just before, and writes just after.
    memory.put("progress.json", "{}");
    second.add_try("b", 900, true, 5000, store);
    second.add_solved("c", Solved::WithHelp, Some(8), store);
    first.catch_up(store);
    first.add_solved("d", Solved::Unaided, None, store);

    let all = Progress::load(store);
    let (unaided, with_help) = (Some(Solved::Unaided), Some(Solved::WithHelp));
    assert_eq!(["a", "b", "c", "d"].map(|id| all.solved(id)), [unaided, None, with_help, unaided]);
    assert_eq!((all.was_helped("b"), all.streak(8), all.puzzle_rating()), (true, 2, 811));
}

#[test]
fn a_clock_that_is_put_back_does_not_reorder_the_rated_tries() {
    let store = &mut store(&Memory::default());
    let mut progress = Progress::load(store);
    progress.add_try("b", 800, true, 9000, store);
    assert_eq!(progress.add_try("a", 900, false, 10, store), Some(-89));
    assert_eq!(Progress::load(store).puzzle_rating(), 811);
}

#[test]
fn a_game_that_has_lost_its_end_loads_if_its_turns_are_whole() {
    let memory = Memory::default();
    OpenGame::new(session(1, "d6 f4 b4")).save(&mut store(&memory), 5);
    let text = memory.text("game-1.json");
    let end_of_turns = text.find("b4\",").unwrap() + 4;
    for length in 0..text.len() {
        let (found, memory) = open_only("game-1.json", &text[..length]);
        let expected = Vec::from_iter((length >= end_of_turns).then_some("d6 f4 b4"));
        assert_eq!(
            (found.unfinished, found.damage.len()),
            (expected.iter().map(|it| it.to_string()).collect(), 1),
            "{length}"
        );
        assert_eq!(open(&memory).unfinished, expected);
    }
}

#[test]
fn what_a_tab_of_an_earlier_release_wrote_after_the_migration_is_merged() {
    let memory = Memory::default();
    for (name, text) in [
        ("game-1.json", r#"{"turns":"d6"}"#),
        ("incoming-game-1.json", r#"{"turns":"d6 f4"}"#),
        ("game-2.json", r#"{"turns":"a1 g1"}"#),
        ("incoming-game-2.json", r#"{"turns":"a1"}"#),
    ] {
        memory.put(name, text);
    }
    super::merge::merge_late_files(&mut store(&memory));
    assert_eq!(open(&memory).unfinished, ["a1 g1", "d6 f4"]);
    assert_eq!(memory.names().unwrap(), ["game-1.json", "game-2.json"]);
}

#[test]
fn a_practice_game_that_has_lost_its_end_still_does_not_count() {
    let (memory, mut practice) = (Memory::default(), session(1, "d6 f4").for_practice());
    practice.apply(Side::Black, Command::Resign).unwrap();
    OpenGame::new(practice).save(&mut store(&memory), 5);
    let text = memory.text("finished-1-5.json");
    memory.put("finished-1-5.json", &text[..text.len() - 12]);
    let found = open(&memory);
    assert_eq!((found.finished.len(), found.totals), (1, [0; 3]));
}
