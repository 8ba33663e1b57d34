//! Where "Next" leads: on through the course, or to the puzzle that suits the player.

use crate::screens::data::Data;
use crate::storage::progress::Solved;
use crate::study::Puzzle;
use crate::study::puzzle_choice::{Familiarity, Filter};
use crate::study::task::{Task, puzzle_id};

#[derive(Clone, Default)]
pub struct Series {
    pub filter: Filter,
    /// The puzzles so far, so that one that was skipped does not come straight back.
    shown: Vec<usize>,
}

impl Series {
    pub fn of(filter: Filter) -> Series {
        Series { filter, shown: Vec::new() }
    }

    pub fn next_puzzle(&self, data: &Data) -> Option<Task> {
        let familiarity = |puzzle: &Puzzle| {
            let id = puzzle_id(puzzle);
            match data.progress().solved(&id) {
                Some(Solved::Unaided) => Familiarity::Solved,
                Some(Solved::WithHelp) => Familiarity::SolvedWithHelp,
                None if data.progress().has_tried(&id) => Familiarity::Tried,
                None => Familiarity::New,
            }
        };
        self.filter
            .next(data.progress().puzzle_rating(), &self.shown, familiarity)
            .map(Task::Puzzle)
    }

    pub fn after(&self, task: Task, data: &Data) -> Option<(Task, Series)> {
        let mut series = self.clone();
        let Task::Puzzle(index) = task else { return Some((task.next_in_course()?, series)) };
        series.shown.push(index);
        Some((series.next_puzzle(data)?, series))
    }
}
