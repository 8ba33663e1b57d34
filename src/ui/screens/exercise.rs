//! The table during a lesson or a puzzle.

use crate::game::clock::{Clock, Reading, TimeControl};
use crate::game::event::{Event, events_of_turn};
use crate::rules::{Point, Side, Turn};
use crate::study::exercise::{Exercise, Task};
use crate::study::lessons::Lesson;
use crate::ui::board::motion::Pace;
use crate::ui::data::Data;
use crate::ui::feedback;
use crate::ui::screen::{Effect, Input, Screen};
use crate::ui::table::draw::draw;
use crate::ui::table::state::{Access, Moment, Table};
use crate::ui::table::view::{Prompt, Tone, Tool};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key, Translations};

/// How long the other side waits to reply, in seconds.
const REPLY_DELAY: f64 = 0.9;

/// The limit in the lesson on the timer.
const LESSON_TIME: TimeControl = TimeControl::PerTurn(20);

pub struct ExerciseScreen {
    pub exercise: Exercise,
    /// The learner's turn, while it owes a capture.
    partial: Option<Turn>,
    until_reply: Option<f64>,
    clock: Clock,
    table: Table,
}

#[derive(Clone, Copy, PartialEq, Hash)]
enum Control {
    Restart,
    Hint,
    Next,
}

impl ExerciseScreen {
    fn of_task(task: Task) -> Option<Box<dyn Screen>> {
        let exercise = Exercise::new(task)?;
        let clock = Clock::new(if task == Task::Lesson(Lesson::Timer) {
            LESSON_TIME
        } else {
            TimeControl::Off
        });
        Some(Box::new(ExerciseScreen {
            exercise,
            partial: None,
            until_reply: None,
            clock,
            table: Table::default(),
        }))
    }

    pub fn opening(task: Task) -> Vec<Effect> {
        ExerciseScreen::of_task(task).map(Effect::Open).into_iter().collect()
    }

    fn moment(&self) -> Moment<'_> {
        Moment::latest(self.exercise.game(), self.partial)
    }

    fn follow(&mut self, pace: Pace, data: &Data) {
        self.table.follow(Moment::latest(self.exercise.game(), self.partial), pace, data);
    }

    fn play_reply(&mut self, data: &Data) -> Vec<Effect> {
        let (before, reply) = (*self.exercise.game().position(), self.exercise.play_reply());
        self.until_reply = None;
        self.follow(Pace::Watched, data);
        let events = reply.map(|reply| events_of_turn(&before, None, reply)).unwrap_or_default();
        feedback::of_events(&events, Pace::Watched, None, data)
    }

    fn play(&mut self, turn: Turn, data: &mut Data, effects: &mut Vec<Effect>) {
        let position = *self.exercise.game().position();
        let events = events_of_turn(&position, self.partial.take(), turn);
        if !position.removable(turn).is_empty() {
            self.partial = Some(turn);
        } else if !self.exercise.play(turn) {
            self.table.deselect();
            self.follow(Pace::Own, data);
            return self.table.refuse(data.words.get(Key::RefusedNotTheAnswer), effects);
        }
        effects.extend(feedback::of_events(&events, Pace::Own, None, data));
        if self.exercise.is_solved() {
            data.progress.add(self.exercise.id.clone(), &mut data.store);
            effects.push(feedback::solved(data));
        } else if !self.exercise.awaits_learner() {
            self.until_reply = Some(REPLY_DELAY);
        }
    }

    /// What the clock shows, while it runs.
    fn time_left(&self) -> Option<Reading> {
        self.clock
            .reading(0, true)
            .filter(|clock| self.exercise.awaits_learner() && clock.left > 0.0)
    }

    /// Running out costs nothing here. The lesson says what it would have cost, and goes on.
    fn pass_time(&mut self, seconds: f64, data: &Data) -> Vec<Effect> {
        let warning = self.time_left().and_then(|_| self.clock.charge(0, seconds.min(1.5)));
        feedback::of_events(warning.map(Event::LowTime).as_slice(), Pace::Own, None, data)
    }

    fn show_solution(&mut self, data: &Data) {
        let Some(solution) = self.exercise.solution() else { return };
        // A wrong mill is taken back, or the hint could not be followed.
        self.partial.take_if(|begun| begun.step() != solution.step());
        self.follow(Pace::Own, data);
        self.table.show_hint(solution, None);
    }

    fn prompt(&self, words: &Translations) -> Prompt {
        let (exercise, is_first_turn) = (&self.exercise, self.exercise.game().turns().is_empty());
        let (title, task, done) = match exercise.task {
            Task::Lesson(lesson) => {
                let [name, task, done] = words.lesson(lesson);
                let (n, total) =
                    (words.number(lesson as usize + 1), words.number(Lesson::ALL.len()));
                let title = words
                    .fill(Key::LessonNumbered, &[("name", &name), ("n", &n), ("total", &total)]);
                (title, if is_first_turn { task } else { words.get(Key::LessonRunningAgain) }, done)
            }
            Task::Puzzle(index) => {
                let title = words.fill(Key::PuzzleNumbered, &[("n", &words.number(index + 1))]);
                let task = match exercise.learner() {
                    _ if !is_first_turn => Key::PuzzleRight,
                    Side::White => Key::PuzzleTaskWhite,
                    Side::Black => Key::PuzzleTaskBlack,
                };
                let cause = exercise
                    .game()
                    .outcome()
                    .map(|outcome| words.cause(outcome, exercise.game().rules()))
                    .unwrap_or_default();
                (
                    title,
                    words.count(task, exercise.moves_left()),
                    format!("{} {cause}", words.get(Key::PuzzleDone)),
                )
            }
        };
        let (detail, tone) = match self.partial {
            _ if exercise.is_solved() => (done, Tone::Finale),
            Some(_) => (
                format!(
                    "{} {}",
                    words.get(Key::SaidMill),
                    self.table.instruction(self.moment(), words)
                ),
                Tone::Highlight,
            ),
            None if self.clock.control != TimeControl::Off && self.time_left().is_none() => {
                (words.get(Key::LessonTimerLate), Tone::Refusal)
            }
            None => (task, Tone::Plain),
        };
        Prompt { title, detail, note: String::new(), tone }
    }
}

