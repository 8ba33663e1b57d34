//! The history tells the truth.

use super::driver::Driver;
use super::sample_games::{about_to_end, random_game};
use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::game::state::{GameId, GameState, Help};
use crate::platform::{HostEvent, StorageLimits};
use crate::record::MAX_RECORD_BYTES;
use crate::rules::{Cause, Game, Outcome, Rules, Side, Variant};
use crate::storage::games;
use crate::storage::history::Standing;
use crate::storage::saved_game::SavedGame;
use crate::storage::tests::history_of;
use crate::ui::toolkit::events::{Direction, KeyPress};

fn play_last_turn(driver: &mut Driver, game: &Game) {
    driver.play_turn(*game.turns().last().unwrap());
    driver.expect("You win");
}

/// A device with this many finished games, of every kind.
fn with_varied_history(count: u64) -> Driver {
    let (mut driver, mut random) = (Driver::new(), fastrand::Rng::with_seed(5));
    for seed in 0..count {
        let variant =
            if random.bool() { Variant::Nine } else { *random.choice(Variant::ALL).unwrap() };
        let mut game = random_game(Rules::new(variant), seed % 40, |_, _| true);
        if random.bool() {
            game = game.truncated(5);
            game.declare(Outcome::win(random.choice(Side::BOTH).unwrap(), Cause::Time));
        }
        let computer = Player::Computer(Level::new(random.u8(1..=8)).unwrap());
        let opponent = random.choice([Player::Local, Player::Friend, computer, computer]).unwrap();
        let players = Players::new(random.choice(Side::BOTH).unwrap(), opponent);
        let time = if opponent == Player::Friend {
            TimeControl::Off
        } else {
            TimeControl::DEFAULT_PER_GAME
        };
        let mut state = GameState::new(GameId(random.u64(..)), players, game, time);
        let [hints, undo, practice] = [(); 3].map(|()| random.u8(..6) == 0);
        state.help = Help { hints, undo, practice };
        if opponent != computer {
            let names = ["", "سارا", "A \"B\" {c}]", "Merels, level 3"];
            state.names = [(); 2].map(|()| random.choice(names).unwrap().into());
        }
        let session = Session::restore(state).unwrap();
        let (changed, revision) = (1_700_000_000_000 + random.u64(..1 << 35), random.u32(..4));
        games::save(
            driver.app.data.store(),
            SavedGame { revision, ..SavedGame::new(session, changed) },
            None,
        );
    }
    driver
}

/// Each file's name, which has the game's id, time, result and whether it is rated, and its game.
fn saved_games(driver: &mut Driver) -> Vec<(String, Session)> {
    let store = driver.app.data.store();
    let names = games::names(store).into_iter();
    names.map(|name| (name.to_string(), games::load(store, name).unwrap().game.session)).collect()
}

fn export(driver: &mut Driver, button: &str) -> String {
    driver.press("More > Export");
    driver.wait(30.0);
    driver.press(&format!("{button} > OK > Close"));
    driver.host.exported.clone()
}

#[track_caller]
fn import(driver: &mut Driver, file: &str, report: &str) {
    driver.host.exported = file.into();
    driver.press("More > Import > Open a file");
    driver.wait(10.0);
    driver.press("Add to your games");
    driver.wait(30.0);
    driver.expect(report);
    driver.press("OK");
}

#[test]
fn an_exported_history_arrives_whole_on_another_device_and_is_never_doubled() {
    for count in [1, 120] {
        let (mut first, mut second) =
            (with_varied_history(count), Driver::pressing("You > Your games"));
        first.press("You > Your games");
        let (file, before) = (export(&mut first, "Save to a file"), saved_games(&mut first));
        import(&mut second, &file, &format!("Added: {count}"));
        assert_eq!(second.screen_text(), first.screen_text());
        let again = export(&mut second, "Save to a file");
        for driver in [&mut first, &mut second] {
            import(driver, &again, &format!("Added: 0\nAlready there: {count}"));
            assert!(saved_games(driver) == before);
        }
    }
}

