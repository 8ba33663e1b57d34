//! The timed run: as many puzzles as the player can solve in three minutes, each a little harder.

use super::exercise::prompt;
use crate::game::clock::ClockReading;
use crate::game::event::{Event, events_of_turn};
use crate::rules::Turn;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::screens::shared::feedback;
use crate::screens::shared::table_input::update_table;
use crate::study::exercise::Exercise;
use crate::study::puzzle::Puzzle;
use crate::study::task::Task;
use crate::ui::board::motion::Pace;
use crate::ui::sound::Sound;
use crate::ui::table::draw::draw;
use crate::ui::table::state::{Access, Moment, Table};
use crate::ui::table::view::{Prompt, Tone, Tool};
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::text::{Icon, Key};

// These times are in seconds.
const LENGTH: u32 = 180;
const COST_OF_A_MISS: u32 = 10;
/// The pause before a reply, and before the next puzzle.
const PAUSE: f64 = 0.6;
/// The puzzles are sorted by rating. Each of a run comes from the next so many.
const STEP: usize = 20;

/// A run changes neither the rating nor which puzzles count as solved.
pub struct RunScreen {
    pub exercise: Exercise,
    puzzle: Puzzle,
    /// How many puzzles have been shown, and how many solved.
    shown: usize,
    solved: u32,
    best_before: u32,
    clock: ClockReading,
    wait: f64,
    table: Table,
}

#[derive(Clone, Copy, Hash)]
struct Restart;

fn draw_puzzle(shown: usize, data: &mut Data) -> Option<(Exercise, Puzzle)> {
    let first = (shown * STEP).min(Puzzle::count().checked_sub(STEP)?);
    let index = first + (data.new_id().0 % STEP as u64) as usize;
    Exercise::new(Task::Puzzle(index)).zip(Puzzle::get(index))
}

impl RunScreen {
    /// `None` while a browser is still fetching the puzzles.
    pub fn new(data: &mut Data) -> Option<Box<RunScreen>> {
        let (exercise, puzzle) = draw_puzzle(0, data)?;
        let (clock, best_before) =
            (ClockReading { limit: LENGTH, left: LENGTH.into() }, data.progress().best_run());
        Some(Box::new(RunScreen {
            exercise,
            puzzle,
            shown: 1,
            solved: 0,
            best_before,
            clock,
            wait: 0.0,
            table: Table::default(),
        }))
    }

    fn is_over(&self) -> bool {
        self.clock.left <= 0.0
    }

    fn is_asking(&self) -> bool {
        self.exercise.awaits_learner() && !self.is_over()
    }

    fn pass_time(&mut self, seconds: f64, data: &Data) -> Vec<Effect> {
        let before = self.clock;
        self.clock.left = (before.left - seconds).max(0.0);
        let warning = self.clock.warning_after(before).map(Event::LowTime);
        let mut effects = feedback::of_events(warning.as_slice(), Pace::Own, None, data);
        effects.extend((before.left > 0.0 && self.is_over()).then(|| feedback::solved(data)));
        effects
    }

    fn enter(&mut self, turn: Turn, data: &mut Data) -> Vec<Effect> {
        let events = events_of_turn(self.exercise.game().position(), self.exercise.partial(), turn);
        let mut effects = feedback::of_events(&events, Pace::Own, None, data);
        self.exercise.enter(turn);
        self.wait = PAUSE;
        if self.exercise.is_solved() {
            self.solved += 1;
            data.note_run(self.solved);
        } else if self.exercise.miss().is_some() {
            effects.push(Output::Sound(Sound::Refusal, 0.0).into());
            effects.extend(self.pass_time(COST_OF_A_MISS.into(), data));
        }
        effects
    }

    /// Plays the reply, or goes on to the next puzzle.
    fn go_on(&mut self, data: &mut Data) -> Vec<Effect> {
        let before = *self.exercise.game().position();
        if self.exercise.is_solved() || self.exercise.miss().is_some() {
            if let Some(next) = draw_puzzle(self.shown, data) {
                ((self.exercise, self.puzzle), self.table) = (next, Table::default());
                self.shown += 1;
            }
            return Vec::new();
        }
        let events = self.exercise.advance().map(|turn| events_of_turn(&before, None, turn));
        feedback::of_events(&events.unwrap_or_default(), Pace::Watched, None, data)
    }

    fn prompt(&self, data: &Data) -> Prompt {
        let (words, exercise) = (&data.words, &self.exercise);
        let title = words.fill(Key::RunScore, &[("n", &words.number(self.solved))]);
        let (detail, tone) = match exercise.miss() {
            _ if self.is_over() && self.solved > self.best_before => {
                (words.get(Key::RunNewBest), Tone::Finale)
            }
            _ if self.is_over() => {
                (words.fill(Key::RunOver, &[("n", &words.number(self.best_before))]), Tone::Finale)
            }
            Some(_) => (words.count(Key::RunMiss, COST_OF_A_MISS as usize), Tone::Refusal),
            _ if exercise.is_solved() => (words.get(Key::PuzzleDone), Tone::Highlight),
            _ if exercise.partial().is_some() => (words.get(Key::DoCapture), Tone::Plain),
            _ => (prompt::task(exercise, Some(&self.puzzle), words), Tone::Plain),
        };
        Prompt { title, detail, note: String::new(), tone }
    }
}

impl Screen for RunScreen {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Some(Restart) = input.pressed() {
            return RunScreen::new(data).map(|it| Effect::Replace(it)).into_iter().collect();
        }
        let (access, mut pace) =
            (if self.is_asking() { Access::Open } else { Access::Closed }, Pace::Own);
        let moment = Moment::latest(self.exercise.game(), self.exercise.partial());
        let (entered, mut effects) =
            update_table(&mut self.table, input, moment, access, &data.words);
        effects.extend(entered.map(|turn| self.enter(turn, data)).unwrap_or_default());
        if let &Input::Tick(seconds) = input {
            effects.extend(self.pass_time(seconds, data));
            self.wait -= seconds;
            if self.wait <= 0.0 && !self.exercise.awaits_learner() && !self.is_over() {
                pace = Pace::Watched;
                effects.extend(self.go_on(data));
            }
        }
        self.table.show(
            Moment::latest(self.exercise.game(), self.exercise.partial()),
            pace,
            data.table_look(),
        );
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, own) = (&data.words, self.exercise.learner());
        let moment = Moment::latest(self.exercise.game(), self.exercise.partial());
        let mut view = self.table.view(moment, self.is_asking(), data.table_look(), words);
        (view.near, view.is_turned, view.lists_turns) = (own, false, false);
        view.mover = Some(own).filter(|_| !self.is_over());
        (view.players[own as usize].name, view.players[own as usize].clock) =
            (words.get(Key::You), Some((self.clock, None)));
        view.players[!own as usize].name = words.puzzle_difficulty(&self.puzzle);
        view.prompt = self.prompt(data);
        view.tools = vec![
            Tool::new(Icon::Close, Key::Close, Leave::Close),
            Tool::new(Icon::Again, Key::Restart, Restart).prominent(self.is_over()),
        ];
        self.table.add_messages(&mut view, words);
        draw(canvas, view);
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn clock_runs(&self, _data: &Data) -> bool {
        !self.is_over()
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        let next = if self.exercise.awaits_learner() { 1.0 } else { self.wait.max(0.0) };
        let own = (!self.is_over()).then(|| next.min(self.clock.until_next_second()));
        self.table.next_wake().into_iter().chain(own).reduce(f64::min)
    }
}
