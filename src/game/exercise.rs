//! A lesson or a puzzle being played.

use super::entry::{Gesture, TurnEntry, report_turn};
use super::lessons::Lesson;
use super::{Refusal, Report};
use crate::rules::{Game, Side, Turn};
use crate::study::{Attempt, Puzzle, Verdict};

/// How long the other side waits to reply, in seconds.
const REPLY_DELAY: f64 = 0.9;

pub enum Task {
    Lesson(Lesson),
    Puzzle { index: usize, attempt: Attempt },
}

pub struct Exercise {
    pub task: Task,
    pub game: Game,
    pub entry: TurnEntry,
    pub solved: bool,
    /// The name under which it is saved as solved.
    pub id: String,
    /// The other side's next turn, and the seconds until it is played.
    reply: Option<(Turn, f64)>,
}

pub fn puzzle_id(puzzle: &Puzzle) -> String {
    format!("{:x}", puzzle.id())
}

impl Exercise {
    pub fn lesson(lesson: Lesson) -> Exercise {
        Exercise::new(Task::Lesson(lesson), Game::from_position(lesson.position()), lesson.id())
    }

    pub fn puzzle(index: usize) -> Option<Exercise> {
        let puzzle = Puzzle::get(index)?;
        let task = Task::Puzzle { index, attempt: Attempt::new(&puzzle) };
        Some(Exercise::new(task, Game::from_position(*puzzle.position()), puzzle_id(&puzzle)))
    }

    fn new(task: Task, game: Game, id: String) -> Exercise {
        Exercise { task, game, entry: TurnEntry::default(), solved: false, id, reply: None }
    }

    pub fn learner(&self) -> Side {
        self.game.positions()[0].side_to_move()
    }

    pub fn awaits_learner(&self) -> bool {
        !self.solved && self.reply.is_none()
    }

    pub fn enter(&mut self, gesture: Gesture, reports: &mut Vec<Report>) {
        if self.solved {
            return;
        }
        // A quick learner need not wait for the reply.
        self.pass_time(REPLY_DELAY, reports);
        let mut happened = Vec::new();
        if let Some(turn) = self.entry.enter(self.game.position(), gesture, &mut happened) {
            match self.judge(turn) {
                Verdict::Wrong => happened = vec![Report::Refused(Refusal::NotTheAnswer)],
                Verdict::Right { reply } => self.reply = Some((reply, REPLY_DELAY)),
                Verdict::Solved => self.solved = true,
            }
            if !self.awaits_learner() {
                self.game.try_play_on(turn).ok();
            }
            happened.extend(self.solved.then_some(Report::Solved));
        }
        reports.extend(happened);
    }

    fn judge(&mut self, turn: Turn) -> Verdict {
        let position = self.game.position();
        match &mut self.task {
            Task::Puzzle { attempt, .. } => attempt.play(turn),
            Task::Lesson(lesson) if !lesson.accepts(position, turn) => Verdict::Wrong,
            Task::Lesson(lesson) if self.game.turns().len() / 2 + 1 >= lesson.turns() => {
                Verdict::Solved
            }
            Task::Lesson(lesson) => lesson
                .reply(&position.play_unchecked(turn))
                .map_or(Verdict::Solved, |reply| Verdict::Right { reply }),
        }
    }

    pub fn pass_time(&mut self, seconds: f64, reports: &mut Vec<Report>) {
        if let Some((reply, wait)) = self.reply.take() {
            if wait > seconds {
                self.reply = Some((reply, wait - seconds));
            } else {
                report_turn(self.game.position(), reply, reports);
                self.game.try_play_on(reply).ok();
            }
        }
    }

    /// Seconds until the reply, if one is due.
    pub fn until_reply(&self) -> Option<f64> {
        self.reply.map(|(_, wait)| wait)
    }

    /// A right turn for the learner now.
    pub fn solution(&self) -> Option<Turn> {
        match &self.task {
            _ if !self.awaits_learner() => None,
            Task::Lesson(lesson) => lesson.solution(self.game.position()),
            Task::Puzzle { attempt, .. } => Some(attempt.solution()),
        }
    }
}
