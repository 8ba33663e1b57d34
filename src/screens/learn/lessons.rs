//! The lessons and drills, and the way to the rules and the puzzles.

use super::rules::RulesSheet;
use crate::screens::data::Data;
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::screens::puzzles::list::PuzzlesSheet;
use crate::screens::screen::{Effect, Input, Screen, open};
use crate::study::drills::Drill;
use crate::study::lessons::Lesson;
use crate::study::strategy::Strategy;
use crate::study::task::Task;
use crate::ui::board::diagram::{marked_diagram, with_tick};
use crate::ui::board::marks::Marks;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Picture, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

const PICTURE_SIDE: f32 = 88.0;

#[derive(Default)]
pub struct LessonsSheet;

impl Screen for LessonsSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        input.pressed().map(ExerciseScreen::opening).unwrap_or_default()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let mut rows = vec![Row::Buttons(vec![
            Button::new(Icon::Book, words.get(Key::Rules), open::<RulesSheet>()),
            Button::new(Icon::Puzzle, words.get(Key::Puzzles), open::<PuzzlesSheet>()),
        ])];
        rows.push(Row::Heading(words.get(Key::Lessons)));
        rows.extend(Lesson::ALL.map(|lesson| {
            let position = lesson.position();
            let marks = Marks { advice: lesson.solution(&position), ..Marks::default() };
            card(Task::Lesson(lesson), marked_diagram(&position, marks), data)
        }));
        rows.push(Row::Heading(words.get(Key::Strategy)));
        rows.extend(Strategy::ALL.map(|lesson| {
            let marks = Marks { advice: lesson.right_first_turns().next(), ..Marks::default() };
            card(Task::Strategy(lesson), marked_diagram(&lesson.position(), marks), data)
        }));
        rows.push(Row::Heading(words.get(Key::Drills)));
        rows.extend(Drill::ALL.map(|drill| {
            card(Task::Drill(drill), marked_diagram(&drill.position(), Marks::default()), data)
        }));
        sheet::draw(canvas, &Page { title: words.get(Key::Learn), rows });
    }
}

fn card(task: Task, picture: Picture, data: &Data) -> Row {
    let (words, solved) = (&data.words, data.progress().solved(&task.id()));
    let detail = match (task, solved) {
        (_, None) => String::new(),
        (Task::Drill(_), Some(solved)) => words.solved(solved, Key::Solved),
        // Lessons are meant to help, so they do not say whether hints were used.
        (_, Some(_)) => words.get(Key::Done),
    };
    let button = Button::new(None, words.task_name(task), task).detail(detail);
    Row::Card {
        picture: with_tick(picture, solved.is_some()),
        side: PICTURE_SIDE,
        button,
        extra: None,
    }
}
