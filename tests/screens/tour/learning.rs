//! The tour of lessons and puzzles. Each part starts and ends on the home screen.

use super::{Driver, Look, peek, visit};
use crate::ui::screens::exercise::ExerciseScreen;
use crate::ui::toolkit::text::Key::*;

pub fn learning(driver: &mut Driver, look: Look) {
    visit(driver, look, &[Learn]);
    peek(driver, look, &[Rules, Puzzles, LessonTimer]);
    driver.back();
    driver.choose(PuzzleOfTheDay);
    visit(driver, look, &[Hint]);
    driver.back();
}

pub fn every_lesson(driver: &mut Driver, look: Look) {
    driver.choose(Learn);
    driver.choose(LessonPlacing);
    while let Some(screen) = driver.top::<ExerciseScreen>() {
        let solution = screen.exercise.solution();
        look(driver);
        match solution {
            Some(turn) => driver.play_turn(turn),
            None => driver.choose(Next),
        }
        driver.wait(1.0);
    }
    driver.back();
}
