//! The table during a lesson, a drill or a puzzle.

mod first_game;
pub mod prompt;
mod series;
mod wording;

use self::series::Series;
use crate::adviser::{Answer, Topic};
use crate::game::clock::{Clock, ClockReading, TimeControl, TurnCount};
use crate::game::event::{Event, events_of_turn};
use crate::record::Record;
use crate::rules::{Point, Turn};
use crate::screens::data::Data;
use crate::screens::learn::analysis::AnalysisScreen;
use crate::screens::screen::Reply;
use crate::screens::screen::{Effect, Input, Output, Question, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::table_input::{table_effects, update_table};
use crate::storage::progress::Solved;
use crate::study::Puzzle;
use crate::study::exercise::{Exercise, Hint};
use crate::study::lessons::Lesson;
use crate::study::puzzle_choice::Filter;
use crate::study::task::Task;
use crate::study::task::puzzle_id;
use crate::ui::board::motion::Pace;
use crate::ui::sound::Sound;
use crate::ui::table::draw::draw;
use crate::ui::table::state::{Access, Moment, Table};
use crate::ui::table::view::{Prompt, Tone, Tool};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::text::{Icon, Key};
use first_game::FirstGameSheet;

/// How long the other side waits to reply, in seconds.
const REPLY_DELAY: f64 = 0.9;
/// The turns of a refutation are this many seconds apart, so that a capture can be seen.
const REFUTATION_STEP: f64 = 1.1;
/// How long the end of a refutation stays on the board.
const TAKE_BACK_DELAY: f64 = 1.8;

/// The limit in the lesson on the timer.
const LESSON_TIME: TimeControl = TimeControl::PerTurn(20);

pub struct ExerciseScreen {
    pub exercise: Exercise,
    puzzle: Option<Puzzle>,
    series: Series,
    /// If this was opened as the puzzle of the day, this is that day.
    day: Option<u32>,
    had_help: bool,
    /// What this puzzle has done to the player's rating.
    rating_change: Option<i32>,
    /// The seconds until the exercise plays its next turn, or takes one back.
    wait: f64,
    clock: Clock,
    /// Set if the player wants more lessons after the last on the rules.
    goes_on: Reply<()>,
    table: Table,
}

#[derive(Clone, Copy, PartialEq, Hash)]
enum Control {
    Restart,
    Hint,
    Analyse,
    Next,
}

fn moment(exercise: &Exercise) -> Moment<'_> {
    Moment::latest(exercise.game(), exercise.partial())
}

impl ExerciseScreen {
    fn new(task: Task, series: Series) -> Option<Box<ExerciseScreen>> {
        let is_timed = task == Task::Lesson(Lesson::Timer);
        Some(Box::new(ExerciseScreen {
            exercise: Exercise::new(task)?,
            puzzle: if let Task::Puzzle(index) = task { Puzzle::get(index) } else { None },
            series,
            day: None,
            had_help: false,
            rating_change: None,
            wait: 0.0,
            clock: Clock::new(if is_timed { LESSON_TIME } else { TimeControl::Off }),
            goes_on: Reply::default(),
            table: Table::default(),
        }))
    }

    pub fn opening(task: Task) -> Vec<Effect> {
        opening(ExerciseScreen::new(task, Series::default()))
    }

    pub fn opening_daily(data: &Data) -> Vec<Effect> {
        let (day, series) = (data.today(), Series::default());
        let screen = ExerciseScreen::new(Task::Puzzle(Puzzle::of_day(day)), series);
        opening(screen.map(|screen| Box::new(ExerciseScreen { day: Some(day), ..*screen })))
    }

    /// Opens the puzzle that suits the player best among those that `filter` admits.
    pub fn opening_puzzles(filter: Filter, data: &Data) -> Vec<Effect> {
        let series = Series::of(filter);
        opening(series.next_puzzle(data).and_then(|task| ExerciseScreen::new(task, series)))
    }

    /// Opens the analysis board, which counts as help unless the exercise is solved.
    fn analyse(&mut self, data: &mut Data) -> Vec<Effect> {
        self.note_help(data);
        let game = self.exercise.game();
        AnalysisScreen::opening(&Record::new(game.clone()), game.turns().len(), data)
    }

