//! The saved games other than the one on the table.

use super::Data;
use crate::game::state::GameId;
use crate::net::messages::Channel;
use crate::storage::file_name::FileName;
use crate::storage::games;
use crate::storage::history::Standing;
use crate::storage::merge::{Merged, Merger};
use crate::storage::open_game::OpenGame;
use crate::storage::saved_game::SavedGame;

impl Data {
    /// Returns the unfinished games, the latest first.
    pub fn unfinished_games(&mut self) -> Vec<SavedGame> {
        games::unfinished(&mut self.store)
    }

    /// The games that can still be brought back.
    pub fn removed_games(&mut self) -> Vec<SavedGame> {
        games::removed(&mut self.store)
    }

    pub fn remove_game(&mut self, id: GameId) {
        self.tell_of_removal(id, true);
        let now = self.now_ms();
        games::set_removed(&mut self.store, id, Some(now));
        self.friends.note_files_changed();
    }

    pub fn bring_back_game(&mut self, id: GameId) {
        games::set_removed(&mut self.store, id, None);
        self.tell_of_removal(id, false);
        self.friends.note_files_changed();
    }

    pub fn delete_game(&mut self, game: SavedGame) {
        games::delete(&mut self.store, game);
    }

    pub fn load_game(&mut self, id: GameId) -> Option<OpenGame> {
        OpenGame::load(&mut self.store, id)
    }

    pub fn load_friend_game(&mut self, channel: Channel) -> Option<OpenGame> {
        OpenGame::on_channel(&mut self.store, channel)
    }

    /// Saves a game that was loaded but is not on the table, if it has changed.
    pub fn save_other_game(&mut self, game: &mut OpenGame) {
        if game.needs_saving(false) {
            let now = self.now_ms();
            game.save(&mut self.store, now);
            self.reviews.note_files_changed();
            self.friends.note_files_changed();
        }
    }

    pub fn standing(&mut self) -> Standing {
        Standing::load(&mut self.store)
    }

    pub fn latest_finished_games(&mut self, most: usize) -> Vec<SavedGame> {
        games::latest_finished(&mut self.store, most, 0)
    }

    /// Lists the finished games, the newest first, without reading them.
    pub fn list_finished_games(&mut self) -> Vec<FileName> {
        games::finished(&mut self.store)
    }

    /// Returns `None` while a browser is still loading these games.
    pub fn read_listed_games(&mut self, names: &[FileName]) -> Option<Vec<SavedGame>> {
        let store = &mut self.store;
        store.prefetch(names).then(|| {
            names.iter().filter_map(|&name| Some(games::load(store, name)?.game)).collect()
        })
    }

    #[cfg(test)]
    pub fn list_games(&mut self) -> Vec<FileName> {
        games::names(&mut self.store)
    }

    pub fn start_import(&mut self) -> Merger {
        Merger::new(&mut self.store, false)
    }

    pub fn import_game(&mut self, merger: &mut Merger, game: SavedGame) -> Merged {
        merger.import(game, &mut self.store)
    }
}
