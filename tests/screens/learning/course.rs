//! The lessons past the rules, and the drills.

use std::collections::HashSet;

use super::puzzles::{exercise, watch};
use crate::app::screen_tests::driver::Driver;
use crate::engine::lab::Tables;
use crate::platform::{EngineFailure, HostEvent};
use crate::rules::{Position, Turn};
use crate::study::drills::Drill;
use crate::study::exercise::{Exercise, Hint};
use crate::study::task::Task;
use crate::ui::toolkit::gfx::shape::Shape;
use crate::ui::toolkit::text::Key;

/// The tables' turns to the end after `turn`: even if it wins, and 0 if it draws or ends the game.
fn turns_after(position: &Position, turn: Turn) -> u8 {
    Tables::turns(&position.play_unchecked(turn)).unwrap_or(0)
}

fn best_turn(driver: &Driver) -> Turn {
    let position = exercise(driver).game().position();
    let order = |&turn: &Turn| match turns_after(position, turn) {
        _ if position.play_unchecked(turn).outcome().is_some() => 0,
        0 => 100,
        turns => turns + turns % 2 * 100,
    };
    position.legal_turns().into_iter().min_by_key(order).unwrap()
}

#[test]
fn every_lesson_and_drill_has_its_own_id_and_picture() {
    let position = |task| *Exercise::new(task).unwrap().game().position();
    assert_eq!(Task::course().map(Task::id).collect::<HashSet<_>>().len(), 23);
    assert_eq!(Task::course().map(position).collect::<HashSet<_>>().len(), 23);
    let mut driver = Driver::pressing("Learn");
    for task in Task::course() {
        let card = driver.control(&driver.app.data.words.task_name(task));
        driver.aim_at(&card);
        let rect = driver.app.scene.control(&card).unwrap().rect;
        // The home screen's men lie beneath the sheet.
        let is_clip = |shape: &Shape| matches!(shape, Shape::Clip(Some(_)));
        let sheet = driver.app.scene.shapes.iter().rposition(is_clip).unwrap();
        driver.app.scene.shapes.drain(..sheet);
        assert_eq!(driver.men_drawn_in(rect), 24 - position(task).empty_points().len(), "{task:?}");
    }
}

#[test]
fn the_strategy_lessons_answer_the_tempting_move_and_lead_to_the_drills() {
    let mut driver = Driver::pressing("Learn > Crossings");
    for (title, wrong, answer, replies, right) in [
        ("Crossings (1/6)", "g7", "It loses against the best play.", 0, "b4"),
        ("Double threat (2/6)", "b4", "Try again.", 0, "f2 d2xb6"),
        ("The early mill (3/6)", "e5xd6", "It loses against the best play.", 1, "f4"),
        ("Building a running mill (4/6)", "c5-d5", "does not win fast enough", 1, ""),
        ("Blockade (5/6)", "g4-g1", "does not win fast enough", 1, ""),
        ("The fourth man (6/6)", "b4-a4xf6", "does not win fast enough", 1, ""),
    ] {
        driver.expect(title);
        driver.play(wrong);
        driver.expect(answer);
        assert_eq!(watch(&mut driver).len(), 1 + replies, "{title}");
        let mut right = right.split_whitespace().map(|turn| turn.parse().unwrap());
        while let Some(turn) = right.next().or(exercise(&driver).solution()) {
            driver.play_turn(turn);
            driver.wait(1.0);
        }
        assert!(exercise(&driver).is_solved(), "{title}");
        driver.press("Next");
    }
    driver.expect("Three against three (1/8)");
    driver.press("Close");
    driver.expect("The fourth man. Done");
}

#[test]
fn the_best_defence_makes_each_drill_last_exactly_as_long_as_it_says() {
    let mut driver = Driver::pressing("Learn > Three against three");
    for drill in Drill::ALL.into_iter().filter(|drill| Tables::cover(&drill.position())) {
        for left in (1..=drill.moves_to_win().unwrap_or(10)).rev() {
            driver.expect(&format!(" {left} mo"));
            driver.play_turn(best_turn(&driver));
            driver.wait(1.0);
        }
        driver.expect("Solved!");
        driver.press("Next");
    }
    driver.expect("Seven beat four (6/8)");
    driver.press("Close");
    driver.expect("Defend with four. Solved");
}

#[test]
fn a_drill_punishes_a_slip_and_takes_it_back() {
    for (name, is_slip, answer) in [
        ("Three beat four", (|turns| turns == 0) as fn(u8) -> bool, "It only draws."),
        ("Defend with four", |turns| turns % 2 == 1, "It loses in"),
    ] {
        let mut driver = Driver::pressing(&format!("Learn > {name}"));
        let start = *exercise(&driver).game().position();
        let mut turns = start.legal_turns().into_iter();
        driver.play_turn(turns.find(|&turn| is_slip(turns_after(&start, turn))).unwrap());
        assert_eq!(watch(&mut driver).len(), 2);
        driver.expect(answer);
        assert_eq!(exercise(&driver).game().positions(), [start]);
    }
}

#[test]
fn a_wrong_capture_in_a_drill_takes_back_only_the_capture() {
    let mut driver = Driver::pressing("Learn > Three beat four");
    while best_turn(&driver).captures().is_empty() {
        driver.play_turn(best_turn(&driver));
        driver.wait(1.0);
    }
    let (position, step) = (*exercise(&driver).game().position(), best_turn(&driver).step());
    let mut captures = position.removable(step).iter().map(|man| step.capturing(man));
    driver.play_turn(captures.find(|&turn| turns_after(&position, turn) % 2 == 1).unwrap());
    watch(&mut driver);
    driver.expect("Right move, wrong capture.");
    assert_eq!(exercise(&driver).partial(), Some(step));
    driver.press("Hint");
    driver.wait(0.1);
    let Some(Hint::Capture(man)) = exercise(&driver).hint() else { panic!("no hint") };
    assert_eq!(
        turns_after(&position, step.capturing(man)),
        turns_after(&position, best_turn(&driver))
    );
}

#[test]
fn a_drill_tells_of_a_failed_engine_and_its_hints_win_it_with_help() {
    let mut driver = Driver::pressing("Learn > Three against three > Hint");
    driver.hear(HostEvent::EngineFailed(EngineFailure::NoConnection));
    driver.choose(Key::EngineRetry);
    driver.wait(0.1);
    assert!(matches!(exercise(&driver).hint(), Some(Hint::Man(_))));
    follow_hints(&mut driver);
    driver.press("Close");
    driver.expect("Three against three. Solved with help");
}

fn follow_hints(driver: &mut Driver) {
    while !exercise(driver).is_solved() {
        assert_eq!(exercise(driver).miss(), None);
        match exercise(driver).hint() {
            Some(Hint::Step(step)) => {
                driver.tap(&format!("{} {}", step.from().unwrap(), step.to().unwrap()))
            }
            Some(Hint::Capture(man)) => driver.tap(&man.to_string()),
            Some(Hint::Man(_)) | None => driver.press("Hint"),
        }
        driver.wait(1.0);
    }
}

#[test]
fn the_larger_drills_refute_a_wrong_move_and_their_hints_do_the_task() {
    for (name, wrong, answer) in [
        ("Seven beat four", "a7-a4", "The win seems to slip away."),
        ("Six beat four", "d2-b2", "The win seems to slip away."),
        ("Defend against six", "a7-d7", "Not that one. It "),
    ] {
        let mut driver = Driver::pressing(&format!("Learn > {name}"));
        driver.play(wrong);
        driver.wait(0.1);
        driver.expect(answer);
        watch(&mut driver);
        follow_hints(&mut driver);
    }
}
