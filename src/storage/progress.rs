//! Which lessons and puzzles the player has finished.

use nanoserde::SerJson;

use super::store::Store;

const FILE: &str = "progress.json";
const VERSION: u32 = 1;

#[derive(SerJson)]
pub struct Progress {
    version: u32,
    solved: Vec<String>,
}

impl Progress {
    pub fn load(store: &mut Store) -> Progress {
        let loaded = store.load(FILE, VERSION, |file| file.list("solved"));
        let (solved, was_damaged) =
            loaded.map(|file| (file.value, file.was_damaged)).unwrap_or_default();
        let progress = Progress { version: VERSION, solved };
        if was_damaged {
            store.write(FILE, &progress.serialize_json());
        }
        progress
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.solved.iter().any(|solved| solved == id)
    }

    /// Saves `id` as solved, along with whatever another running copy has solved.
    pub fn add(&mut self, id: String, store: &mut Store) {
        for id in Progress::load(store).solved.into_iter().chain([id]) {
            if !self.has_solved(&id) {
                self.solved.push(id);
            }
        }
        store.write(FILE, &self.serialize_json());
    }
}
