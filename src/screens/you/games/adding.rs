//! Adds the games of a file to the history, a few in each frame, and says what came of them.

use crate::record::{GameText, MAX_RECORD_BYTES, RecordError};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::records::transfer;
use crate::screens::you::progress_rows;
use crate::storage::batch::Batch;
use crate::storage::merge::{Merged, Merger};
use crate::study::analysis::tree::Tree;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};

const GAMES_PER_FRAME: usize = 50;

/// The report gives details for at most this many games.
const MOST_NAMED: usize = 10;

pub struct AddingSheet {
    games: Vec<GameText>,
    /// How many of them have been looked at.
    done: usize,
    merger: Merger,
    /// The games that are on their way to storage, each with its file's name, index and notes.
    pending: Vec<(String, usize, Vec<String>)>,
    /// The files of the analyses that are on their way, with the games' comments and variations.
    pending_analyses: Vec<String>,
    analyses: usize,
    batch: Batch,
    added: usize,
    /// How many games were left out because saving failed.
    unsaved: usize,
    duplicates: usize,
    unfinished: usize,
    /// The errors of the refused games, each with its game's index.
    refused: Vec<(usize, RecordError)>,
    noted: Vec<(usize, Vec<String>)>,
}

#[derive(Clone, Copy, Hash)]
struct Done;

impl AddingSheet {
    pub fn new(games: Vec<GameText>, data: &mut Data) -> AddingSheet {
        AddingSheet {
            games,
            done: 0,
            merger: data.start_import(),
            pending: Vec::new(),
            pending_analyses: Vec::new(),
            analyses: 0,
            batch: Batch::default(),
            added: 0,
            unsaved: 0,
            duplicates: 0,
            unfinished: 0,
            refused: Vec::new(),
            noted: Vec::new(),
        }
    }

    fn is_working(&self) -> bool {
        self.done < self.games.len() || self.is_saving()
    }

    fn is_saving(&self) -> bool {
        !self.pending.is_empty() || !self.pending_analyses.is_empty()
    }

    /// Counts the games that were on their way, once storage has answered.
    fn count_stored(&mut self, data: &mut Data) {
        let Some(failed) = data.finish_batch(&mut self.batch) else { return };
        let (games, added_before) = (self.pending.len(), self.added);
        self.analyses += self.pending_analyses.drain(..).filter(|it| !failed.contains(it)).count();
        for (_, index, notes) in self.pending.drain(..).filter(|game| !failed.contains(&game.0)) {
            self.added += 1;
            self.noted.extend((!notes.is_empty()).then_some((index, notes)));
        }
        if !failed.is_empty() {
            // Storage that has failed would only fail for each of the rest.
            let unsaved = games - (self.added - added_before);
            (self.unsaved, self.done) = (unsaved + self.games.len() - self.done, self.games.len());
        }
    }

    fn advance(&mut self, data: &mut Data) {
        self.count_stored(data);
        if !self.is_saving() {
            let end = self.games.len().min(self.done + GAMES_PER_FRAME);
            (self.done..end).for_each(|index| self.add(index, data));
            self.done = end;
            self.count_stored(data);
        }
    }

    fn add(&mut self, index: usize, data: &mut Data) {
        let reading = self.games[index].read(None);
        let is_annotated = reading.is_annotated();
        let record = match reading.record {
            Ok(record) => record,
            Err(error) => return self.refused.push((index, error)),
        };
        let Some(saved) = transfer::imported(&record, data.now_ms()) else {
            return self.unfinished += 1;
        };
        let mut notes = data.words.record_notes(&reading.notes);
        notes.extend(reading.annotations.illegal.map(|turn| data.words.variation_skipped(turn)));
        // The history holds only the main line, so the rest becomes an analysis of the game.
        match is_annotated.then(|| Tree::annotated(&record, &reading.annotations)) {
            Some(Ok(tree)) => {
                if let (analysis, true) = data.keep_tree(tree, Some(saved.session.id())) {
                    self.batch.add(analysis.file_name(), true);
                    self.pending_analyses.push(analysis.file_name());
                }
            }
            Some(Err(_)) => self.noted.push((index, vec![data.words.tree_too_large()])),
            None => {}
        }
        // A game is refused if its export would be too large to import again.

        if transfer::exported(&saved).to_string().len() >= MAX_RECORD_BYTES {
            self.refused.push((index, RecordError::TooLarge));
        } else if let Merged::Added { name, is_new } = data.import_game(&mut self.merger, saved) {
            self.batch.add(name.clone(), is_new);
            self.pending.push((name, index, notes));
        } else {
            self.duplicates += 1;
        }
    }

    fn report(&self, words: &Translations) -> Vec<Row> {
        let counts = [
            (Key::ImportAdded, self.added),
            (Key::ImportAnalyses, self.analyses),
            (Key::ImportKnown, self.duplicates),
            (Key::ImportUnreadable, self.refused.len()),
            (Key::ImportUnfinished, self.unfinished),
            (Key::ImportNoRoom, self.unsaved),
        ];
        let ok = Button::new(Icon::Check, words.get(Key::Ok), Done).prominent();
        let mut rows = vec![progress_rows::counts(&counts, words)];
        let refused = self.refused.iter().map(|(index, error)| (index, words.record_error(error)));
        let noted = self.noted.iter().map(|(index, it)| (index, it.join(" ")));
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

impl Screen for AddingSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if matches!(input, Input::Tick(_) | Input::Refresh) && self.is_working() {
            self.advance(data);
        }
        // The list of games lies beneath all the sheets.
        input.pressed::<Done>().map(|Done| Effect::CloseSheets).into_iter().collect()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let rows = if self.is_working() {
            progress_rows::rows(self.done, self.games.len(), words)
        } else {
            self.report(words)
        };
        sheet::draw(canvas, &Page { title: words.get(Key::Import), rows });
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.is_working().then_some(0.0)
    }
}
