//! The first five minutes.

use super::driver::Driver;
use super::sample_games::about_to_end;
use crate::rules::Side;

#[test]
fn the_lessons_are_offered_after_a_game_and_a_lesson_until_they_are_dismissed() {
    let mut driver =
        Driver::pressing("Play the computer > d6 > Menu > Home > New to the game? > d6 > Close");
    driver.relaunch();
    driver.expect("New to the game? Next: Mills");
    driver.press("I know the rules");
    driver.relaunch();
    driver.expect_no("New to the game?");
}

#[test]
fn the_timer_warns_in_words_before_it_runs_out() {
    let mut driver = Driver::after("d6");
    driver.wait(45.0);
    driver.expect_no("Move now");
    driver.wait(7.0);
    driver.expect("Move now, or you lose on time!");
}

#[test]
fn a_first_win_is_celebrated_and_play_offers_the_next_opponent_after_a_restart() {
    for (help, said) in [("", "Your first win!"), ("Undo > Redo", "this win does not count")] {
        let (mut driver, game) = about_to_end(Side::White);
        driver.app.data.settings.level = driver.session().players().computer().unwrap().1;
        if !help.is_empty() {
            driver.press(help);
        }
        driver.play_turn(*game.turns().last().unwrap());
        driver.wait(3.0);
        driver.expect(said);
        driver.relaunch();
        driver.press("Next: Squirrel");
        driver.expect("Squirrel. Black");
    }
}
