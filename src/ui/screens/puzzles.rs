//! The list of puzzles.

use super::exercise::ExerciseScreen;
use crate::study::Puzzle;
use crate::study::exercise::{Task, puzzle_id};
use crate::ui::data::Data;
use crate::ui::screen::{Effect, Input, Screen};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct PuzzlesSheet {
    /// By index. Working it out takes a reading of every puzzle.
    solved: Vec<bool>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Daily,
    FirstUnsolved,
    Numbered(usize),
}

pub fn daily_puzzle(data: &Data) -> usize {
    Puzzle::of_day((data.now / 86_400.0) as u32)
}

impl Screen for PuzzlesSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Refresh = input {
            self.solved =
                Puzzle::all().map(|puzzle| data.progress.has_solved(&puzzle_id(&puzzle))).collect();
        }
        let index = input.pressed().and_then(|control| match control {
            Control::Daily => Some(daily_puzzle(data)),
            Control::FirstUnsolved => self.solved.iter().position(|solved| !solved),
            Control::Numbered(index) => Some(index),
        });
        index.map(Task::Puzzle).map(ExerciseScreen::opening).unwrap_or_default()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, total) = (&data.words, self.solved.len());
        let is_solved = |index: usize| self.solved.get(index) == Some(&true);
        let label = |index: usize| {
            let name = words.fill(Key::PuzzleNumbered, &[("n", &words.number(index + 1))]);
            if is_solved(index) { words.list(&[name, words.get(Key::Solved)]) } else { name }
        };
        let count = self.solved.iter().filter(|&&solved| solved).count();
        let tally = words.fill(
            Key::PuzzlesSolved,
            &[("n", &words.number(count)), ("total", &words.number(total))],
        );
        let cell = |index| (label(index), Action::new(Control::Numbered(index)), is_solved(index));
        let daily = Button::new(Icon::Calendar, words.get(Key::PuzzleOfTheDay), Control::Daily);
        let next = Button::new(Icon::Puzzle, words.get(Key::NextUnsolved), Control::FirstUnsolved);
        let rows = vec![
            daily.detail(label(daily_puzzle(data))).prominent().row(),
            next.detail(tally).enabled(count < total).row(),
            Row::Numbers((0..total).map(cell).collect()),
        ];
        sheet::draw(canvas, &Page { title: words.get(Key::Puzzles), rows });
    }
}