    fn note_help(&mut self, data: &mut Data) {
        if !self.exercise.is_solved() && !std::mem::replace(&mut self.had_help, true) {
            self.rate(false, data);
            if self.puzzle.is_some() {
                data.note_puzzle_help(&self.exercise.task.id());
            }
        }
    }

    /// A failure is saved at once, so that leaving the puzzle does not undo it.
    fn rate(&mut self, won: bool, data: &mut Data) {
        if let Some(puzzle) = &self.puzzle {
            let change = data.note_puzzle_try(&self.exercise.task.id(), puzzle.rating, won);
            self.rating_change = self.rating_change.or(change);
        }
    }

    fn note_solved(&mut self, data: &mut Data) {
        self.rate(true, data);
        let (task, today) = (self.exercise.task, data.today());
        self.had_help |= data.progress().was_helped(&task.id());
        let how = if self.had_help { Solved::WithHelp } else { Solved::Unaided };
        let day = self.day.or((task == Task::Puzzle(Puzzle::of_day(today))).then_some(today));
        data.note_solved(&task.id(), how, day);
    }

    /// Makes `change` to the exercise, and does all that follows from where that leaves it.
    fn change(
        &mut self,
        pace: Pace,
        data: &mut Data,
        effects: &mut Vec<Effect>,
        change: impl FnOnce(&mut Exercise) -> Option<Turn>,
    ) {
        let old = &self.exercise;
        let (position, begun) = (*old.game().position(), old.partial());
        let (old_miss, old_hint, was_solved) = (old.miss(), old.hint(), old.is_solved());
        let (was_playing, old_turns) = (old.is_playing(), old.game().turns().to_vec());
        let played = change(&mut self.exercise);
        self.table.show(moment(&self.exercise), pace, data.table_look());

        let events = played.map(|turn| events_of_turn(&position, begun, turn)).unwrap_or_default();
        effects.extend(feedback::of_events(&events, pace, None, data));
        if played.is_some() || !was_playing {
            self.wait = match self.exercise.miss() {
                _ if self.exercise.is_refuted() => TAKE_BACK_DELAY,
                Some(_) if was_playing => REFUTATION_STEP,
                _ => REPLY_DELAY,
            };
        }
        match (old_miss, self.exercise.miss()) {
            (None, Some(_)) => {
                self.rate(false, data);
                effects.push(Output::Sound(Sound::Refusal, 0.0).into());
            }
            (Some(miss), None) => {
                let wrong = old_turns[self.exercise.game().turns().len()];
                let undone = match self.exercise.partial() {
                    Some(_) => wrong.captures().iter().fold(Turn::REMOVAL, Turn::capturing),
                    None => wrong,
                };
                effects.extend(feedback::of_events(&[Event::TookBack(undone)], pace, None, data));
                let mut text = data.words.miss(miss);
                if self.exercise.partial().is_some() {
                    text = format!("{text} {}", data.words.get(Key::TakeAnotherMan));
                }
                effects.extend(table_effects(self.table.remark(text, Tone::Refusal)));
            }
            _ => {}
        }
        if self.exercise.hint().is_some_and(|hint| Some(hint) != old_hint) {
            self.note_help(data);
            self.table.deselect();
        }
        if self.exercise.is_solved() && !was_solved {
            self.note_solved(data);
            effects.push(feedback::solved(data));
        }
    }

    /// Works as [`ExerciseScreen::change`], for a change that plays no turn.
    fn change_without_turn(
        &mut self,
        data: &mut Data,
        effects: &mut Vec<Effect>,
        change: impl FnOnce(&mut Exercise),
    ) {
        self.change(Pace::Own, data, effects, |exercise| {
            change(exercise);
            None
        });
    }

    /// What the clock shows, while it runs.
    fn time_left(&self) -> Option<ClockReading> {
        self.clock
            .reading(TurnCount::default(), true)
            .filter(|clock| self.exercise.awaits_learner() && clock.left > 0.0)
    }

