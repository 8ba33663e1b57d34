//! Backing up, restoring and importing, each a batch at a time.

use super::Data;
use crate::storage::backup::{Backup, BackupError, Restore, Restored};
use crate::storage::batch::Batch;

impl Data {
    pub fn start_backup(&mut self) -> Backup {
        let id = self.new_id();
        Backup::new(&mut self.store, id)
    }

    pub fn advance_backup(&mut self, backup: &mut Backup) -> Option<Result<String, String>> {
        backup.advance(&mut self.store)
    }

    pub fn start_restore(&mut self, bytes: &[u8]) -> Result<Restore, BackupError> {
        Restore::new(bytes, &mut self.store)
    }

    pub fn advance_restore(&mut self, restore: &mut Restore) -> Option<Restored> {
        restore.advance(&mut self.store)
    }

    /// Takes up what a restore has brought, even one that was left before its end.
    pub fn reload_after_restore(&mut self) {
        self.reload_game_if_changed();
        self.reload();
    }

    /// Returns the names that could not be stored, or `None` while the writing goes on.
    pub fn finish_batch(&mut self, batch: &mut Batch) -> Option<Vec<String>> {
        batch.finish(&mut self.store)
    }
}
