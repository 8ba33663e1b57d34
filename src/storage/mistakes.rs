//! The player's own mistakes, which come back as puzzles until they are solved twice in a row.
//!
//! Each change reads the file first, so that two running copies lose nothing of each other's.

use nanoserde::{DeJson, SerJson};

use super::guard::{Checked, Guard};
use super::store::Store;
use crate::engine::GameResult;
use crate::record::Record;
use crate::rules::{Game, Turn};

pub(super) const FILE: &str = "mistakes.json";
const VERSION: u32 = 1;
/// Beyond this many, the oldest learnt mistake is dropped, or else the oldest of all.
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
    /// The result that the player could have had. A better turn must keep it.
    pub result: GameResult,
}

struct Scheduled {
    mistake: Mistake,
    /// How often in a row it has been solved without help.
    solves: u32,
    due_ms: u64,
}

impl Scheduled {
    /// A time further ahead than the longest wait was set by a wrong clock.
    fn is_due(&self, now_ms: u64) -> bool {
        !(now_ms + 1..=now_ms + 4 * DAY_MS).contains(&self.due_ms)
    }
}

#[derive(SerJson, DeJson)]
#[nserde(default)]
struct MistakesForm {
    version: u32,
    mistakes: Vec<Option<MistakeForm>>,
}

#[derive(SerJson, DeJson)]
struct MistakeForm {
    link: String,
    played: Turn,
    better: Turn,
    wins: bool,
    #[nserde(default)]
    solves: u32,
    #[nserde(default)]
    due_ms: u64,
}

fn read_entry(form: MistakeForm) -> Checked<Scheduled> {
    let MistakeForm { link, played, better, wins, solves, due_ms } = form;
    let game = Record::from_link(&link).or(Err("link"))?.game;
    game.position().check(played).or(Err("played"))?;
    game.position().check(better).or(Err("better"))?;
    let result = if wins { GameResult::Win } else { GameResult::Draw };
    Ok(Scheduled { mistake: Mistake { game, played, better, result }, solves, due_ms })
}

fn read(file: &mut Guard) -> Vec<Scheduled> {
    let form: MistakesForm = file.form();
    file.check_each("mistakes", form.mistakes, read_entry)
}

fn load(store: &mut Store) -> Vec<Scheduled> {
    let loaded = store.load(FILE, VERSION, read);
    let Some(loaded) = loaded else { return Vec::new() };
    if loaded.was_damaged {
        save(store, &loaded.value);
    }
    loaded.value
}

fn save(store: &mut Store, entries: &[Scheduled]) {
    let saved = |Scheduled { mistake, solves, due_ms }: &Scheduled| MistakeForm {
        link: Record::new(mistake.game.clone()).to_link(),
        played: mistake.played,
        better: mistake.better,
        wins: mistake.result == GameResult::Win,
        solves: *solves,
        due_ms: *due_ms,
    };
    let file =
        MistakesForm { version: VERSION, mistakes: entries.iter().map(saved).map(Some).collect() };
    store.write(FILE, &file.serialize_json());
}

/// Adds the mistakes whose position is new. They are due at once.
pub fn add(store: &mut Store, mistakes: Vec<Mistake>) {
    let mut entries = load(store);
    let mut has_changed = false;
    for mistake in mistakes {
        if entries.iter().all(|known| known.mistake.game.position() != mistake.game.position()) {
            if entries.len() >= MOST_MISTAKES {
                let learnt = entries.iter().position(|entry| entry.solves >= SOLVES_TO_LEARN);
                entries.remove(learnt.unwrap_or(0));
            }
            entries.push(Scheduled { mistake, solves: 0, due_ms: 0 });
            has_changed = true;
        }
    }
    if has_changed {
        save(store, &entries);
    }
}

/// Adds another device's mistakes. Of two in one position, the one that is due later counts.
pub(super) fn merge(file: &mut Guard, store: &mut Store) {
    let mut entries = load(store);
    for new in read(file) {
        match entries
            .iter_mut()
            .find(|it| it.mistake.game.position() == new.mistake.game.position())
        {
            Some(known) if known.due_ms < new.due_ms => *known = new,
            Some(_) => {}
            None => entries.push(new),
        }
    }
    save(store, &entries);
}

/// The mistakes to try now, the oldest first.
pub fn due(store: &mut Store, now_ms: u64) -> Vec<Mistake> {
    let is_due = |entry: &Scheduled| entry.solves < SOLVES_TO_LEARN && entry.is_due(now_ms);
    load(store).into_iter().filter(is_due).map(|entry| entry.mistake).collect()
}

/// A mistake that was put right comes back in three days, and one that needed help in one.
pub fn note_solved(store: &mut Store, mistake: &Mistake, had_help: bool, now_ms: u64) {
    let mut entries = load(store);
    let is_it = |entry: &&mut Scheduled| {
        entry.mistake.game.position() == mistake.game.position() && entry.is_due(now_ms)
    };
    if let Some(entry) = entries.iter_mut().find(is_it) {
        entry.solves = if had_help { 0 } else { entry.solves.saturating_add(1) };
        entry.due_ms = now_ms + if had_help { DAY_MS } else { 3 * DAY_MS };
        save(store, &entries);
    }
}
