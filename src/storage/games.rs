//! Every saved game, each in a file of its own. Any running copy can reach all of them, and a
//! damaged file costs one game at most.

use super::file_name::{FileName, GameStatus, Kept, counted, is_rated};
use super::saved_game::{SavedGame, VERSION};
use super::store::Store;
use crate::game::state::GameId;
use crate::rules::Game;
use crate::sorting::sort_by_key;

// These times are in milliseconds.
/// A finished game stays connected for so long, if it was quick and if it was slow.
const LIVE_AFTER_END: [u64; 2] = [600_000, 86_400_000];
/// It stays connected for so long if the friend has not heard how it ended, or a rematch is open.
const LIVE_UNDELIVERED: u64 = 7 * 86_400_000;
/// A removed game stays connected for so long, to tell the friend.
const LIVE_AFTER_REMOVAL: u64 = 3_600_000;
/// Only so many of the latest finished games are looked at.
const MOST_LIVE_FINISHED: usize = 10;

/// What the file of a deleted game's result holds. An empty file takes no block of a disk, but to a
/// browser's journal an empty text means a removal.
pub const RESULT_TEXT: &str = if cfg!(target_arch = "wasm32") { "{}" } else { "" };

/// A game as its file holds it.
pub struct GameFile {
    pub game: SavedGame,
    pub text: String,
}

/// One name for each game.
pub fn names(store: &mut Store) -> Vec<FileName> {
    let names = &store.listing().games;
    let one_of = |alike: &[FileName]| {
        if let [only] = alike { Some(*only) } else { keep_latest(store, alike) }
    };
    names.chunk_by(|a, b| a.id == b.id).filter_map(one_of).collect()
}

/// If the app was killed while it renamed a game, both files exist. This keeps the later one.
fn keep_latest(store: &mut Store, names: &[FileName]) -> Option<FileName> {
    if !store.prefetch(names) {
        return names.iter().copied().max_by_key(FileName::end_time);
    }
    let mut age = |name: FileName| match name.kept() {
        Kept::ResultOnly => Some(None),
        _ => read(store, name).map(|file| Some((file.game.revision, file.game.changed))),
    };
    let files: Vec<_> = names.iter().filter_map(|&name| Some((name, age(name)?))).collect();
    let &(latest, _) = files.iter().max_by_key(|file| file.1)?;
    files.iter().filter(|file| file.0 != latest).for_each(|file| store.remove(&file.0.to_string()));
    Some(latest)
}

fn read(store: &mut Store, name: FileName) -> Option<GameFile> {
    (name.kept() != Kept::ResultOnly).then_some(())?;
    let loaded = store.load(&name.to_string(), VERSION, |file| SavedGame::read(name.id, file))?;
    let mut game = loaded.value?;
    if !loaded.was_damaged {
        return Some(GameFile { game, text: loaded.text });
    }
    // The damage may have taken the note of the player's help, which the name still shows.
    match name.status {
        GameStatus::Finished { counted: None, .. } if counted(&game.session).is_some() => {
            game.session = game.session.for_practice()
        }
        GameStatus::Finished { is_rated: false, .. } if is_rated(&game.session) => {
            game.session = game.session.with_hints()
        }
        _ => {}
    }
    Some(save(store, game, None))
}

/// The game in the file. A name that disagrees with the content is put right.
pub fn load(store: &mut Store, name: FileName) -> Option<GameFile> {
    let file = read(store, name)?;
    Some(if FileName::of(&file.game) == name { file } else { save(store, file.game, Some(name)) })
}