#[test]
fn a_history_over_the_readers_limit_is_exported_in_several_files() {
    let (mut first, mut second) = (with_varied_history(2300), Driver::pressing("You > Your games"));
    first.press("You > Your games");
    let files = ["Save file 1 of 2", "Save file 2 of 2"].map(|button| export(&mut first, button));
    assert!(files.concat().len() > MAX_RECORD_BYTES, "{}", files.concat().len());
    files.iter().for_each(|file| import(&mut second, file, "Added: "));
    assert!(saved_games(&mut second) == saved_games(&mut first));
}

#[test]
fn games_from_elsewhere_are_added_once_and_count_for_nothing() {
    let file = "[White \"Human\"] [Black \"AI\"] [Date \"2027.1.5\"] 1. d6 f4 1-0
        [Black \"Merels, level 8\"] 1. d6 b4 1-0
        [Termination \"repetition\"] [White \"A name of far more than twenty letters\"] 1. a1 ½-½
        1. d6 d6 1-0
        1. g7 *";
    let mut driver = Driver::pressing("You > Your games");
    let rest =
        "Unreadable: 1\nUnfinished, so left out: 1 | Game 4 · Black's move 1, d6, is not allowed.";
    import(&mut driver, file, &format!("Added: 3\n{rest}"));
    driver.relaunch();
    driver.press("You > Your games");
    driver.expect("10 days ago");
    import(&mut driver, &file.replace('\n', "\r\n\r\n"), &format!("Already there: 3\n{rest}"));
    let own = export(&mut driver, "Save to a file");
    import(&mut driver, &own, "Added: 0\nAlready there: 3");
    let standing = Standing::load(driver.app.data.store());
    assert_eq!(
        (driver.finished_count(), standing.rating(), standing.totals),
        (3, None, Vec::new())
    );
}

#[test]
fn an_import_stops_when_nothing_more_can_be_saved() {
    let mut first = with_varied_history(100);
    first.press("You > Your games");
    let file = export(&mut first, "Save to a file");
    let mut driver = Driver::pressing("You > Your games");
    driver.host.memory.lock().refuses = Some("finished");
    driver.host.exported = file;
    driver.press("More > Import > Open a file");
    driver.wait(1.0);
    driver.press("Add to your games > OK");
    driver.wait(5.0);
    driver.expect("Added: 0\nLeft out, since saving failed: 100");
}

#[test]
fn a_retry_is_practice_and_counts_for_nothing() {
    let (mut driver, game) = about_to_end(Side::White);
    play_last_turn(&mut driver, &game);
    driver.press("Review > Previous > More > Play the computer");
    play_last_turn(&mut driver, &game);
    driver.press("Menu > Home > You > Your games");
    driver.expect("You win. Level 2: Rabbit · practice.");
    driver.back();
    driver.expect("Rabbit. Won: 1. Drawn: 0. Lost: 0.");
}

#[test]
fn a_win_with_a_hint_or_an_undo_is_marked_and_counted_apart() {
    for (help, mark) in [("Hint", "with hints"), ("Undo > Redo", "with undo")] {
        let (mut driver, game) = about_to_end(Side::White);
        driver.press(help);
        driver.wait(0.1);
        play_last_turn(&mut driver, &game);
        driver.press("Menu > Home > You > Your games");
        driver.expect(&format!("You win. Level 2: Rabbit · {mark}."));
        driver.back();
        driver.expect("Won: 0. Drawn: 0. Lost: 0. Won with help: 1");
    }
}

#[test]
fn a_lost_game_that_is_undone_stays_in_the_history() {
    let (mut driver, _) = about_to_end(Side::Black);
    driver.wait(1.0);
    assert_eq!((driver.finished_count(), driver.unfinished().len()), (1, 0));
    driver.press("Undo");
    assert_eq!((driver.finished_count(), driver.unfinished().len()), (1, 1));
}

#[test]
fn a_long_list_reads_and_draws_no_more_than_a_short_one_and_its_last_game_opens() {
    let [few, many] = [200, 10_000].map(|count| {
        let mut driver = Driver::with_files(history_of(count));
        driver.press("You");
        driver.expect(&format!("Won: {}. Drawn: 0. Lost: {}.", count / 4, count / 4 * 3));
        driver.press("Your games");
        driver.key(KeyPress::End(Direction::Forward));
        driver.wait(1.0);
        driver.expect_no("Loading");
        let cost = [
            driver.host.memory.lock().bytes_read,
            driver.app.scene.items.len(),
            driver.app.scene.shapes.len(),
        ];
        driver.press("You win > Previous");
        driver.expect("d6, white man");
        cost
    });
    assert!(
        many.iter().zip(few).all(|(&many, few)| many < few + few / 10),
        "{many:?} against {few:?}"
    );
}

#[test]
fn each_filter_shows_its_games_and_an_empty_list_offers_a_game() {
    let mut driver = Driver::with_files(history_of(4));
    driver.press(
        "Two players > Start > d6 > Menu > Resign > Black resigns > Menu > Home > You > Your games",
    );
    for (filter, count) in [
        ("Finished", 5),
        ("Won", 1),
        ("Lost", 3),
        ("Computer", 4),
        ("People", 1),
        ("Unfinished", 1),
    ] {
        driver.press(filter);
        driver.wait(1.0);
        assert_eq!(driver.screen_text().matches("Remove the game").count(), count, "{filter}");
    }
    Driver::pressing("You > Your games > Play the computer").expect("Your turn");
}

#[test]
fn a_saved_game_of_two_players_can_go_on_between_them() {
    let mut driver = Driver::new();
    driver.paste("1. d6 f4 2. b4");
    driver.press("More > Two players");
    assert_eq!(
        (driver.turns(), driver.session().players()),
        ("d6 f4 b4".into(), Players::BOTH_LOCAL)
    );
}

#[test]
fn our_own_record_opens_with_its_computer() {
    let mut driver = Driver::against_computer();
    driver.tap("d6");
    driver.wait(2.0);
    let players = driver.session().players();
    driver.press("Menu > Share > Copy moves > Menu > Home > Learn > Import > Paste > More > Play the computer");
    assert_eq!(driver.session().players(), players);
}

#[test]
fn import_adds_a_single_game_from_another_program_too() {
    let mut driver = Driver::new();
    driver.host.exported = "[White \"Anna\"]\n1. d6 f4 2. b4 1-0".into();
    driver.press("You > Your games > More > Import > Open a file > Add to your games");
    driver.wait(1.0);
    assert_eq!(driver.finished_count(), 1);
}

#[test]
fn the_limits_of_a_browsers_storage_are_told_beside_export() {
    for (games, may_go, is_separate) in
        [(1, false, false), (1, true, false), (1, true, true), (0, true, false), (0, false, true)]
    {
        let mut driver = with_varied_history(games);
        driver.hear(HostEvent::StorageLimits(StorageLimits { may_go, is_separate }));
        driver.press("You > Your games");
        assert_eq!(driver.shows("may delete your games"), may_go && games > 0);
        assert_eq!(driver.shows("copy on the home screen"), is_separate);
    }
}

#[test]
fn the_system_is_asked_to_keep_the_files_once_they_hold_a_game() {
    let mut driver = Driver::pressing("Settings > Sound > Close > Two players");
    assert!(!driver.host.was_asked_to_keep_files);
    driver.press("Start > d6");
    assert!(driver.host.was_asked_to_keep_files);
}

#[test]
fn imported_games_do_not_push_the_players_own_off_the_progress_page() {
    let mut driver = Driver::with_files(history_of(4));
    driver.press("You > Your games");
    let file: String =
        (0..120).map(|n| format!("[White \"Guest {n}\"] 1. d6 f4 1-0\n\n")).collect();
    import(&mut driver, &file, "Added: 120");
    driver.back();
    driver.expect("White. Won: 1. Drawn: 0. Lost: 3.");
}
