//! Adds the files of another device to those that are here, so that nothing is lost or doubled.

use super::lines;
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
    /// The settings, the progress, the mistakes or the lines were added to this file.
    Combined(&'static str),
    Unreadable,
    /// The file holds nothing to merge.
    Skipped,
}

/// When a game or an analysis has gone on differently on two devices, both versions are kept. Their
/// ids differ only above these bits, so that each device can still tell that they belong together.
const SHARED_BITS: u32 = 40;

/// What all versions of one game have in common.
fn shared_part(id: GameId) -> u64 {
    id.0 % (1 << SHARED_BITS)
}

/// `id`, or if that is taken, another for a version of the same game.
fn free_id(id: GameId, taken: &[GameId]) -> GameId {
    let mut ids = (0..).map(|step: u64| GameId(id.0.wrapping_add(step << SHARED_BITS)));
    ids.find(|id| !taken.contains(id)).unwrap_or(id)
}

pub struct Merger {
    /// The versions of each game, by their [`shared_part`].
    games: HashMap<u64, Vec<FileName>>,
    analyses: Vec<GameId>,
    /// Whether this device has had these very files before, so that its own versions are later.
    is_past: bool,
}

impl Merger {
    pub fn new(store: &mut Store, is_past: bool) -> Merger {
        let analyses = store.listing().others.iter().filter_map(|it| analyses::id_in(it)).collect();
        let mut merger = Merger { games: HashMap::new(), analyses, is_past };
        games::names(store).into_iter().for_each(|name| merger.note(name));
        merger
    }

    fn note(&mut self, name: FileName) {
        let versions = self.games.entry(shared_part(name.id)).or_default();
        match versions.iter_mut().find(|own| own.id == name.id) {
            Some(own) => *own = name,
            None => versions.push(name),
        }
    }

    fn versions(&self, id: GameId) -> Vec<FileName> {
        self.games.get(&shared_part(id)).cloned().unwrap_or_default()
    }

    /// The files that must be at hand before the one called `name` is merged.
    pub fn rivals(&self, name: &str) -> Vec<FileName> {
        FileName::parse(name).map(|name| self.versions(name.id)).unwrap_or_default()
    }

    pub fn add(&mut self, name: &str, text: &str, store: &mut Store) -> Merged {
        if let Some(name) = FileName::parse(name) {
            return match name.kept() {
                Kept::ResultOnly => self.add_result(name, store),
                _ => SavedGame::read(name.id, &mut Guard::new(text))
                    .map_or(Merged::Unreadable, |game| self.add_game(game, store)),
            };
        }
        let file = &mut Guard::new(text);
        let (name, merge): (_, fn(&mut Guard, &mut Store)) = match name {
            settings::FILE => (settings::FILE, Settings::merge),
            progress::FILE => (progress::FILE, Progress::merge),
            mistakes::FILE => (mistakes::FILE, mistakes::merge),
            lines::FILE => (lines::FILE, lines::merge),
            _ => {
                let Some(id) = analyses::id_in(name) else { return Merged::Skipped };
                let theirs = analyses::read(id, file);
                return theirs.map_or(Merged::Unreadable, |it| self.add_analysis(it, store));
            }
        };
        merge(file, store);
        Merged::Combined(name)
    }

    fn add_result(&mut self, theirs: FileName, store: &mut Store) -> Merged {
        let versions = self.versions(theirs.id);
        if versions.iter().any(|own| own.end_time() == theirs.end_time()) {
            return Merged::Known;
        }
        let taken: Vec<GameId> = versions.iter().map(|own| own.id).collect();
        let name = FileName { id: free_id(theirs.id, &taken), ..theirs };
        store.write_copy(&name.to_string(), games::RESULT_TEXT);
        self.note(name);
        Merged::Added { name: name.to_string(), is_new: true }
    }

    /// Unlike a restore, an import brings back a game that the player has removed.
    pub fn import(&mut self, game: SavedGame, store: &mut Store) -> Merged {
        let id = game.session.id();
        let merged = self.add_game(game, store);
        let removed =
            self.versions(id).into_iter().find(|it| it.id == id && it.kept() == Kept::Removed);
        match removed.and_then(|name| games::load(store, name)) {
            Some(file) if merged == Merged::Known => {
                self.save(SavedGame { removed: None, ..file.game }, removed, store)
            }
            _ => merged,
        }
    }

