//! The tutorial, hints, puzzles, the review and the history.

use super::driver::{Driver, tap_events};
use super::fake_host::Memory;
use super::sample_games::game_of;
use crate::engine::Level;
use crate::game::history::{GAMES_PER_PAGE, History, Tally};
use crate::game::session::{Opponent, Session};
use crate::game::store::Store;
use crate::rules::{Cause, Outcome, Side};
use crate::ui::app::{Activity, KeyPress};

#[test]
fn the_tutorial_is_offered_once_and_plays_to_its_end() {
    let mut driver = Driver::new();
    driver.press("New to the game?");
    for (title, wrong, right) in [
        ("Placing (1/8)", "", "d6"),
        ("Mills (2/8)", "a1", "g7 b4"),
        ("Defending (3/8)", "d6", "g1"),
        ("The protected mill (4/8)", "c5", "b6 f4"),
        ("Sliding (5/8)", "g4 g1", "g4 g7 b6"),
        ("Blocking (6/8)", "f6 f4", "f6 d6"),
        ("Flying (7/8)", "a1 g1", "a1 f6 a7"),
        ("The running mill (8/8)", "b6 b4", "d7 d6 a1 d6 d7 e3"),
    ] {
        driver.expect(title);
        if !wrong.is_empty() {
            driver.tap(wrong);
            driver.expect("Not that one.");
        }
        driver.tap(right);
        assert!(
            matches!(&driver.app.activity, Activity::Exercise(lesson) if lesson.solved),
            "{title}: {}",
            driver.screen_text()
        );
        driver.press("Next");
    }
    driver.expect("Play the computer");
    driver.relaunch();
    assert!(!driver.shows("New to the game?"));
    driver.press("Learn");
    driver.expect("The running mill. Done");
}

#[test]
fn a_hint_gives_a_turn_and_its_reason_until_the_position_changes() {
    let mut driver = Driver::after("a7 b2 e4 f2");
    driver.press("Hint");
    driver.wait(0.1);
    driver.expect("Try d2. It stops the mill on d2.");
    driver.tap("d2");
    assert!(!driver.shows("Try"));
}

#[test]
fn a_hint_in_the_middle_of_a_turn_says_which_man_to_take() {
    // Black threatens a mill on g1 only.
    let mut driver = Driver::after("d6 a1 b6 d1 c4 e5");
    driver.tap("f6");
    driver.press("Hint");
    driver.wait(0.1);
    assert!(driver.shows("Try f6xa1.") || driver.shows("Try f6xd1."), "{}", driver.screen_text());
}

#[test]
fn a_puzzle_refuses_a_wrong_turn_replies_to_right_ones_and_stays_solved() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > Puzzles > Puzzle 150");
    driver.expect("plays and wins in 3 moves");
    while let Activity::Exercise(puzzle) = &driver.app.activity
        && let Some(right) = puzzle.solution()
    {
        if puzzle.game.turns().is_empty() {
            let wrong = puzzle
                .game
                .position()
                .legal_turns()
                .into_iter()
                .find(|turn| turn.step() != right.step());
            driver.play_turn(wrong.unwrap());
            driver.expect("Not that one.");
        }
        driver.play_turn(right);
        driver.wait(1.0);
    }
    driver.expect("Solved!");
    driver.press("Close");
    driver.expect("Paused");
    assert_eq!(driver.turns(), "d6");
    driver.relaunch();
    driver.press("Menu > Puzzles");
    driver.expect("Puzzle 150 · Solved");
}

#[test]
fn the_puzzle_of_the_day_changes_with_the_day() {
    let mut driver = Driver::new();
    let today = driver.app.daily_puzzle();
    driver.wait(86_400.0);
    assert_ne!(driver.app.daily_puzzle(), today);
    driver.press("Puzzles > Puzzle of the day");
    driver.expect(&format!("Puzzle {} |", driver.app.daily_puzzle() + 1));
}

#[test]
fn a_review_shows_progress_finds_the_mistake_and_plays_on_from_it() {
    let mut driver = Driver::after("d6 f4 b6 a1 f6xf4");
    driver.press("Menu > Resign > Resign > Review");
    driver.expect("Analysing: 0 of");
    driver.press("Close");
    assert_eq!(driver.host.request, None, "leaving stops the analysis");
    driver.press("Review");
    driver.wait(0.1);
    assert!(!driver.shows("Analysing"));

    driver.key(KeyPress::Extreme(crate::ui::action::Step::Down));
    driver.expect("Move 1 · White to play");
    driver.press("Next > Next > Next");
    driver.expect("Better was f6. It stops the mill on f6.");
    let graph = driver.app.scene.table.as_ref().unwrap().graph.unwrap();
    driver.frame(tap_events(graph.point().lerp(graph.center(), 0.02) * driver.app.scale()));
    driver.expect("d6, empty");
    while !driver.shows("a1 was") {
        driver.press("Mistakes");
    }
    driver.press("Retry");
    assert_eq!(driver.turns(), "d6 f4 b6");
    driver.expect("Your turn");
}

fn history_of(games: usize) -> Memory {
    let (mut store, mut memory) = (Store::default(), Memory::default());
    let computer = Opponent::Computer { level: Level::new(3).unwrap(), side: Side::Black };
    for number in 0..games {
        let mut session = Session::new(game_of("d6 f4"), computer, None, number as f64 * 60.0);
        let winner = if number % 4 == 0 { Side::White } else { Side::Black };
        session.game.declare(Outcome::win(winner, Cause::Resignation));
        History { store: &mut store, storage: &mut memory }.add(&session);
    }
    memory
}

#[test]
fn ten_thousand_games_open_by_reading_no_more_than_a_hundred_do() {
    let [few, many] = [100, 10_000].map(|games| {
        let (mut store, mut memory) = (Store::default(), history_of(games));
        memory.bytes_read.set(0);
        let page = History { store: &mut store, storage: &mut memory }.open(0);
        let games = games as u32;
        assert_eq!(
            page.tallies,
            [Tally { level: 3, wins: games / 4, draws: 0, losses: games / 4 * 3 }]
        );
        assert_eq!(page.games[0].finished, games - 1);
        memory.bytes_read.get()
    });
    assert!(many < few + few / 10, "{many} bytes against {few}");
}

#[test]
fn old_games_are_paged_to_and_replayed_even_without_the_summary() {
    let mut driver = Driver::new();
    driver.host.memory = history_of(2 * GAMES_PER_PAGE + 2);
    driver.host.memory.files.remove("history.json").unwrap();
    driver.press("History");
    driver.expect("Won: 13. Drawn: 0. Lost: 39.");
    driver.press("Older > Older");
    assert_eq!(driver.app.history.games.last().unwrap().finished, 0);
    driver.press("You win > Previous");
    driver.expect("d6, white man");
    driver.expect("f4, empty");
}
