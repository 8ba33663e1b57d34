//! The lessons, and the way to the rules and the puzzles.

use super::exercise::ExerciseScreen;
use super::puzzles::PuzzlesSheet;
use super::rules::RulesSheet;
use crate::study::exercise::Task;
use crate::study::lessons::Lesson;
use crate::ui::data::Data;
use crate::ui::screen::{Effect, Input, Screen, open};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct LessonsSheet;

impl Screen for LessonsSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        input.pressed().map(ExerciseScreen::opening).unwrap_or_default()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let button = |lesson: Lesson| {
            let (done, [name, ..]) = (data.progress.has_solved(&lesson.id()), words.lesson(lesson));
            Button::new(if done { Icon::Check } else { Icon::Learn }, name, Task::Lesson(lesson))
                .detail(if done { words.get(Key::Done) } else { String::new() })
                .row()
        };
        let others = Row::Buttons(vec![
            Button::new(Icon::Book, words.get(Key::Rules), open::<RulesSheet>()),
            Button::new(Icon::Puzzle, words.get(Key::Puzzles), open::<PuzzlesSheet>()),
        ]);
        let rows = [others, Row::Heading(words.get(Key::Lessons))]
            .into_iter()
            .chain(Lesson::ALL.map(button))
            .collect();
        sheet::draw(canvas, &Page { title: words.get(Key::Learn), rows });
    }
}
