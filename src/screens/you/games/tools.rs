//! What can be done with all the games at once.

use super::export::ExportSheet;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen, open};
use crate::screens::share::import::ImportSheet;
use crate::screens::you::backup::BackupSheet;
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

pub struct ToolsSheet {
    /// Makes the page of the removed games.
    pub removed: fn() -> Box<dyn Screen>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Import,
    Export,
    Removed,
    Delete,
}

impl Screen for ToolsSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        vec![Effect::Replace(match input.pressed() {
            Some(Control::Import) => Box::new(ImportSheet { is_for_list: true }),
            Some(Control::Export) => Box::new(ExportSheet::new(data)),
            Some(Control::Removed) => (self.removed)(),
            _ => return Vec::new(),
        })]
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let buttons = vec![
            Button::new(Icon::Import, words.get(Key::Import), Control::Import),
            Button::new(Icon::Save, words.get(Key::Export), Control::Export),
            Button::new(Icon::Shield, words.get(Key::Backup), open::<BackupSheet>()),
            Button::new(Icon::Bin, words.get(Key::RemovedGames), Control::Removed),
        ];
        sheet::draw(
            canvas,
            &Page { title: words.get(Key::History), rows: vec![Row::Buttons(buttons)] },
        );
    }
}

/// Asks before the removed games are deleted for good.
#[derive(Default)]
pub struct DeleteSheet;

impl Screen for DeleteSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(Control::Delete) = input.pressed() else { return Vec::new() };
        data.removed_games().into_iter().for_each(|game| data.delete_game(game));
        vec![Effect::Back]
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, title) = (&data.words, data.words.get(Key::DeleteRemoved));
        let answers = vec![
            Button::new(Icon::Bin, words.get(Key::Delete), Control::Delete),
            Button::new(Icon::Close, words.get(Key::Cancel), Leave::Cancel),
        ];
        sheet::draw(canvas, &Page::question(title, words.get(Key::AskDelete), answers));
    }
}
