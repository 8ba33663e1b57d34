//! The opening lines that the player has named, and when each is next to be practised.
//!
//! Each change reads the file first, so that two running copies lose nothing of each other's.

use nanoserde::{DeJson, SerJson};

use super::guard::{Checked, Guard};
use super::store::Store;
use crate::record::{read_turns, turns_text};
use crate::rules::{Game, Rules, Turn};

pub(super) const FILE: &str = "lines.json";
const VERSION: u32 = 1;
const DAY_MS: u64 = 86_400_000;
/// The days until a line comes back, by how often in a row it has been played without a slip.
const WAITS: [u64; 6] = [1, 2, 5, 12, 30, 75];

/// First turns of the standard game. The player has the side that plays the last one.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub game: Game,
    pub name: String,
    streak: u32,
    due_ms: u64,
}

#[derive(SerJson, DeJson)]
#[nserde(default)]
struct LinesForm {
    version: u32,
    lines: Vec<Option<LineForm>>,
}

#[derive(SerJson, DeJson)]
struct LineForm {
    turns: String,
    name: String,
    #[nserde(default)]
    streak: u32,
    #[nserde(default)]
    due_ms: u64,
}

impl Line {
    pub fn new(game: Game, name: String) -> Line {
        Line { game, name, streak: 0, due_ms: 0 }
    }

    /// How many days are left until it is due. A time beyond the longest wait was set by a wrong clock.
    pub fn days_left(&self, now_ms: u64) -> u64 {
        let days = self.due_ms.saturating_sub(now_ms).div_ceil(DAY_MS);
        if days > WAITS[WAITS.len() - 1] { 0 } else { days }
    }

    /// Practising a line before it is due makes its wait no longer.
    pub fn practised(mut self, had_slip: bool, now_ms: u64) -> Line {
        if had_slip || self.days_left(now_ms) == 0 {
            self.streak = if had_slip { 0 } else { self.streak.saturating_add(1) };
            self.due_ms = now_ms + DAY_MS * WAITS[(self.streak as usize).min(WAITS.len() - 1)];
        }
        self
    }
}

fn read_line(LineForm { turns, name, streak, due_ms }: LineForm) -> Checked<Line> {
    let (mut game, turns) =
        (Game::new(Rules::default()), read_turns(&turns).filter(|it| !it.is_empty()));
    turns.ok_or("turns")?.into_iter().try_for_each(|turn| game.try_play(turn)).or(Err("turns"))?;
    Ok(Line { game, name, streak, due_ms })
}

fn read(file: &mut Guard) -> Vec<Line> {
    let form: LinesForm = file.form();
    file.check_each("lines", form.lines, read_line)
}

/// The oldest comes first.
pub fn load(store: &mut Store) -> Vec<Line> {
    let Some(loaded) = store.load(FILE, VERSION, read) else { return Vec::new() };
    if loaded.was_damaged {
        save(store, &loaded.value);
    }
    loaded.value
}

fn save(store: &mut Store, lines: &[Line]) {
    let form = |Line { game, name, streak, due_ms }: &Line| {
        Some(LineForm {
            turns: turns_text(game.turns()),
            name: name.clone(),
            streak: *streak,
            due_ms: *due_ms,
        })
    };
    store.write(
        FILE,
        &LinesForm { version: VERSION, lines: lines.iter().map(form).collect() }.serialize_json(),
    );
}

/// Puts `line` in the place of the one with these `turns`. `None` only removes that.
pub fn put(store: &mut Store, turns: &[Turn], line: Option<Line>) {
    let mut lines = load(store);
    let place = lines.iter().position(|known| known.game.turns() == turns);
    lines.splice(place.map_or(lines.len()..lines.len(), |at| at..at + 1), line);
    save(store, &lines);
}

/// Adds another device's lines. A line that is here keeps its name, and takes the later date.
pub(super) fn merge(file: &mut Guard, store: &mut Store) {
    let mut lines = load(store);
    for new in read(file) {
        match lines.iter_mut().find(|known| known.game == new.game) {
            Some(known) if known.due_ms < new.due_ms => {
                (known.streak, known.due_ms) = (new.streak, new.due_ms)
            }
            Some(_) => {}
            None => lines.push(new),
        }
    }
    save(store, &lines);
}
