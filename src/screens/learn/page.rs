//! The Learn tab: the tools for study, and the lessons and drills.

use super::analysis::AnalysisScreen;
use super::openings::explorer::OpeningsPage;
use super::openings::lines::LinesPage;
use super::rules::RulesSheet;
use super::saved_analyses::SavedAnalysesPage;
use crate::rules::{Game, Position, Turn};
use crate::screens::data::Data;
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::screens::screen::{Effect, Input, Screen, open};
use crate::screens::share::import::ImportSheet;
use crate::screens::shared::tabs::{self, Tab};
use crate::study::drills::Drill;
use crate::study::lessons::Lesson;
use crate::study::strategy::Strategy;
use crate::study::task::Task;
use crate::ui::board::diagram::{marked_diagram, with_tick};
use crate::ui::board::marks::Marks;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct LearnPage {
    lines_due: usize,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Rules,
    Analysis,
}

impl Screen for LearnPage {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Refresh = input {
            self.lines_due = data.due_lines().len();
        }
        match input.pressed() {
            Some(Control::Rules) => {
                let sheet =
                    RulesSheet::of(&Game::new(data.settings.rules), data.settings.time_control);
                vec![Effect::Open(Box::new(sheet))]
            }
            Some(Control::Analysis) => AnalysisScreen::opening_latest(data),
            None => input.pressed().map(ExerciseScreen::opening).unwrap_or_default(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let lessons = Lesson::ALL.map(|lesson| {
            let position = lesson.position();
            card(Task::Lesson(lesson), &position, lesson.solution(&position), data)
        });
        let strategy = Strategy::ALL.map(|it| {
            card(Task::Strategy(it), &it.position(), it.right_first_turns().next(), data)
        });
        let drills = Drill::ALL.map(|it| card(Task::Drill(it), &it.position(), None, data));
        let sections: [(Key, Vec<Card>); 3] = [
            (Key::Lessons, lessons.into()),
            (Key::Strategy, strategy.into()),
            (Key::Drills, drills.into()),
        ];
        let mut rows = self.tool_rows(data);
        rows.extend(
            sections
                .into_iter()
                .flat_map(|(title, cards)| [Row::Heading(words.get(title)), Row::Grid(cards)]),
        );
        tabs::draw(canvas, Tab::Learn, &Page { title: words.get(Key::Learn), rows });
    }

    fn is_sheet(&self) -> bool {
        false
    }
}

impl LearnPage {
    fn tool_rows(&self, data: &Data) -> Vec<Row> {
        let words = &data.words;
        let card =
            |icon, colour, button| Card::badge(Emblem::coloured(icon, colour).picture(), button);
        let analysis = Button::new(None, words.get(Key::Analysis), Control::Analysis);
        let openings = Button::new(None, words.get(Key::Openings), open::<OpeningsPage>());
        let due = if self.lines_due > 0 {
            words.count(Key::LinesDue, self.lines_due)
        } else {
            String::new()
        };
        vec![
            Row::Grid(vec![
                card(Icon::Analyse, 0x1F6F9E, analysis.detail(words.get(Key::AnalysisDetail))),
                card(Icon::Branch, 0x1F6F68, openings.detail(words.get(Key::OpeningsDetail))),
            ]),
            Row::Buttons(vec![
                Button::new(
                    Icon::Shelf,
                    words.get(Key::SavedAnalyses),
                    open::<SavedAnalysesPage>(),
                ),
                Button::new(Icon::Repeat, words.get(Key::YourLines), open::<LinesPage>())
                    .detail(due),
                Button::new(Icon::Import, words.get(Key::Import), open::<ImportSheet>()),
                Button::new(Icon::Book, words.get(Key::Rules), Control::Rules),
            ]),
        ]
    }
}

fn card(task: Task, position: &Position, advice: Option<Turn>, data: &Data) -> Card {
    let picture = marked_diagram(position, Marks { advice, ..Marks::default() });
    let (words, solved) = (&data.words, data.progress().solved(&task.id()));
    let detail = match (task, solved) {
        (_, None) => String::new(),
        (Task::Drill(_), Some(solved)) => words.solved(solved, Key::Solved),
        // Lessons are meant to help, so they do not say whether hints were used.
        (_, Some(_)) => words.get(Key::Done),
    };
    let button = Button::new(None, words.task_name(task), task).detail(detail);
    Card::new(with_tick(picture, solved.is_some()), 72.0, button)
}
