//! The lists of lessons and puzzles.

use super::{Button, Page, Row};
use crate::game::lessons::Lesson;
use crate::ui::action::{Action, LearnAction};
use crate::ui::app::App;
use crate::ui::text::{Icon, Key};

pub fn lessons(app: &App) -> Page {
    let words = &app.words;
    let button = |&lesson: &Lesson| {
        let done = app.progress.has_solved(&lesson.id());
        let [name, ..] = words.lesson(lesson);
        let icon = if done { Icon::Check } else { Icon::Learn };
        Button::new(icon, name, Action::Learn(LearnAction::Lesson(lesson)))
            .detail(if done { words.get(Key::Done) } else { String::new() })
            .row()
    };
    Page { title: words.get(Key::Learn), rows: Lesson::ALL.iter().map(button).collect() }
}

pub fn puzzles(app: &App) -> Page {
    let (words, solved) = (&app.words, &app.solved_puzzles);
    let name = |index: usize| words.fill(Key::PuzzleNumbered, &[("n", &words.number(index + 1))]);
    let is_solved = |index: usize| solved.get(index) == Some(&true);
    let label = |index: usize| match is_solved(index) {
        true => words.list(&[name(index), words.get(Key::Solved)]),
        false => name(index),
    };
    let count = solved.iter().filter(|&&solved| solved).count();
    let tally = words.fill(
        Key::PuzzlesSolved,
        &[("n", &words.number(count)), ("total", &words.number(solved.len()))],
    );
    let cell = |index| (label(index), Action::Learn(LearnAction::Puzzle(index)), is_solved(index));
    let rows = vec![
        Button::new(
            Icon::Calendar,
            words.get(Key::PuzzleOfTheDay),
            Action::Learn(LearnAction::DailyPuzzle),
        )
        .detail(label(app.daily_puzzle()))
        .prominent()
        .row(),
        Button::new(
            Icon::Puzzle,
            words.get(Key::NextUnsolved),
            Action::Learn(LearnAction::FirstUnsolved),
        )
        .detail(tally)
        .enabled(count < solved.len())
        .row(),
        Row::Numbers((0..solved.len()).map(cell).collect()),
    ];
    Page { title: words.get(Key::Puzzles), rows }
}
