//! The player's own mistakes, which come back as puzzles until he has twice found better.
//!
//! Each change reads the file first, so that two running copies lose nothing of each other's.

use nanoserde::SerJson;

use super::json::Object;
use super::store::Store;
use crate::engine::GameResult;
use crate::record::Record;
use crate::rules::{Game, Turn};

const FILE: &str = "mistakes.json";
const VERSION: u32 = 1;
/// Beyond this many, the oldest go: first those that are learnt.
const MOST_MISTAKES: usize = 200;
const SOLVES_TO_LEARN: u32 = 2;
const DAY_MS: u64 = 24 * 3600 * 1000;

/// A turn that changed the result of a game.
#[derive(Clone, PartialEq)]
pub struct Mistake {
    /// The game just before it.
    pub game: Game,
    pub played: Turn,
    pub better: Turn,
    /// What the player had, and a better turn must keep.
    pub result: GameResult,
}

struct Entry {
    mistake: Mistake,
    /// In a row, without help.
    solves: u32,
    due_ms: u64,
}

#[derive(SerJson)]
struct File {
    version: u32,
    mistakes: Vec<SavedEntry>,
}

#[derive(SerJson)]
struct SavedEntry {
    link: String,
    played: String,
    better: String,
    wins: bool,
    solves: u32,
    due_ms: u64,
}

fn read_entry(entry: &mut Object) -> Option<Entry> {
    let game = entry.get_as("link", |link: String| Record::from_link(&link).ok())?.game;
    let legal = |turn: String| turn.parse().ok().filter(|&it| game.position().check(it).is_ok());
    let (played, better) = (entry.get_as("played", legal)?, entry.get_as("better", legal)?);
    let result = if entry.get("wins")? { GameResult::Win } else { GameResult::Draw };
    let (solves, due_ms) = (entry.get("solves").unwrap_or(0), entry.get("due_ms").unwrap_or(0));
    Some(Entry { mistake: Mistake { game, played, better, result }, solves, due_ms })
}

fn load(store: &mut Store) -> Vec<Entry> {
    let loaded = store.load(FILE, VERSION, |file| file.objects("mistakes", read_entry));
    let Some(loaded) = loaded else { return Vec::new() };
    if loaded.was_damaged {
        save(store, &loaded.value);
    }
    loaded.value
}

fn save(store: &mut Store, entries: &[Entry]) {
    let saved = |Entry { mistake, solves, due_ms }: &Entry| SavedEntry {
        link: Record::new(mistake.game.clone()).to_link(),
        played: mistake.played.to_string(),
        better: mistake.better.to_string(),
        wins: mistake.result == GameResult::Win,
        solves: *solves,
        due_ms: *due_ms,
    };
    let file = File { version: VERSION, mistakes: entries.iter().map(saved).collect() };
    store.write(FILE, &file.serialize_json());
}

/// Adds those whose position is new. They are due at once.
pub fn add(store: &mut Store, mistakes: Vec<Mistake>) {
    let mut entries = load(store);
    let mut has_changed = false;
    for mistake in mistakes {
        if entries.iter().all(|known| known.mistake.game.position() != mistake.game.position()) {
            if entries.len() >= MOST_MISTAKES {
                let learnt = entries.iter().position(|entry| entry.solves >= SOLVES_TO_LEARN);
                entries.remove(learnt.unwrap_or(0));
            }
            entries.push(Entry { mistake, solves: 0, due_ms: 0 });
            has_changed = true;
        }
    }
    if has_changed {
        save(store, &entries);
    }
}

/// Those to try now, the oldest first.
pub fn due(store: &mut Store, now_ms: u64) -> Vec<Mistake> {
    let is_due = |entry: &Entry| entry.solves < SOLVES_TO_LEARN && entry.due_ms <= now_ms;
    load(store).into_iter().filter(is_due).map(|entry| entry.mistake).collect()
}

/// A mistake that was put right comes back in three days, and one that needed help in one.
pub fn note_solved(store: &mut Store, mistake: &Mistake, had_help: bool, now_ms: u64) {
    let mut entries = load(store);
    let is_it = |entry: &&mut Entry| {
        entry.mistake.game.position() == mistake.game.position() && entry.due_ms <= now_ms
    };
    if let Some(entry) = entries.iter_mut().find(is_it) {
        entry.solves = if had_help { 0 } else { entry.solves.saturating_add(1) };
        entry.due_ms = now_ms + if had_help { DAY_MS } else { 3 * DAY_MS };
        save(store, &entries);
    }
}
