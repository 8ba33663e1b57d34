//! New files that are written together, and count only once they are really stored.

use super::store::Store;

/// An import or a restore handles this many files between two frames.
pub const BATCH_SIZE: usize = 250;

#[derive(Default)]
pub struct Batch {
    /// Each name, and whether the file did not exist before.
    files: Vec<(String, bool)>,
}

impl Batch {
    pub fn add(&mut self, name: String, is_new: bool) {
        self.files.push((name, is_new));
    }

    /// Returns the names that could not be stored, or `None` while the writing goes on. New files
    /// among them are given up, so that no list shows what would be gone after a restart.
    pub fn finish(&mut self, store: &mut Store) -> Option<Vec<String>> {
        if store.is_busy() {
            return None;
        }
        let mut failed = std::mem::take(&mut self.files);
        failed.retain(|(name, _)| !store.is_stored(name));
        failed.iter().filter(|file| file.1).for_each(|(name, _)| store.discard(name));
        Some(failed.into_iter().map(|file| file.0).collect())
    }
}
