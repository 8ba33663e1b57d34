//! Which lessons and puzzles the player has finished, and how.
//!
//! Every list only grows, so two copies' progress merges without loss. The rating and the streak
//! follow from the lists.

use nanoserde::{DeJson, SerJson};

use super::guard::Guard;
use super::store::Store;
use crate::study::puzzle_choice::{rating_after, ratings};

pub(super) const FILE: &str = "progress.json";
/// Version 1 had only `solved`.
const VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solved {
    Unaided,
    WithHelp,
}

/// The first try at a puzzle, which is the only one that is rated.
#[derive(Clone, SerJson, DeJson)]
struct Try {
    id: String,
    /// The rating that the puzzle had at the time.
    rating: u32,
    won: bool,
    at_ms: u64,
}

/// The lists are sorted, and `tries` by time.
#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
pub struct Progress {
    version: u32,
    solved: Vec<String>,
    solved_with_help: Vec<String>,
    /// The puzzles in which help was taken before they were solved.
    helped: Vec<String>,
    tries: Vec<Try>,
    /// The local days, since 1970, whose puzzle was solved.
    days: Vec<u32>,
    /// The most puzzles that were solved in one timed run.
    best_run: Option<u32>,
}

fn add_to<T: Ord>(sorted: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if let Err(place) = sorted.binary_search(&item) {
            sorted.insert(place, item);
        }
    }
}

fn has(sorted: &[String], id: &str) -> bool {
    sorted.binary_search_by(|other| other.as_str().cmp(id)).is_ok()
}

impl Try {
    fn order(&self) -> (u64, &str, bool) {
        (self.at_ms, &self.id, self.won)
    }
}

impl Progress {
    pub fn load(store: &mut Store) -> Progress {
        let mut progress = Progress { version: VERSION, ..Progress::default() };
        progress.catch_up(store);
        progress
    }

    /// Adds what the file holds, which another running copy may have written.
    pub fn catch_up(&mut self, store: &mut Store) {
        let Some(loaded) = store.load(FILE, VERSION, |file| file.form::<Progress>()) else {
            return;
        };
        self.add_all(loaded.value);
        if loaded.was_damaged {
            store.write(FILE, &self.serialize_json());
        }
    }

    /// Adds the progress of another device to the file.
    pub(super) fn merge(file: &mut Guard, store: &mut Store) {
        Progress::load(store).change(store, |progress| progress.add_all(file.form()));
    }

    fn add_all(
        &mut self,
        Progress { solved, solved_with_help, helped, tries, days, best_run, .. }: Progress,
    ) {
        add_to(&mut self.solved, solved);
        add_to(&mut self.solved_with_help, solved_with_help);
        add_to(&mut self.helped, helped);
        add_to(&mut self.days, days);
        self.best_run = self.best_run.max(best_run);
        tries.into_iter().for_each(|it| self.merge_try(it));
    }

    /// Of two tries at one puzzle, the earlier counts.
    fn merge_try(&mut self, new: Try) {
        let place = self.tries.partition_point(|old| old.order() <= new.order());
        if !self.tries[..place].iter().rev().any(|old| old.id == new.id) {
            self.tries.retain(|old| old.id != new.id);
            self.tries.insert(place, new);
        }
    }

    fn change(&mut self, store: &mut Store, change: impl FnOnce(&mut Progress)) {
        self.catch_up(store);
        change(self);
        store.write(FILE, &self.serialize_json());
    }

    /// The best way in which `id` has been solved.
    pub fn solved(&self, id: &str) -> Option<Solved> {
        let with_help = has(&self.solved_with_help, id).then_some(Solved::WithHelp);
        has(&self.solved, id).then_some(Solved::Unaided).or(with_help)
    }

    pub fn was_helped(&self, id: &str) -> bool {
        has(&self.helped, id)
    }

    pub fn has_tried(&self, id: &str) -> bool {
        self.tries.iter().any(|it| it.id == id)
    }

    pub fn has_solved_day(&self, day: u32) -> bool {
        self.days.binary_search(&day).is_ok()
    }

    /// How many days in a row have their puzzle solved. An unsolved today does not end the streak.
    pub fn streak(&self, today: u32) -> usize {
        let days = (0..=today).rev().skip(usize::from(!self.has_solved_day(today)));
        days.take_while(|&day| self.has_solved_day(day)).count()
    }

    /// Each first try, as the puzzle's id and whether it was solved.
    pub fn tries(&self) -> impl Iterator<Item = (&str, bool)> {
        self.tries.iter().map(|it| (&*it.id, it.won))
    }

    fn rated_tries(&self) -> impl Iterator<Item = (u32, bool)> {
        self.tries.iter().map(|it| (it.rating, it.won))
    }

    pub fn puzzle_rating(&self) -> u32 {
        rating_after(self.rated_tries())
    }

    /// The time of each first try, and the rating after it.
    pub fn puzzle_ratings(&self) -> Vec<(u64, u32)> {
        self.tries
            .iter()
            .map(|it| it.at_ms)
            .zip(ratings(self.rated_tries()).into_iter().skip(1))
            .collect()
    }

    /// The rating points that help would cost in a puzzle of `rating`, unless it has been tried.
    pub fn cost_of_help(&self, id: &str, rating: u32) -> Option<u32> {
        let after = || rating_after(self.rated_tries().chain([(rating, false)]));
        (!self.has_tried(id) && self.solved(id).is_none()).then(|| self.puzzle_rating() - after())
    }

    pub fn best_run(&self) -> u32 {
        self.best_run.unwrap_or(0)
    }

    pub fn add_run(&mut self, solved: u32, store: &mut Store) {
        self.change(store, |progress| progress.best_run = progress.best_run.max(Some(solved)));
    }

    /// `day` is given if this was that day's puzzle.
    pub fn add_solved(&mut self, id: &str, how: Solved, day: Option<u32>, store: &mut Store) {
        self.change(store, |progress| {
            let list = match how {
                Solved::Unaided => &mut progress.solved,
                Solved::WithHelp => &mut progress.solved_with_help,
            };
            add_to(list, [id.into()]);
            add_to(&mut progress.days, day);
        });
    }

    pub fn add_help(&mut self, id: &str, store: &mut Store) {
        self.change(store, |progress| {
            if progress.solved(id).is_none() {
                add_to(&mut progress.helped, [id.into()]);
            }
        });
    }

    /// Rates a try at a puzzle of `rating`, if it is the first. Returns what that did to the
    /// player's rating.
    pub fn add_try(
        &mut self,
        id: &str,
        rating: u32,
        won: bool,
        now_ms: u64,
        store: &mut Store,
    ) -> Option<i32> {
        self.catch_up(store);
        if self.has_tried(id) || self.solved(id).is_some() {
            return None;
        }
        // A clock that was put back must not reorder the tries.
        let at_ms = self.tries.last().map_or(now_ms, |last| now_ms.max(last.at_ms + 1));
        let before = self.puzzle_rating();
        self.tries.push(Try { id: id.into(), rating, won, at_ms });
        store.write(FILE, &self.serialize_json());
        Some(self.puzzle_rating() as i32 - before as i32)
    }
}
