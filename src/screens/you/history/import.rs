//! Adds the games of a file to the history, a few in each frame, and says what came of them.

use std::collections::BTreeSet;

use super::progress;
use crate::game::state::GameId;
use crate::record::{GameText, MAX_RECORD_BYTES, Note, RecordError};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::records::transfer;
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};

const GAMES_PER_FRAME: usize = 25;

/// The report gives details for at most this many games.
const MOST_NAMED: usize = 10;

pub struct ImportSheet {
    games: Vec<GameText>,
    /// How many of them have been looked at.
    done: usize,
    known: BTreeSet<GameId>,
    added: usize,
    duplicates: usize,
    unfinished: usize,
    /// The errors of the refused games, each with its game's index.
    refused: Vec<(usize, RecordError)>,
    noted: Vec<(usize, Vec<Note>)>,
    could_save: bool,
}

impl ImportSheet {
    pub fn new(games: Vec<GameText>, data: &mut Data) -> ImportSheet {
        ImportSheet {
            games,
            done: 0,
            known: data.game_ids().into_iter().collect(),
            added: 0,
            duplicates: 0,
            unfinished: 0,
            refused: Vec::new(),
            noted: Vec::new(),
            could_save: data.can_save(),
        }
    }

    /// The import stops when storage fills up, since every later game would fail too.
    fn is_working(&self, data: &Data) -> bool {
        self.done < self.games.len() && (data.can_save() || !self.could_save)
    }

    fn add(&mut self, index: usize, data: &mut Data) {
        let reading = self.games[index].read(None);
        let saved = match reading.record {
            Ok(record) => transfer::imported(&record, data.now_ms()),
            Err(error) => return self.refused.push((index, error)),
        };
        let Some(saved) = saved else { return self.unfinished += 1 };
        // A game is refused if its export would be too large to import again.
        if transfer::exported(&saved).to_string().len() >= MAX_RECORD_BYTES {
            self.refused.push((index, RecordError::TooLarge));
        } else if self.known.insert(saved.session.id()) {
            data.add_imported_game(saved);
            self.added += 1;
            self.noted.extend((!reading.notes.is_empty()).then_some((index, reading.notes)));
        } else {
            self.duplicates += 1;
        }
    }

    fn report(&self, words: &Translations) -> Vec<Row> {
        let counts = [
            (Key::ImportAdded, self.added),
            (Key::ImportKnown, self.duplicates),
            (Key::ImportUnreadable, self.refused.len()),
            (Key::ImportUnfinished, self.unfinished),
            (Key::ImportNoRoom, self.games.len() - self.done),
        ];
        let told =
            counts.into_iter().filter(|&(key, count)| count > 0 || matches!(key, Key::ImportAdded));
        let lines: Vec<_> =
            told.map(|(key, count)| words.fill(key, &[("n", &words.number(count))])).collect();
        let ok = Button::new(Icon::Check, words.get(Key::Ok), Leave::Cancel).prominent();
        let mut rows = vec![Row::Text(lines.join("\n"))];
        let refused = self.refused.iter().map(|(index, error)| (index, words.record_error(error)));
        let noted = self.noted.iter().map(|(index, it)| (index, words.record_notes(it).join(" ")));
        rows.extend(refused.chain(noted).take(MOST_NAMED).map(|(index, text)| {
            let number = words.fill(Key::GameNumbered, &[("n", &words.number(index + 1))]);
            Row::Text(words.list(&[number, text]))
        }));
        let more = (self.refused.len() + self.noted.len()).saturating_sub(MOST_NAMED);
        rows.extend((more > 0).then(|| Row::Text(words.and_more(more))));
        rows.push(ok.row());
        rows
    }
}

impl Screen for ImportSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if matches!(input, Input::Tick(_) | Input::Refresh) && self.is_working(data) {
            let end = self.games.len().min(self.done + GAMES_PER_FRAME);
            (self.done..end).for_each(|index| self.add(index, data));
            self.done = end;
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let rows = if self.is_working(data) {
            progress::rows(self.done, self.games.len(), words)
        } else {
            self.report(words)
        };
        sheet::draw(canvas, &Page { title: words.get(Key::Import), rows });
    }

    fn next_wake(&self, data: &Data) -> Option<f64> {
        self.is_working(data).then_some(0.0)
    }
}