pub fn find(store: &mut Store, id: GameId) -> Option<GameFile> {
    let alike: Vec<_> =
        store.listing().games.iter().copied().filter(|name| name.id == id).collect();
    let name = if let [only] = alike[..] { only } else { keep_latest(store, &alike)? };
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

/// As [`save`], for a game from a record or a backup. It returns the file's name.
pub fn save_copy(store: &mut Store, game: SavedGame, before: Option<FileName>) -> FileName {
    let name = FileName::of(&game);
    match before {
        Some(_) => drop(save(store, game, before)),
        None => store.write_copy(&name.to_string(), &game.to_json()),
    }
    name
}

/// The games whose names `is_wanted` accepts, the latest first.
fn all_with(store: &mut Store, is_wanted: impl Fn(&FileName) -> bool) -> Vec<SavedGame> {
    let names = names(store).into_iter().filter(&is_wanted);
    let files = names.filter_map(|name| load(store, name)).map(|file| file.game);
    let mut games: Vec<SavedGame> = files.filter(|game| is_wanted(&FileName::of(game))).collect();
    sort_by_key(&mut games, |game| std::cmp::Reverse((game.changed, game.session.id())));
    games
}

pub fn unfinished(store: &mut Store) -> Vec<SavedGame> {
    all_with(store, |name| name.status == GameStatus::Unfinished)
}

/// The removed games, finished or not.
pub fn removed(store: &mut Store) -> Vec<SavedGame> {
    all_with(store, |name| name.kept() == Kept::Removed)
}

/// The names of all games that have ended, even removed ones, the latest first.
pub fn results(store: &mut Store) -> Vec<FileName> {
    let mut names = names(store);
    let sorted = || {
        names.retain(|name| name.end_time().is_some());
        sort_by_key(&mut names, |name| std::cmp::Reverse((name.end_time(), name.id)));
        names
    };
    store.listing().results.get_or_init(sorted).clone()
}

/// The names of the finished games that are on the list, the latest first.
pub fn finished(store: &mut Store) -> Vec<FileName> {
    results(store).into_iter().filter(|name| name.kept() == Kept::Listed).collect()
}

/// Up to `most` games that ended at `since` or later, the latest first.
pub fn latest_finished(store: &mut Store, most: usize, since: u64) -> Vec<SavedGame> {
    let names = finished(store).into_iter().filter(|name| name.end_time() >= Some(since));
    names.take(most).filter_map(|name| load(store, name)).map(|file| file.game).collect()
}

/// The games that ended recently enough to be followed by a rematch.
pub fn recently_finished(store: &mut Store, now: u64) -> Vec<SavedGame> {
    latest_finished(store, MOST_LIVE_FINISHED, now.saturating_sub(LIVE_UNDELIVERED))
}

/// The games that have something to hear from a relay, or to say.
pub fn live_friend_games(store: &mut Store, now: u64) -> Vec<SavedGame> {
    let mut games = all_with(store, |name| name.end_time().is_none());
    games.extend(recently_finished(store, now));
    games.retain(|saved| {
        let Some(game) = saved.session.friend().filter(|game| game.is_live()) else { return false };
        if let Some(removed) = saved.removed {
            return now.saturating_sub(removed) < LIVE_AFTER_REMOVAL
                && game.friend().is_some()
                && !game.is_delivered();
        }
        let stays = LIVE_AFTER_END[usize::from(game.terms().time.is_slow())];
        let wishes = game.merged().wants_rematch;
        saved.session.mover().is_some()
            || now.saturating_sub(saved.changed) < stays
            || !game.is_delivered()
            || game.kept().stranger.is_none()
                && wishes.contains(&Some(true))
                && wishes.contains(&None)
    });
    games
}

/// Takes a game off its list at the given time, or with `None` puts it back.
pub fn set_removed(store: &mut Store, id: GameId, removed: Option<u64>) {
    if let Some(GameFile { game, .. }) = find(store, id) {
        // A game of format 1 has no revision, which is what keeps it out of the rating.
        let revision = game.revision.saturating_add(u32::from(game.revision > 0));
        let before = FileName::of(&game);
        save(store, SavedGame { removed, revision, ..game }, Some(before));
    }
}

/// Adds a review to the file of a game, unless that has gone on differently since it was `reviewed`.
pub fn save_review(store: &mut Store, id: GameId, reviewed: &Game, text: &str) {
    if let Some(GameFile { game, .. }) =
        find(store, id).filter(|it| it.game.session.game() == reviewed)
    {
        save(store, SavedGame { review: Some(text.into()), ..game }, None);
    }
}

/// Deletes a game for good. A result that counts towards the totals stays.
pub fn delete(store: &mut Store, mut game: SavedGame) {
    let mut name = FileName::of(&game);
    if let GameStatus::Finished { counted, online, kept, .. } = &mut name.status
        && (counted.is_some() || online.is_some())
    {
        *kept = Kept::ResultOnly;
        store.write(&name.to_string(), RESULT_TEXT);
    }
    // On a full disk a removed game may still be stored under the name that it had before.
    for removed in [Some(0), None] {
        game.removed = removed;
        store.discard(&FileName::of(&game).to_string());
    }
}
