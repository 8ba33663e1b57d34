//! Everything that the learner can be asked to play.

use super::drills::Drill;
use super::lessons::Lesson;
use super::puzzle::Puzzle;
use super::strategy::Strategy;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Lesson(Lesson),
    Strategy(Strategy),
    Drill(Drill),
    /// By its index.
    Puzzle(usize),
}

impl Task {
    /// The lessons and drills, in the order in which they are taught.
    pub fn course() -> impl Iterator<Item = Task> {
        (Lesson::ALL.into_iter().map(Task::Lesson))
            .chain(Strategy::ALL.map(Task::Strategy))
            .chain(Drill::ALL.map(Task::Drill))
    }

    pub fn next_in_course(self) -> Option<Task> {
        Task::course().skip_while(|&task| task != self).nth(1)
    }

    /// The name under which it is saved as solved.
    pub fn id(self) -> String {
        match self {
            Task::Lesson(lesson) => format!("lesson-{}", lesson.script().0),
            Task::Strategy(lesson) => format!("strategy-{}", lesson.script().0),
            Task::Drill(drill) => format!("drill-{}", drill.script().0),
            Task::Puzzle(index) => Puzzle::get(index).as_ref().map(puzzle_id).unwrap_or_default(),
        }
    }
}

pub fn puzzle_id(puzzle: &Puzzle) -> String {
    format!("{:x}", puzzle.id())
}
