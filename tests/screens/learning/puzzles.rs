//! Puzzles: refutations, hints, the rating and the puzzle of the day.

use crate::app::screen_tests::driver::Driver;
use crate::platform::HostEvent;
use crate::rules::{Position, Turn};
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::screens::puzzles::run::RunScreen;
use crate::screens::screen::Effect;
use crate::storage::progress::Solved;
use crate::storage::tests::fixture;
use crate::study::exercise::{Exercise, Hint};
use crate::study::task::Task;
use crate::study::{Difficulty, Goal, Puzzle, Theme};
use crate::ui::sound::Sound;
use crate::ui::toolkit::gfx::shape::{Paint, Shape};
use crate::ui::toolkit::theme::ADVICE;

const HOUR: f64 = 3600.0;

pub fn exercise(driver: &Driver) -> &Exercise {
    &driver.top::<ExerciseScreen>().expect("an exercise").exercise
}

fn puzzle(driver: &Driver) -> Puzzle {
    let Task::Puzzle(index) = exercise(driver).task else { panic!("no puzzle") };
    Puzzle::get(index).unwrap()
}

fn open(driver: &mut Driver, suits: impl Fn(&Puzzle) -> bool) {
    let task = Task::Puzzle(Puzzle::all().position(|puzzle| suits(&puzzle)).unwrap());
    let Some(Effect::Open(screen)) = ExerciseScreen::opening(task).pop() else { panic!() };
    driver.app.stack.push(screen);
    driver.wait(0.1);
}

fn first(suits: impl Fn(&Puzzle) -> bool) -> Driver {
    let mut driver = Driver::new();
    open(&mut driver, suits);
    driver
}

fn is_win_by_one_capture(puzzle: &Puzzle) -> bool {
    puzzle.themes.contains(&Theme::RightCapture)
        && puzzle.goal == Goal::Win(2)
        && puzzle.position.placements().is_empty()
}

fn solve(driver: &mut Driver) {
    while let Some(turn) = exercise(driver).solution() {
        driver.play_turn(turn);
        driver.wait(1.0);
    }
    assert!(exercise(driver).is_solved());
}

fn wrong_step(driver: &Driver) -> Turn {
    let (right, position) = (exercise(driver).solution(), exercise(driver).game().position());
    let mut turns = position.legal_turns().into_iter();
    turns.find(|turn| Some(turn.step()) != right.map(Turn::step)).unwrap()
}

/// The positions on the board, one after another, until the learner may play again.
pub fn watch(driver: &mut Driver) -> Vec<Position> {
    let mut seen = Vec::new();
    while !exercise(driver).awaits_learner() {
        seen.push(*exercise(driver).game().position());
        driver.wait(0.2);
    }
    seen.dedup();
    seen
}

fn shows_advice(driver: &Driver) -> bool {
    let is_advice = |shape: &Shape| matches!(shape, Shape::RoundedRect(shape) if matches!(shape.paint, Paint::Fade([colour, _]) if colour == ADVICE));
    driver.app.scene.shapes.iter().any(is_advice)
}

fn saved(driver: &Driver) -> Option<Solved> {
    driver.app.data.progress().solved(&exercise(driver).task.id())
}

fn rating(driver: &Driver) -> u32 {
    driver.app.data.progress().puzzle_rating()
}

#[test]
fn a_solve_is_saved_raises_the_rating_and_leaves_the_game_alone() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > Home > Puzzles > Next puzzle");
    assert_eq!(puzzle(&driver).rating, 800);
    solve(&mut driver);
    driver.expect("Solved!");
    driver.expect("Rating 900 (\u{2066}+100\u{2069})");
    driver.press("Restart");
    solve(&mut driver);
    driver.expect_no("Rating");
    driver.press("Next");
    assert_eq!(puzzle(&driver).rating, 900);
    driver.back();
    driver.back();
    driver.press("Continue");
    assert_eq!(driver.turns(), "d6");
    driver.relaunch();
    driver.press("Menu > Home > Puzzles");
    driver.expect("Puzzle rating: 900 | Solved: \u{2066}1 / ");
}

#[test]
fn a_wrong_move_is_played_refuted_and_taken_back_and_costs_rating_once() {
    let mut driver = first(|puzzle| puzzle.goal == Goal::Win(3));
    let (start, wrong) = (puzzle(&driver).position, wrong_step(&driver));
    let mut ratings = Vec::new();
    for _ in 0..2 {
        driver.play_turn(wrong);
        driver.expect("Not that one.");
        assert!(driver.heard().contains(&Sound::Refusal));
        let seen = watch(&mut driver);
        assert_eq!(seen[0], start.play_unchecked(wrong));
        assert_eq!(seen[1].side_to_move(), start.side_to_move(), "the reply is played");
        assert_eq!(*exercise(&driver).game().position(), start);
        assert!(driver.said().contains(&wrong.to_string()), "{}", driver.said());
        driver.wait(5.0);
        driver.expect("plays and wins in 3 moves");
        ratings.push(rating(&driver));
    }
    solve(&mut driver);
    assert!(rating(&driver) < 800 && ratings == [rating(&driver); 2]);
    assert_eq!(saved(&driver), Some(Solved::Unaided));
}

