//! A lesson or a puzzle being played.

use super::lessons::Lesson;
use super::{Attempt, Puzzle, Verdict};
use crate::rules::{Game, Side, Turn};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Task {
    Lesson(Lesson),
    /// By its index.
    Puzzle(usize),
}

impl Task {
    /// The one after it, which for a puzzle may not exist.
    pub fn next(self) -> Option<Task> {
        match self {
            Task::Lesson(lesson) => Lesson::ALL.get(lesson as usize + 1).copied().map(Task::Lesson),
            Task::Puzzle(index) => Some(Task::Puzzle(index + 1)),
        }
    }
}

enum Judge {
    Lesson(Lesson),
    Puzzle(Attempt),
}

pub struct Exercise {
    pub task: Task,
    /// The name under which it is saved as solved.
    pub id: String,
    game: Game,
    judge: Judge,
    is_solved: bool,
    /// The other side's next turn.
    reply: Option<Turn>,
}

pub fn puzzle_id(puzzle: &Puzzle) -> String {
    format!("{:x}", puzzle.id())
}

impl Exercise {
    pub fn new(task: Task) -> Option<Exercise> {
        let (position, judge, id) = match task {
            Task::Lesson(lesson) => (lesson.position(), Judge::Lesson(lesson), lesson.id()),
            Task::Puzzle(index) => {
                let puzzle = Puzzle::get(index)?;
                (*puzzle.position(), Judge::Puzzle(Attempt::new(&puzzle)), puzzle_id(&puzzle))
            }
        };
        Some(Exercise {
            task,
            id,
            game: Game::from_position(position),
            judge,
            is_solved: false,
            reply: None,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn learner(&self) -> Side {
        self.game.positions()[0].side_to_move()
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    pub fn awaits_learner(&self) -> bool {
        !self.is_solved && self.reply.is_none()
    }

    /// In a puzzle, how many moves the learner still has.
    pub fn moves_left(&self) -> usize {
        if let Judge::Puzzle(attempt) = &self.judge { attempt.moves_left() as usize } else { 0 }
    }

    /// Plays the learner's whole turn if it is right, and says whether it was.
    pub fn play(&mut self, turn: Turn) -> bool {
        match self.verdict(turn) {
            Verdict::Wrong => return false,
            Verdict::Right { reply } => self.reply = Some(reply),
            Verdict::Solved => self.is_solved = true,
        }
        self.game.try_play_on(turn).is_ok()
    }

    fn verdict(&mut self, turn: Turn) -> Verdict {
        let position = self.game.position();
        match &mut self.judge {
            Judge::Puzzle(attempt) => attempt.play(turn),
            Judge::Lesson(lesson) if !lesson.accepts(position, turn) => Verdict::Wrong,
            Judge::Lesson(lesson) if self.game.turns().len() / 2 + 1 >= lesson.turns() => {
                Verdict::Solved
            }
            Judge::Lesson(lesson) => lesson
                .reply(&position.play_unchecked(turn))
                .map_or(Verdict::Solved, |reply| Verdict::Right { reply }),
        }
    }

    /// Plays the other side's turn, if one is due, and returns it.
    pub fn play_reply(&mut self) -> Option<Turn> {
        self.reply.take().filter(|&reply| self.game.try_play_on(reply).is_ok())
    }

    /// A right turn for the learner now.
    pub fn solution(&self) -> Option<Turn> {
        match &self.judge {
            _ if !self.awaits_learner() => None,
            Judge::Lesson(lesson) => lesson.solution(self.game.position()),
            Judge::Puzzle(attempt) => Some(attempt.solution()),
        }
    }
}
