//! The game on the table, and the unfinished ones that wait beside it.
//!
//! Each running copy of the app keeps these in a slot of its own, so that none overwrites
//! another's. A copy that starts gathers the games of every slot that is not in use.

use nanoserde::{DeJson, SerJson};

use super::saved_game::SavedGame;
use super::session::Session;
use super::store::{FORMAT_VERSION, Store};
use crate::platform::{Storage, slot_file};

pub struct Games {
    pub current: Session,
    /// The most recent first.
    pub shelved: Vec<Session>,
    /// `None` if no slot could be had.
    file: Option<String>,
}

#[derive(SerJson, DeJson)]
struct Saved {
    version: Option<u32>,
    /// The game on the table first.
    games: Option<Vec<SavedGame>>,
}

impl Games {
    /// The saved games. `fresh` goes on the table if there are none.
    pub fn load(store: &mut Store, storage: &mut dyn Storage, fresh: Session) -> Games {
        let slots = storage.claim_slots().map_err(|error| store.fail(&error)).unwrap_or_default();
        let mut files: Vec<String> = slots.into_iter().map(slot_file).collect();
        let restore = |saved: Saved| saved.games.iter().flatten().map(SavedGame::restore).collect();
        let mut slots: Vec<Vec<Session>> =
            files.iter().filter_map(|file| store.load(storage, file, restore)).collect();
        files.retain(|file| !store.is_untouchable(file));

        let rank = |games: &[Session]| games.first().map(|game| (game.in_progress(), game.changed));
        if let Some(latest) = (0..slots.len()).max_by_key(|&slot| rank(&slots[slot])) {
            slots.swap(0, latest);
        }
        let mut found = slots.into_iter().flatten();
        let current = found.next().unwrap_or(fresh);
        let mut games = Games { current, shelved: Vec::new(), file: files.first().cloned() };
        for game in found.filter(Session::in_progress) {
            // A copy that was killed while gathering leaves a game in two slots.
            if game != games.current && !games.shelved.contains(&game) {
                games.shelved.push(game);
            }
        }
        if files.len() > 1 && games.save(store, storage) {
            files[1..].iter().for_each(|gathered| drop(storage.remove(gathered)));
        }
        games
    }

    pub fn save(&self, store: &mut Store, storage: &mut dyn Storage) -> bool {
        let games = std::iter::once(&self.current).chain(&self.shelved).map(SavedGame::from);
        let saved = Saved { version: Some(FORMAT_VERSION), games: Some(games.collect()) };
        self.file.as_ref().is_some_and(|file| store.save(storage, file, &saved))
    }

    /// Puts `session` on the table. A game in progress there is kept for later.
    pub fn start(&mut self, session: Session) {
        let mut previous = std::mem::replace(&mut self.current, session);
        if previous.in_progress() {
            previous.paused = true;
            self.shelved.insert(0, previous);
        }
    }

    /// Puts a shelved game on the table.
    pub fn take_up(&mut self, index: usize) {
        if index < self.shelved.len() {
            let session = self.shelved.remove(index);
            self.start(Session { paused: false, ..session });
        }
    }

    /// Whether `session` is a later state of a game that is in progress here.
    pub fn is_continued_by(&self, session: &Session) -> bool {
        self.shelved.iter().chain([&self.current]).any(|known| leads_to(known, session))
    }

    /// Puts a game that came by link on the table, in place of any earlier state of that game.
    pub fn receive(&mut self, mut session: Session) {
        if let Some(index) = self.shelved.iter().position(|known| leads_to(known, &session)) {
            self.take_up(index);
        }
        if leads_to(&self.current, &session) {
            session.id = std::mem::take(&mut self.current.id);
            self.current = session;
        } else {
            self.start(session);
        }
    }
}

fn leads_to(known: &Session, later: &Session) -> bool {
    known.opponent == later.opponent
        && known.in_progress()
        && known.game == later.game.truncated(known.game.turns().len())
}