#[test]
fn a_wrong_try_at_a_draw_is_played_to_its_loss_and_a_tap_cuts_that_short() {
    let is_three_against_three = |it: &Puzzle| it.position.empty_points().len() == 18;
    let mut driver = first(|it| it.themes == [Theme::SavingDraw] && is_three_against_three(it));
    driver.expect("plays and saves the draw.");
    let (start, wrong) = (puzzle(&driver).position, wrong_step(&driver));
    driver.play_turn(wrong);
    driver.expect("It loses in");
    let end = watch(&mut driver).pop().unwrap();
    assert_eq!(end.outcome().unwrap().winner, Some(!start.side_to_move()));

    driver.play_turn(wrong);
    driver.tap(&wrong.to().unwrap().to_string());
    assert!(exercise(&driver).awaits_learner() && *exercise(&driver).game().position() == start);
    solve(&mut driver);
    driver.expect("Solved! | Saving a draw");
}

#[test]
fn a_wrong_capture_takes_back_only_the_capture_and_the_hint_shows_the_man_to_take() {
    let mut driver = first(is_win_by_one_capture);
    let (start, right) = (puzzle(&driver).position, exercise(&driver).solution().unwrap());
    let victim = right.captures().iter().next().unwrap();
    let other = (start.removable(right.step()) - victim).iter().next().unwrap();
    driver.play_turn(right.step().capturing(other));
    driver.expect("Right move, wrong capture.");
    assert!(watch(&mut driver).len() >= 2);
    assert_eq!(exercise(&driver).partial(), Some(right.step()));

    driver.press("Hint");
    assert_eq!(exercise(&driver).hint(), Some(Hint::Capture(victim)));
    assert!(shows_advice(&driver));
    driver.expect("Remove one of the marked men.");
    driver.expect("plays and wins in 2 moves.");
    driver.tap(&victim.to_string());
    assert_eq!(exercise(&driver).game().turns(), [right]);
}

#[test]
fn hints_show_the_man_then_the_move_beneath_the_same_task_and_mark_the_solve() {
    let mut driver = first(is_win_by_one_capture);
    let (right, speech) = (exercise(&driver).solution().unwrap(), driver.app.scene.speech.clone());
    let (text, _) = speech.split_once(" A hint costs ").expect("the cost is told beforehand");
    assert!(!shows_advice(&driver));
    for hint in [Hint::Man(right.from().unwrap()), Hint::Step(right.step())] {
        driver.press("Hint");
        assert_eq!(exercise(&driver).hint(), Some(hint));
        assert!(driver.app.scene.speech.starts_with(text) && !driver.shows("A hint costs"));
        assert!(shows_advice(&driver));
        assert!(driver.said().contains(&right.from().unwrap().to_string()), "{}", driver.said());
    }
    // Starting afresh does not make the player forget it.
    driver.relaunch();
    open(&mut driver, is_win_by_one_capture);
    solve(&mut driver);
    driver.expect("Solved with help.");
    assert!(saved(&driver) == Some(Solved::WithHelp) && rating(&driver) < 800);
}

#[test]
fn a_hint_after_a_wrong_mill_takes_the_mill_back() {
    let is_reported =
        |puzzle: &Puzzle| puzzle.position.to_string() == ".B./.../.WB/WW.WWW/WW./BB./.W. w 0 0";
    for has_captured in [false, true] {
        let mut driver = first(is_reported);
        driver.tap("c3 c4");
        driver.expect("Mill!");
        if has_captured {
            let victims = puzzle(&driver).position.removable("c3-c4".parse().unwrap());
            driver.tap(&victims.iter().next().unwrap().to_string());
        }
        driver.press("Hint");
        driver.expect("c4, empty");
        driver.expect("plays and wins in");
        assert!(matches!(exercise(&driver).hint(), Some(Hint::Man(_))));
    }
}