impl Screen for ExerciseScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let replace = |task: Option<Task>| {
            vec![task.and_then(ExerciseScreen::of_task).map_or(Effect::Back, Effect::Replace)]
        };
        match input.pressed() {
            Some(Control::Restart) => return replace(Some(self.exercise.task)),
            Some(Control::Next) => return replace(self.exercise.task.next()),
            Some(Control::Hint) => self.show_solution(data),
            None => {}
        }
        let is_reply_due = match (input, &mut self.until_reply) {
            (Input::Tick(seconds), Some(wait)) => {
                *wait -= seconds;
                *wait <= 0.0
            }
            // A quick learner need not wait for it.
            (_, wait) => {
                wait.is_some()
                    && (input.pressed::<Point>().is_some() || matches!(input, Input::Character(_)))
            }
        };
        let mut effects = if let Input::Tick(seconds) = input {
            self.pass_time(*seconds, data)
        } else {
            Vec::new()
        };
        if is_reply_due && !matches!(input, Input::Tick(_)) {
            effects = self.play_reply(data);
        }
        let access = if self.exercise.awaits_learner() { Access::Open } else { Access::Closed };
        let moment = Moment::latest(self.exercise.game(), self.partial);
        match self.table.update(input, moment, access, &data.words, &mut effects) {
            Some(turn) => self.play(turn, data, &mut effects),
            // After the tick, which would cut the reply's glide short.
            None if is_reply_due && self.until_reply.is_some() => {
                effects.extend(self.play_reply(data))
            }
            None => {}
        }
        self.follow(Pace::Own, data);
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, exercise) = (&data.words, &self.exercise);
        let mut view = self.table.view(self.moment(), exercise.awaits_learner(), data);
        view.near = exercise.learner();
        // The texts speak of the top line and the like.
        (view.is_turned, view.lists_turns) = (false, false);
        let learner = &mut view.players[exercise.learner() as usize];
        (learner.name, learner.clock) =
            (words.get(Key::You), self.clock.reading(0, true).map(|clock| (clock, None)));
        view.mover = view.mover.filter(|_| !exercise.is_solved());
        view.prompt = self.prompt(words);
        view.tools = vec![
            Tool::new(Icon::Close, Key::Close, Leave::Close),
            Tool::new(Icon::Again, Key::Restart, Control::Restart),
            Tool::new(Icon::Hint, Key::Hint, Control::Hint).enabled(exercise.awaits_learner()),
            Tool::new(Icon::Right, Key::Next, Control::Next).prominent(exercise.is_solved()),
        ];
        self.table.add_messages(&mut view, words);
        canvas.shortcut(KeyPress::Character('h'), Action::new(Control::Hint));
        draw(canvas, view);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.table
            .next_wake()
            .into_iter()
            .chain(self.until_reply)
            .chain(self.time_left().map(Reading::until_next_second))
            .reduce(f64::min)
    }
}
