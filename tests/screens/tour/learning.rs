//! The tour of lessons, drills and puzzles. Each part starts and ends on the home screen.

use super::{Driver, Look, peek, visit};
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::study::exercise::Exercise;
use crate::study::lessons::Lesson;
use crate::study::task::Task;
use crate::ui::toolkit::text::Key::*;

fn exercise(driver: &Driver) -> &Exercise {
    &driver.top::<ExerciseScreen>().unwrap().exercise
}

fn solve(driver: &mut Driver) {
    while let Some(turn) = exercise(driver).solution() {
        driver.play_turn(turn);
        driver.wait(1.0);
    }
}

pub fn learning(driver: &mut Driver, look: Look) {
    visit(driver, look, &[Puzzles]);
    visit(driver, look, &[Run]);
    driver.wait(181.0);
    look(driver);
    driver.back();
    driver.choose(PuzzleOfTheDay);
    visit(driver, look, &[Hint, Hint]);
    solve(driver);
    look(driver);
    driver.back();
    look(driver);

    visit(driver, look, &[Learn]);
    peek(driver, look, &[Rules, LessonTimer, StrategyEarly, DrillThreeFour]);
    look(driver);
    visit(driver, look, &[Puzzles, MotifCapture]);
    let (position, right) = (*exercise(driver).game().position(), exercise(driver).solution());
    let mut turns = position.legal_turns().into_iter();
    let is_wrong = |turn| right.is_some_and(|right| right != turn && right.step() == turn.step());
    driver.play_turn(turns.find(|&turn| is_wrong(turn)).unwrap());
    driver.wait(2.2);
    look(driver);
    visit(driver, look, &[Hint]);
    driver.back();
    visit(driver, look, &[TabYou]);
    driver.back();
}

pub fn every_lesson(driver: &mut Driver, look: Look) {
    driver.choose(Learn);
    driver.choose(LessonPlacing);
    for _ in Task::course() {
        look(driver);
        while let Some(turn) = exercise(driver).solution() {
            driver.play_turn(turn);
            driver.wait(1.0);
            look(driver);
        }
        let is_last_rule = exercise(driver).task == Task::Lesson(Lesson::RunningMill);
        driver.choose(Next);
        if is_last_rule {
            look(driver);
            driver.choose(MoreLessons);
        }
    }
    driver.back();
}