#[test]
fn the_analysis_counts_as_help_only_before_the_solve() {
    let analyse = |driver: &mut Driver| {
        driver.press("Analyse");
        let game = driver.game_in_view().clone();
        driver.back();
        game
    };
    for (is_early, expected) in [(true, Solved::WithHelp), (false, Solved::Unaided)] {
        let mut driver = first(is_win_by_one_capture);
        if is_early {
            assert_eq!(*analyse(&mut driver).position(), puzzle(&driver).position);
        }
        solve(&mut driver);
        assert_eq!(analyse(&mut driver).turns().len(), 3);
        driver.press("Restart");
        solve(&mut driver);
        assert_eq!(saved(&driver), Some(expected));
    }
}

#[test]
fn next_keeps_to_the_chosen_theme_and_difficulty_and_repeats_no_puzzle() {
    let mut driver = Driver::pressing("Puzzles > Hard > Sacrifice");
    let mut seen = Vec::new();
    for _ in 0..5 {
        driver.expect("Sacrifice | ");
        let puzzle = puzzle(&driver);
        assert!(puzzle.themes.contains(&Theme::Sacrifice) && !seen.contains(&puzzle));
        assert_eq!(puzzle.difficulty(), Difficulty::Hard);
        seen.push(puzzle);
        driver.press("Next");
    }
    assert_eq!(rating(&driver), 800, "skipping is free");
}

#[test]
fn puzzles_solved_in_an_earlier_release_count_and_are_not_offered() {
    let mut driver = Driver::with_files(fixture("progress-1"));
    driver.press("Puzzles");
    driver.expect("Solved: \u{2066}326 / ");
    driver.press("Blockade");
    assert_eq!(saved(&driver), None);
}

#[test]
fn the_puzzle_of_the_day_changes_at_local_midnight_on_an_open_home_screen() {
    // The driver starts at 08:00 UTC.
    for (offset, hours_left) in [(0.0, 16.0), (12.75, 3.25), (-9.5, 1.5)] {
        let mut driver = Driver::new();
        let midnight = driver.now + hours_left * HOUR;
        driver.host.utc_offset.set((offset * HOUR) as i32);
        driver.press("Puzzles > Puzzle of the day");
        let first = puzzle(&driver);
        solve(&mut driver);
        driver.expect("1 day in a row");
        driver.press("Close");
        driver.now = midnight - 100.0;
        driver.wait(99.0);
        driver.expect("Puzzle of the day. Solved · 1 day in a row");
        assert!(driver.next_wake < Some(1.1));
        driver.wait(1.1);
        driver.expect(" to play · 1 day in a row");
        driver.press("Puzzles > Puzzle of the day");
        assert_ne!(puzzle(&driver), first);
    }
}

#[test]
fn the_streak_grows_by_the_day_follows_the_zone_and_ends_with_a_missed_day() {
    let mut driver = Driver::pressing("Puzzles > Puzzle of the day");
    // One that was opened before midnight counts for its own day.
    driver.wait(24.0 * HOUR);
    solve(&mut driver);
    driver.press("Close > Puzzle of the day");
    solve(&mut driver);
    driver.relaunch();
    driver.press("Puzzles");
    driver.expect("Solved · 2 days in a row");

    driver.now += 10.0 * HOUR;
    driver.host.utc_offset.set(9 * 3600);
    driver.wait(60.1);
    driver.expect(" to play · 2 days in a row");
    driver.now += 24.0 * HOUR;
    driver.wait(0.1);
    driver.expect_no("in a row");
}

#[test]
fn two_copies_lose_none_of_each_others_puzzles() {
    let mut one = Driver::pressing("Puzzles > Puzzle of the day");
    let mut other = one.another_copy();
    other.press("Puzzles > Next puzzle");
    solve(&mut one);
    solve(&mut other);
    one.hear(HostEvent::Shown);
    assert_eq!(rating(&one), rating(&other));
    one.relaunch();
    one.press("Puzzles");
    one.expect("Solved: \u{2066}2 / ");
    one.expect("Solved · 1 day in a row");
}

#[test]
fn a_run_counts_solves_charges_for_a_miss_and_keeps_its_best() {
    let mut driver = Driver::pressing("Puzzles > Three-minute run");
    let solution = |driver: &Driver| driver.top::<RunScreen>().unwrap().exercise.solution();
    while !driver.shows("Solved: 2") {
        driver.play_turn(solution(&driver).unwrap());
        driver.wait(1.0);
    }
    let (right, position) = (solution(&driver).unwrap(), *driver.game_in_view().position());
    driver.play_turn(
        position.legal_turns().into_iter().find(|it| it.step() != right.step()).unwrap(),
    );
    driver.expect("That costs 10 seconds.");
    driver.wait(170.0);
    driver.expect("That is your new best!");
    driver.relaunch();
    driver.press("Puzzles");
    driver.expect("Your best: 2");
    assert_eq!(rating(&driver), 800);
}