    /// Running out of time costs nothing here. The lesson only says what it would cost in a game.
    fn pass_time(&mut self, seconds: f64, data: &Data) -> Vec<Effect> {
        self.wait -= seconds;
        let warning = self
            .time_left()
            .and_then(|_| self.clock.charge(TurnCount::default(), seconds.min(1.5)));
        feedback::of_events(warning.map(Event::LowTime).as_slice(), Pace::Own, None, data)
    }

    fn prompt(&self, data: &Data) -> Prompt {
        let (words, exercise) = (&data.words, &self.exercise);
        let title =
            prompt::title(exercise.task, self.series.filter.theme, self.day.is_some(), words);
        let is_late = self.clock.control != TimeControl::Off && self.time_left().is_none();
        let (detail, tone) = match (exercise.miss(), &self.puzzle) {
            (Some(miss), _) => (words.miss(miss), Tone::Refusal),
            (_, Some(puzzle)) if exercise.is_solved() => {
                let solved = prompt::solved_puzzle(puzzle, exercise, self.had_help, words);
                let note = prompt::standing(self.rating_change, self.day.is_some(), data);
                return Prompt { note, ..solved };
            }
            _ if exercise.is_solved() => {
                (prompt::lesson_learnt(exercise, self.had_help, words), Tone::Finale)
            }
            _ if exercise.partial().is_some() => {
                let instruction = self.table.instruction(moment(exercise), words);
                let detail = format!("{} {instruction}", words.get(Key::SaidMill));
                // A puzzle's task stays, since it decides the capture. A lesson's is too long.
                let task = |puzzle| prompt::task(exercise, Some(puzzle), words);
                let note = self.puzzle.as_ref().map(task).unwrap_or_default();
                return Prompt { title, detail, note, tone: Tone::Highlight };
            }
            _ if is_late => (words.get(Key::LessonTimerLate), Tone::Refusal),
            _ => (prompt::task(exercise, self.puzzle.as_ref(), words), Tone::Plain),
        };
        let cost = self
            .puzzle
            .as_ref()
            .and_then(|it| data.progress().cost_of_help(&puzzle_id(it), it.rating));
        let note =
            cost.filter(|&cost| cost > 0).map(|cost| words.count(Key::HintCosts, cost as usize));
        Prompt { title, detail, note: note.unwrap_or_default(), tone }
    }

    fn restarted(&self) -> Option<Box<ExerciseScreen>> {
        let fresh = ExerciseScreen::new(self.exercise.task, self.series.clone())?;
        let is_same_try = !self.exercise.is_solved();
        Some(Box::new(ExerciseScreen {
            day: self.day,
            had_help: self.had_help && is_same_try,
            rating_change: self.rating_change.filter(|_| is_same_try),
            ..*fresh
        }))
    }

    fn next(&self, data: &Data) -> Option<Box<ExerciseScreen>> {
        let (task, series) = self.series.after(self.exercise.task, data)?;
        ExerciseScreen::new(task, series)
    }
}

fn opening(screen: Option<Box<ExerciseScreen>>) -> Vec<Effect> {
    screen.map(|screen| Effect::Open(screen)).into_iter().collect()
}

fn replacing(screen: Option<Box<ExerciseScreen>>) -> Vec<Effect> {
    vec![screen.map_or(Effect::Back, |screen| Effect::Replace(screen))]
}

