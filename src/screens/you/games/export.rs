//! Writes every finished game into files that another device can import.

use crate::record::MAX_RECORD_BYTES;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::screens::shared::records::transfer;
use crate::screens::you::progress_rows;
use crate::storage::batch::BATCH_SIZE;
use crate::storage::file_name::FileName;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};

/// A file this large stays within the size limit even if its line ends are doubled in transit.
const FILE_BYTES: usize = MAX_RECORD_BYTES / 10 * 8;

pub struct ExportSheet {
    /// The files of the finished games, the newest first.
    names: Vec<FileName>,
    /// How many of them have been read.
    done: usize,
    files: Vec<ExportFile>,
}

#[derive(Default)]
struct ExportFile {
    text: String,
    games: usize,
}

#[derive(Clone, Copy, Hash)]
struct Save(usize);

impl ExportSheet {
    pub fn new(data: &mut Data) -> ExportSheet {
        ExportSheet { names: data.list_finished_games(), done: 0, files: Vec::new() }
    }

    fn is_working(&self) -> bool {
        self.done < self.names.len()
    }

    fn add(&mut self, record: &str) {
        if self.files.last().is_none_or(|file| file.text.len() + record.len() >= FILE_BYTES) {
            self.files.push(ExportFile::default());
        }
        let last = self.files.len() - 1;
        self.files[last].text.extend([record, "\n"]);
        self.files[last].games += 1;
    }

    fn rows(&self, words: &Translations) -> Vec<Row> {
        let total = words.number(self.files.len());
        let button = |(index, file): (usize, &ExportFile)| {
            let label = match self.files.len() {
                1 => words.get(Key::SaveFile),
                _ => {
                    words.fill(Key::SavePart, &[("n", &words.number(index + 1)), ("total", &total)])
                }
            };
            let games = words.count(Key::GameCount, file.games);
            Button::new(Icon::Save, label, Save(index)).detail(games).row()
        };
        let help = if self.files.is_empty() { Key::NoGames } else { Key::ExportHelp };
        let buttons = self.files.iter().enumerate().map(button);
        [Row::Text(words.get(help))].into_iter().chain(buttons).collect()
    }
}

impl Screen for ExportSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if matches!(input, Input::Tick(_) | Input::Refresh) {
            let end = self.names.len().min(self.done + BATCH_SIZE);
            if let Some(games) = data.read_listed_games(&self.names[self.done..end]) {
                games.iter().for_each(|game| self.add(&transfer::exported(game).to_string()));
                self.done = end;
            }
        }
        let save = |Save(index)| {
            let number = if index == 0 { String::new() } else { format!("-{}", index + 1) };
            Output::SaveFile(
                format!("merels-games{number}.txt"),
                self.files[index].text.clone().into(),
            )
            .into()
        };
        input.pressed().map(save).into_iter().collect()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let rows = if self.is_working() {
            progress_rows::rows(self.done, self.names.len(), words)
        } else {
            self.rows(words)
        };
        sheet::draw(canvas, &Page { title: words.get(Key::Export), rows });
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.is_working().then_some(0.0)
    }
}