    fn add_game(&mut self, mut theirs: SavedGame, store: &mut Store) -> Merged {
        let (name, versions) = (FileName::of(&theirs), self.versions(theirs.session.id()));
        // A finished game never changes, and its name holds the millisecond at which it ended. An
        // imported game's id is a hash of its whole record.
        let is_same = |own: &FileName| {
            own.end_time().is_some()
                && (own.end_time() == name.end_time() || theirs.is_imported && own.id == name.id)
        };
        let mut outdated = None;
        for &own_name in &versions {
            // A power cut may have emptied a file that an earlier restore wrote.
            let is_empty =
                store.read(&own_name.to_string()).is_some_and(|it| !it.starts_with(b"{"));
            if own_name.kept() == Kept::ResultOnly || is_empty {
                if is_same(&own_name) || is_empty && own_name == name {
                    return self.save(theirs, Some(own_name), store);
                } else if name.end_time().is_none() && own_name.end_time().is_some() {
                    return Merged::Known;
                }
                continue;
            }
            let own = games::load(store, own_name).map(|file| file.game);
            let lacks_seat = |own: &SavedGame| {
                own.session.friend().is_none() && theirs.session.friend().is_some()
            };
            if let Some(own) = own.as_ref().filter(|own| lacks_seat(own)) {
                outdated = Some(own.clone());
            } else if is_same(&own_name) || self.is_past && own_name.id == name.id {
                return Merged::Known;
            } else if let Some(own) = own {
                match combined(&own.session, &theirs.session) {
                    Some(session) if session.state() == own.session.state() => {
                        return Merged::Known;
                    }
                    Some(session) => (theirs.session, outdated) = (session, Some(own)),
                    None => {}
                }
            }
        }
        if let Some(own) = outdated {
            theirs.revision = theirs.revision.max(own.revision).saturating_add(1);
            return self.save(theirs, Some(FileName::of(&own)), store);
        }
        let taken: Vec<GameId> = versions.iter().map(|own| own.id).collect();
        theirs.session = theirs.session.with_id(free_id(name.id, &taken));
        self.save(theirs, None, store)
    }

    /// `game` takes the place and the id of the file `before`, if there is one.
    fn save(&mut self, mut game: SavedGame, before: Option<FileName>, store: &mut Store) -> Merged {
        let id = before.map_or(game.session.id(), |before| before.id);
        game.session = game.session.with_id(id);
        let name = games::save_copy(store, game, before);
        self.note(name);
        Merged::Added { name: name.to_string(), is_new: before.is_none() }
    }

    fn add_analysis(&mut self, mut theirs: SavedAnalysis, store: &mut Store) -> Merged {
        let is_version = |id: &GameId| shared_part(*id) == shared_part(theirs.id);
        let versions: Vec<GameId> = self.analyses.iter().copied().filter(is_version).collect();
        let mut outdated = None;
        for own in versions.iter().filter_map(|&id| SavedAnalysis::load(store, id)) {
            if self.is_past && own.id == theirs.id || own.tree.has_all_of(&theirs.tree) {
                return Merged::Known;
            }
            outdated = outdated.or(theirs.tree.has_all_of(&own.tree).then_some(own.id));
        }
        theirs.id = outdated.unwrap_or(free_id(theirs.id, &versions));
        theirs.write(store);
        self.analyses.push(theirs.id);
        Merged::Added { name: analyses::file_name(theirs.id), is_new: outdated.is_none() }
    }
}

/// The one game that holds all of both, unless they have gone on in different ways.
fn combined(own: &Session, theirs: &Session) -> Option<Session> {
    if own.friend().is_some() && theirs.friend().is_some() {
        let mut session = own.clone();
        session.learn_from(theirs);
        Some(session)
    } else if includes(own, theirs) {
        Some(own.clone())
    } else {
        // A record has no seat, so it cannot take the place of a game with a friend.
        (includes(theirs, own) && own.friend().is_none()).then(|| theirs.clone())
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
        if store.prefetch(merger.rivals(name))
            && merger.add(name, &decode(&bytes).0, store) != Merged::Unreadable
        {
            store.remove(late);
        }
    }
}
