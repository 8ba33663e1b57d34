//! Adds the files of another device to those that are here, so that nothing is lost or doubled.

use std::collections::HashMap;

use super::analyses::{self, SavedAnalysis};
use super::file_name::{FileName, Kept};
use super::guard::Guard;
use super::progress::{self, Progress};
use super::saved_game::SavedGame;
use super::settings::{self, Settings};
use super::store::Store;
use super::{games, mistakes};
use crate::decode::decode;
use crate::game::session::Session;
use crate::game::state::GameId;

/// A browser puts this before a file that a tab of an earlier release wrote after the migration.
const LATE_PREFIX: &str = "incoming-";

/// What became of one file.
#[derive(Debug, PartialEq, Eq)]
pub enum Merged {
    /// A game or an analysis was written under this name, which `is_new` if it replaces none.
    Added {
        name: String,
        is_new: bool,
    },
    /// The game or the analysis is here already.
    Known,
    /// The settings, the progress or the mistakes were added to this file.
    Combined(&'static str),
    Unreadable,
    /// The file holds nothing to merge.
    Skipped,
}

pub struct Merger {
    games: HashMap<GameId, FileName>,
    /// Whether this device has had these very files before, so that its own versions are later.
    is_past: bool,
}

impl Merger {
    pub fn new(store: &mut Store, is_past: bool) -> Merger {
        Merger { games: games::names(store).into_iter().map(|it| (it.id, it)).collect(), is_past }
    }

    /// The file that must be at hand before the one called `name` is merged.
    pub fn rival(&self, name: &str) -> Option<FileName> {
        let name = FileName::parse(name)?;
        self.games.get(&name.id).copied().filter(|&own| !self.is_settled_by_name(name, own))
    }

    /// A finished game never changes, and its name holds the millisecond at which it ended.
    fn is_settled_by_name(&self, theirs: FileName, own: FileName) -> bool {
        self.is_past
            || theirs.kept() == Kept::ResultOnly
            || own.end_time().is_some() && own.end_time() == theirs.end_time()
    }

    pub fn add(&mut self, name: &str, text: &str, store: &mut Store) -> Merged {
        if let Some(name) = FileName::parse(name) {
            return self.add_game(name, text, store).unwrap_or(Merged::Unreadable);
        }
        let file = &mut Guard::new(text);
        let (name, merge): (_, fn(&mut Guard, &mut Store)) = match name {
            settings::FILE => (settings::FILE, Settings::merge),
            progress::FILE => (progress::FILE, Progress::merge),
            mistakes::FILE => (mistakes::FILE, mistakes::merge),
            _ => {
                let Some(id) = analyses::id_in(name) else { return Merged::Skipped };
                let theirs = analyses::read(id, file);
                return theirs.map_or(Merged::Unreadable, |it| self.add_analysis(it, text, store));
            }
        };
        merge(file, store);
        Merged::Combined(name)
    }

    fn add_game(&mut self, name: FileName, text: &str, store: &mut Store) -> Option<Merged> {
        let own_name = self.games.get(&name.id).copied();
        // A game that was deleted here comes back whole.
        let is_whole =
            |own: &FileName| own.kept() != Kept::ResultOnly || name.kept() == Kept::ResultOnly;
        if own_name.filter(is_whole).is_some_and(|own| self.is_settled_by_name(name, own)) {
            return Some(Merged::Known);
        }
        if name.kept() == Kept::ResultOnly {
            store.write_copy(&name.to_string(), "{}");
            return Some(Merged::Added { name: name.to_string(), is_new: true });
        }
        let mut theirs = SavedGame::read(name.id, &mut Guard::new(text))?;
        let Some(own) = own_name.and_then(|own| games::load(store, own)).map(|it| it.game) else {
            // An unfinished game of the past must not undo the result that was kept of it.
            let is_outdated = own_name.is_some_and(|own| own.end_time() > name.end_time());
            return Some(if is_outdated {
                Merged::Known
            } else {
                self.save(theirs, own_name, store)
            });
        };
        if own.session.friend().is_some() {
            let mut session = own.session.clone();
            session.learn_from(&theirs.session);
            if session.state() == own.session.state() {
                return Some(Merged::Known);
            }
            theirs.session = session;
        } else if includes(&own.session, &theirs.session) {
            return Some(Merged::Known);
        } else if !includes(&theirs.session, &own.session) {
            // Both devices have played on in ways of their own, so both games stay.
            let id = GameId::of_text(text);
            theirs.session = theirs.session.with_id(id);
            return Some(if self.games.contains_key(&id) {
                Merged::Known
            } else {
                self.save(theirs, None, store)
            });
        }
        theirs.revision = theirs.revision.max(own.revision).saturating_add(1);
        Some(self.save(theirs, Some(FileName::of(&own)), store))
    }

    fn save(&mut self, game: SavedGame, before: Option<FileName>, store: &mut Store) -> Merged {
        let name = games::save_copy(store, game, before);
        self.games.insert(name.id, name);
        Merged::Added { name: name.to_string(), is_new: before.is_none() }
    }

    fn add_analysis(&self, mut theirs: SavedAnalysis, text: &str, store: &mut Store) -> Merged {
        let mut is_new = true;
        if let Some(own) = SavedAnalysis::load(store, theirs.id) {
            if self.is_past || own.tree.has_all_of(&theirs.tree) {
                return Merged::Known;
            }
            is_new = !theirs.tree.has_all_of(&own.tree);
            if is_new {
                theirs.id = GameId::of_text(text);
                if SavedAnalysis::load(store, theirs.id).is_some() {
                    return Merged::Known;
                }
            }
        }
        theirs.write(store);
        Merged::Added { name: analyses::file_name(theirs.id), is_new }
    }
}

/// Whether `later` has every turn of `earlier`, played or taken back, and its result if it has one.
fn includes(later: &Session, earlier: &Session) -> bool {
    let turns = |session: &Session| -> Vec<_> {
        session.game().turns().iter().chain(session.state().undone.iter().rev()).copied().collect()
    };
    match (earlier.mover(), later.mover()) {
        (None, _) => later.game() == earlier.game(),
        (Some(_), None) => later.game().turns().starts_with(earlier.game().turns()),
        (Some(_), Some(_)) => turns(later).starts_with(&turns(earlier)),
    }
}

/// Merges what a tab of an earlier release has written since the browser's store was migrated.
pub fn merge_late_files(store: &mut Store) {
    for late in &store.listing().others {
        let Some((name, bytes)) =
            late.strip_prefix(LATE_PREFIX).and_then(|name| Some((name, store.read(late)?)))
        else {
            continue;
        };
        let mut merger = Merger::new(store, false);
        // A file that has to wait is merged at the next start.
        if store.prefetch(merger.rival(name))
            && merger.add(name, &decode(&bytes).0, store) != Merged::Unreadable
        {
            store.remove(late);
        }
    }
}
