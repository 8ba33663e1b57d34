//! The tutorial, the course that follows it, and puzzles.

mod course;
mod puzzles;

use super::driver::Driver;
use crate::screens::puzzles::exercise::ExerciseScreen;

#[test]
fn the_tutorial_is_offered_until_it_is_done_and_ends_in_a_game() {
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
    driver.expect("You know the rules!");
    driver.press("Now play Snail");
    driver.expect("Your turn");
    driver.back();
    assert!(driver.app.stack.is_at_home() && !driver.shows("New to the game?"));
    driver.press("Learn");
    driver.expect("The running mill. Done");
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
