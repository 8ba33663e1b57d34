//! What the table says during an exercise.

use crate::engine::GameResult;
use crate::screens::data::Data;
use crate::study::drills::Drill;
use crate::study::exercise::Exercise;
use crate::study::lessons::Lesson;
use crate::study::strategy::Strategy;
use crate::study::task::Task;
use crate::study::{Goal, Puzzle, Theme};
use crate::ui::table::view::{Prompt, Tone};
use crate::ui::toolkit::text::{Key, Translations};

/// More themes than this would not fit a phone's prompt.
const MOST_THEMES: usize = 2;

/// A puzzle's theme would give it away, so only one that the player has `chosen` is named.
pub fn title(task: Task, chosen: Option<Theme>, is_daily: bool, words: &Translations) -> String {
    let numbered = |index: usize, total: usize| {
        let (name, n, total) =
            (words.task_name(task), words.number(index + 1), words.number(total));
        words.fill(Key::LessonNumbered, &[("name", &name), ("n", &n), ("total", &total)])
    };
    match (task, chosen) {
        (Task::Lesson(lesson), _) => numbered(lesson as usize, Lesson::ALL.len()),
        (Task::Strategy(lesson), _) => numbered(lesson as usize, Strategy::ALL.len()),
        (Task::Drill(drill), _) => numbered(drill as usize, Drill::ALL.len()),
        (Task::Puzzle(_), Some(theme)) => words.theme(theme).0,
        (Task::Puzzle(_), None) if is_daily => words.get(Key::PuzzleOfTheDay),
        (Task::Puzzle(_), None) => words.task_name(task),
    }
}

/// What the learner must do now.
pub fn task(exercise: &Exercise, puzzle: Option<&Puzzle>, words: &Translations) -> String {
    let is_first = exercise.game().turns().is_empty();
    let count = |key| words.count(key, exercise.moves_left().unwrap_or_default() as usize);
    match (exercise.task, puzzle) {
        (Task::Lesson(lesson), _) if is_first => words.lesson(lesson)[1].clone(),
        (Task::Lesson(_), _) => words.get(Key::LessonRunningAgain),
        (Task::Strategy(lesson), _) if is_first => words.strategy(lesson)[1].clone(),
        (Task::Strategy(Strategy::DoubleThreat), _) => words.get(Key::StrategyDoubleAgain),
        (Task::Drill(drill), _) if drill.goal() == GameResult::Draw => count(Key::DrillHold),
        (Task::Drill(_), _) if exercise.moves_left().is_none() => words.get(Key::DrillWinLong),
        (Task::Drill(_), _) => count(Key::DrillWin),
        (_, Some(puzzle)) if is_first => words.puzzle_task(puzzle),
        (_, Some(Puzzle { goal: Goal::Draw { .. }, .. })) => words.get(Key::PuzzleDrawAgain),
        _ => count(Key::PuzzleRight),
    }
}

/// What a lesson or a drill says when it is done.
pub fn lesson_learnt(exercise: &Exercise, had_help: bool, words: &Translations) -> String {
    match exercise.task {
        Task::Lesson(lesson) => words.lesson(lesson)[2].clone(),
        Task::Strategy(lesson) => words.strategy(lesson)[2].clone(),
        Task::Drill(_) | Task::Puzzle(_) => {
            format!("{} {}", verdict(had_help, words), ending(exercise, words))
        }
    }
}

pub fn solved_puzzle(
    puzzle: &Puzzle,
    exercise: &Exercise,
    had_help: bool,
    words: &Translations,
) -> Prompt {
    let themes: Vec<String> =
        puzzle.themes.iter().take(MOST_THEMES).map(|&theme| words.theme(theme).0).collect();
    let detail = if themes.is_empty() { ending(exercise, words) } else { words.list(&themes) };
    Prompt { title: verdict(had_help, words), detail, note: String::new(), tone: Tone::Finale }
}

/// Gives the rating if it has changed, and the streak after the puzzle of the day.
pub fn standing(rating_change: Option<i32>, is_daily: bool, data: &Data) -> String {
    let (words, progress) = (&data.words, data.progress());
    let rating = rating_change.map(|change| {
        let rating = words.fill(Key::RatingOf, &[("n", &words.number(progress.puzzle_rating()))]);
        format!("{rating} (\u{2066}{}\u{2069})", words.number(format!("{change:+}")))
    });
    let streak = is_daily.then(|| words.count(Key::Streak, progress.streak(data.today())));
    words.list(&rating.into_iter().chain(streak).collect::<Vec<_>>())
}

fn verdict(had_help: bool, words: &Translations) -> String {
    words.get(if had_help { Key::PuzzleDoneWithHelp } else { Key::PuzzleDone })
}

fn ending(exercise: &Exercise, words: &Translations) -> String {
    let cause = |outcome| words.cause(outcome, exercise.game().rules());
    exercise.game().outcome().map_or_else(|| words.get(Key::DrillHeld), cause)
}
