//! Which lessons and puzzles the player has finished.

use nanoserde::{DeJson, SerJson};

use super::store::{FORMAT_VERSION, Store};
use crate::platform::Storage;

const FILE: &str = "progress.json";

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
pub struct Progress {
    version: u32,
    solved: Vec<String>,
}

impl Progress {
    pub fn load(store: &mut Store, storage: &mut dyn Storage) -> Progress {
        store.load(storage, FILE, Some).unwrap_or_default()
    }

    pub fn has_solved(&self, id: &str) -> bool {
        self.solved.iter().any(|solved| solved == id)
    }

    /// Saves `id` as solved, along with whatever another running copy has solved.
    pub fn add(&mut self, id: String, store: &mut Store, storage: &mut dyn Storage) {
        for id in Progress::load(store, storage).solved.into_iter().chain([id]) {
            if !self.has_solved(&id) {
                self.solved.push(id);
            }
        }
        self.version = FORMAT_VERSION;
        store.save(storage, FILE, self);
    }
}
