//! The table during a lesson or a puzzle.

use crate::game::exercise::{Exercise, Task};
use crate::game::lessons::Lesson;
use crate::rules::Side;
use crate::ui::action::{Action, LearnAction};
use crate::ui::app::App;
use crate::ui::table::{Prompt, TableView, Tone, Tool};
use crate::ui::text::{Icon, Key};

impl App {
    pub(super) fn exercise_view(&self, exercise: &Exercise) -> TableView<'_> {
        let words = &self.words;
        let mut view = self.plain_view(exercise.awaits_learner());
        view.near = exercise.learner();
        view.names[exercise.learner() as usize] = words.get(Key::You);
        view.mover = view.mover.filter(|_| !exercise.solved);

        let first_turn = exercise.game.turns().is_empty();
        let (title, task, done) = match &exercise.task {
            Task::Lesson(lesson) => {
                let [name, task, done] = words.lesson(*lesson);
                let (n, total) =
                    (words.number(*lesson as usize + 1), words.number(Lesson::ALL.len()));
                let title = words
                    .fill(Key::LessonNumbered, &[("name", &name), ("n", &n), ("total", &total)]);
                (title, if first_turn { task } else { words.get(Key::LessonRunningAgain) }, done)
            }
            Task::Puzzle { index, attempt } => {
                let title = words.fill(Key::PuzzleNumbered, &[("n", &words.number(index + 1))]);
                let key = match exercise.learner() {
                    _ if !first_turn => Key::PuzzleRight,
                    Side::White => Key::PuzzleTaskWhite,
                    Side::Black => Key::PuzzleTaskBlack,
                };
                let cause =
                    exercise.game.outcome().map(|outcome| words.cause(outcome)).unwrap_or_default();
                let done = format!("{} {cause}", words.get(Key::PuzzleDone));
                (title, words.count(key, attempt.moves_left() as usize), done)
            }
        };
        let (detail, tone) = match exercise.entry.partial {
            _ if exercise.solved => (done, Tone::Finale),
            Some(_) => (self.instruction(), Tone::Plain),
            None => (task, Tone::Plain),
        };
        view.prompt = Prompt { title, detail, warning: String::new(), tone };

        let learn = |icon, label, action| Tool::new(icon, label, Action::Learn(action));
        view.tools = vec![
            Tool::new(Icon::Close, Key::Close, Action::ReturnToGame),
            learn(Icon::Again, Key::Restart, LearnAction::Restart),
            learn(Icon::Hint, Key::Hint, LearnAction::ShowSolution)
                .enabled(exercise.awaits_learner()),
            learn(Icon::Right, Key::Next, LearnAction::Next).prominent(exercise.solved),
        ];
        view
    }
}
