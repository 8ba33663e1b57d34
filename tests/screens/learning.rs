//! The tutorial, hints, puzzles and the review.

mod course;
mod puzzles;

use super::driver::{Driver, tap_events};
use crate::ui::screens::exercise::ExerciseScreen;
use crate::ui::toolkit::events::{Direction, KeyPress};

#[test]
fn the_tutorial_is_offered_once_and_plays_to_its_end() {
    let mut driver = Driver::new();
    driver.press("New to the game?");
    for (title, wrong, right) in [
        ("Placing (1/9)", "", "d6"),
        ("Mills (2/9)", "a1", "g7 b4"),
        ("Defending (3/9)", "d6", "g1"),
        ("The protected mill (4/9)", "c5", "b6 f4"),
        ("Sliding (5/9)", "g4 g1", "g4 g7 b6"),
        ("Blocking (6/9)", "f6 f4", "f6 d6"),
        ("The clock (7/9)", "", "a1"),
        ("Flying (8/9)", "a1 g1", "a1 f6 a7"),
        ("The running mill (9/9)", "b6 b4", "d7 d6 a1 d6 d7 e3"),
    ] {
        driver.expect(title);
        if !wrong.is_empty() {
            driver.tap(wrong);
            driver.expect("Not that one.");
            driver.wait(3.0);
        }
        driver.tap(right);
        assert!(
            driver.top::<ExerciseScreen>().unwrap().exercise.is_solved(),
            "{title}: {}",
            driver.screen_text()
        );
        driver.press("Next");
    }
    driver.expect("Crossings (1/6)");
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
fn a_review_shows_progress_finds_the_mistake_and_plays_on_from_it() {
    let mut driver = Driver::after("d6 e3 b6 a1 f6xe3");
    driver.press("Menu > Resign > Black resigns > Review");
    driver.expect("Analysing: 0 of");
    driver.press("Close");
    assert_eq!(driver.host.request, None, "leaving stops the analysis");
    driver.press("Review");
    driver.wait(0.1);
    assert!(!driver.shows("Analysing"));

    driver.key(KeyPress::End(Direction::Backward));
    driver.expect("Move 1 · White to play");
    driver.press("Next > Next > Next");
    driver.expect("Better was f6. It stops the mill on f6.");
    let graph = driver.layout().graph.unwrap();
    driver.look();
    driver.frame(tap_events(graph.point().lerp(graph.center(), 0.02) * driver.scale()));
    driver.expect("d6, empty");
    while !driver.shows("a1 was") {
        driver.press("Mistakes");
    }
    driver.press("Retry > Play the computer");
    assert_eq!(driver.turns(), "d6 e3 b6");
    driver.expect("Your turn");
}

#[test]
fn the_lesson_on_the_clock_counts_down_and_says_what_running_out_costs() {
    let mut driver = Driver::pressing("Learn > The clock");
    driver.wait(15.5);
    driver.expect("Time left: 0:05");
    driver.wait(10.0);
    driver.expect("In a game, you would have lost.");
    driver.tap("a1");
    driver.expect("60 seconds a turn");
}