impl Screen for ExerciseScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let mut effects = Vec::new();
        let is_at_board =
            input.pressed::<Point>().is_some() || matches!(input, Input::Character(_));
        match (input.pressed(), input) {
            (Some(Control::Restart), _) => return replacing(self.restarted()),
            (Some(Control::Next), _)
                if self.exercise.task == Task::Lesson(Lesson::RunningMill)
                    && data.next_lesson().is_none() =>
            {
                return vec![Effect::Open(Box::new(FirstGameSheet(self.goes_on.clone())))];
            }
            _ if self.goes_on.take().is_some() => return replacing(self.next(data)),
            (Some(Control::Next), _) => return replacing(self.next(data)),
            (Some(Control::Analyse), _) => return self.analyse(data),
            (Some(Control::Hint), _) => {
                self.change_without_turn(data, &mut effects, Exercise::ask_for_hint)
            }
            (_, Input::Tick(seconds)) => effects = self.pass_time(*seconds, data),
            (_, Input::Answer(_, Answer::Turn(turn, Some(score)))) => {
                self.change_without_turn(data, &mut effects, |exercise| {
                    exercise.take_answer(*turn, *score)
                })
            }
            // The tap only ends the refutation, since it was aimed at a board that is now gone.
            _ if is_at_board && self.exercise.miss().is_some() => {
                self.change_without_turn(data, &mut effects, Exercise::take_back);
                if !matches!(input, Input::Character(_)) {
                    return effects;
                }
            }
            // A quick learner need not wait for the reply.
            _ if is_at_board && self.exercise.is_playing() => {
                self.change(Pace::Watched, data, &mut effects, Exercise::advance)
            }
            _ => {}
        }
        let access = if self.exercise.awaits_learner() { Access::Open } else { Access::Closed };
        let (entered, from_table) =
            update_table(&mut self.table, input, moment(&self.exercise), access, &data.words);
        effects.extend(from_table);
        match entered {
            Some(turn) => self.change(Pace::Own, data, &mut effects, |exercise| {
                exercise.enter(turn);
                Some(turn)
            }),
            // The reply is played after the table's tick, which would cut its glide short.
            None if self.exercise.is_playing() && self.wait <= 0.0 => {
                self.change(Pace::Watched, data, &mut effects, Exercise::advance)
            }
            None => self.table.show(moment(&self.exercise), Pace::Own, data.table_look()),
        }
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, exercise) = (&data.words, &self.exercise);
        let mut view =
            self.table.view(moment(exercise), exercise.awaits_learner(), data.table_look(), words);
        view.near = exercise.learner();
        // The board is never turned, since the texts refer to its top line and the like.
        (view.is_turned, view.lists_turns) = (false, false);
        let learner = &mut view.players[exercise.learner() as usize];
        (learner.name, learner.clock) = (
            words.get(Key::You),
            self.clock.reading(TurnCount::default(), true).map(|clock| (clock, None)),
        );
        if let Some(puzzle) = &self.puzzle {
            let rating = words.number(data.progress().puzzle_rating());
            view.players[exercise.learner() as usize].name += &format!(" ({rating})");
            view.players[!exercise.learner() as usize].name = words.puzzle_difficulty(puzzle);
        }
        match exercise.hint() {
            Some(Hint::Man(man)) => view.marks.pointed_out = man.into(),
            Some(Hint::Step(step)) => view.marks.advice = Some(step),
            Some(Hint::Capture(victim)) => {
                view.marks.pointed_out = victim.into();
                view.marks.advice = Some(Turn::REMOVAL.capturing(victim));
            }
            None => {}
        }
        view.mover = view.mover.filter(|_| !exercise.is_solved());
        view.prompt = self.prompt(data);
        let can_hint = exercise.awaits_learner() || exercise.miss().is_some();
        view.tools = vec![
            Tool::new(Icon::Close, Key::Close, Leave::Close),
            Tool::new(Icon::Again, Key::Restart, Control::Restart),
            Tool::new(Icon::Hint, Key::Hint, Control::Hint).enabled(can_hint),
            Tool::new(Icon::Right, Key::Next, Control::Next).prominent(exercise.is_solved()),
        ];
        // The first lessons offer no analysis, since their players are still learning the rules.
        if !matches!(exercise.task, Task::Lesson(_)) {
            view.tools.insert(3, Tool::new(Icon::Analyse, Key::Analyse, Control::Analyse));
        }
        self.table.add_messages(&mut view, words);
        view.show_engine_status(&data.engine, Key::Hint, words);
        canvas.shortcut(KeyPress::Character('h'), Action::new(Control::Hint));
        draw(canvas, view);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn question<'a>(&'a self, _data: &'a Data) -> Option<Question<'a>> {
        let (played, begun) = self.exercise.question()?;
        Some(Question { played, ..Question::new(Topic::Hint(begun), self.exercise.game()) })
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.table
            .next_wake()
            .into_iter()
            .chain(self.exercise.is_playing().then_some(self.wait.max(0.0)))
            .chain(self.time_left().map(ClockReading::until_next_second))
            .reduce(f64::min)
    }
}
