//! Every saved game, each in a file of its own. Any running copy can reach all of them, and a
//! damaged file costs one game at most.

use super::file_name::{FileName, GameStatus};
use super::saved_game::{SavedGame, VERSION};
use super::store::Store;
use crate::game::friend::friend_game::FriendGame;
use crate::game::state::GameId;
use crate::sorting::sort_by_key;

/// How long a removed game can be brought back.
pub const REMOVED_DAYS: u64 = 30;

/// A finished game with a friend stays connected for this many milliseconds.
const LIVE_AFTER_END: u64 = 600_000;
/// It stays connected for this many if the friend has not yet heard how it ended.
const LIVE_UNDELIVERED: u64 = 7 * 86_400_000;

/// A game as its file holds it.
pub struct GameFile {
    pub game: SavedGame,
    pub text: String,
}

/// One name for each game.
pub fn names(store: &mut Store) -> Vec<FileName> {
    let mut names: Vec<FileName> =
        store.names().iter().filter_map(|name| FileName::parse(name)).collect();
    sort_by_key(&mut names, |name| name.id);
    let one_of = |alike: &[FileName]| {
        if let [only] = alike { Some(*only) } else { keep_latest(store, alike) }
    };
    names.chunk_by(|a, b| a.id == b.id).filter_map(one_of).collect()
}

/// If the app was killed while it renamed a game, both files exist. This keeps the later one.
fn keep_latest(store: &mut Store, names: &[FileName]) -> Option<FileName> {
    let files: Vec<_> =
        names.iter().filter_map(|&name| Some((name, read(store, name)?.game))).collect();
    let &(latest, _) = files.iter().max_by_key(|(_, game)| (game.revision, game.changed))?;
    files.iter().filter(|file| file.0 != latest).for_each(|file| store.remove(&file.0.to_string()));
    Some(latest)
}

fn read(store: &mut Store, name: FileName) -> Option<GameFile> {
    let loaded = store.load(&name.to_string(), VERSION, |file| SavedGame::read(name.id, file))?;
    Some(GameFile { game: loaded.value.filter(|_| !loaded.was_damaged)?, text: loaded.text })
}

/// The game in the file. A name that disagrees with the content is put right.
pub fn load(store: &mut Store, name: FileName) -> Option<GameFile> {
    let file = read(store, name)?;
    Some(if FileName::of(&file.game) == name { file } else { save(store, file.game, Some(name)) })
}

pub fn find(store: &mut Store, id: GameId) -> Option<GameFile> {
    let name = names(store).into_iter().find(|name| name.id == id)?;
    load(store, name)
}

/// Saves a game whose file, if it had one, was called `before`.
pub fn save(store: &mut Store, game: SavedGame, before: Option<FileName>) -> GameFile {
    let (name, text) = (FileName::of(&game), game.to_json());
    store.write(&name.to_string(), &text);
    if let Some(old) = before.filter(|&old| old != name) {
        store.remove(&old.to_string());
    }
    GameFile { game, text }
}

/// The games that are unfinished, or those that were removed, the latest first.
pub fn with_status(store: &mut Store, status: GameStatus) -> Vec<SavedGame> {
    let names = names(store).into_iter().filter(|name| name.status == status);
    let files = names.filter_map(|name| load(store, name)).map(|file| file.game);
    let mut games: Vec<SavedGame> =
        files.filter(|game| FileName::of(game).status == status).collect();
    sort_by_key(&mut games, |game| std::cmp::Reverse((game.changed, game.session.id())));
    games
}

/// The names of the finished games, the latest first.
pub fn finished(store: &mut Store) -> Vec<FileName> {
    let mut names = names(store);
    names.retain(|name| name.end_time().is_some());
    sort_by_key(&mut names, |name| std::cmp::Reverse((name.end_time(), name.id)));
    names
}

/// Up to `most` games that ended at `since` or later, the latest first.
pub fn latest_finished(store: &mut Store, most: usize, since: u64) -> Vec<SavedGame> {
    let names = finished(store).into_iter().filter(|name| name.end_time() >= Some(since));
    names.take(most).filter_map(|name| load(store, name)).map(|file| file.game).collect()
}

/// The games that have something to hear from a broker, or to say.
pub fn live_friend_games(store: &mut Store, now: u64) -> Vec<FriendGame> {
    let mut games = with_status(store, GameStatus::Unfinished);
    games.extend(latest_finished(store, 10, now.saturating_sub(LIVE_UNDELIVERED)));
    let live = games.iter().filter_map(|saved| {
        let game = saved.session.friend().filter(|game| game.is_live())?;
        let is_fresh = now.saturating_sub(saved.changed) < LIVE_AFTER_END;
        let is_needed = saved.session.mover().is_some() || is_fresh || !game.is_delivered();
        is_needed.then(|| game.clone())
    });
    live.collect()
}

/// Takes an unfinished game off the list at the given time, or with `None` puts it back.
pub fn set_removed(store: &mut Store, id: GameId, removed: Option<u64>) {
    if let Some(GameFile { game, .. }) =
        find(store, id).filter(|file| file.game.session.mover().is_some())
    {
        let (before, revision) = (FileName::of(&game), game.revision.saturating_add(1));
        save(store, SavedGame { removed, revision, ..game }, Some(before));
    }
}

/// Deletes the games that were removed more than [`REMOVED_DAYS`] before `now`.
pub fn delete_old_removed(store: &mut Store, now: u64) {
    let is_old = |removed: u64| now.saturating_sub(removed) > REMOVED_DAYS * 86_400_000;
    for game in with_status(store, GameStatus::Removed) {
        if game.removed.is_some_and(is_old) {
            store.remove(&FileName::of(&game).to_string());
        }
    }
}
