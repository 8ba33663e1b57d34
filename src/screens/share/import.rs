//! Brings a game in from the clipboard or a file.

use crate::record::MAX_RECORD_BYTES;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct ImportSheet {
    /// Whether a single finished game is offered for the player's own list, and not just opened.
    pub is_for_list: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Paste,
    Open,
}

impl Screen for ImportSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        match input.pressed() {
            Some(Control::Paste) => vec![Output::Paste.into()],
            Some(Control::Open) => vec![Output::OpenFile(MAX_RECORD_BYTES).into()],
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let buttons = vec![
            Button::new(Icon::Paste, words.get(Key::Paste), Control::Paste),
            Button::new(Icon::Open, words.get(Key::OpenFile), Control::Open),
        ];
        let rows = vec![Row::Text(words.get(Key::OpenHelp)), Row::Buttons(buttons)];
        sheet::draw(canvas, &Page { title: words.get(Key::Import), rows });
    }

    fn imports_games(&self) -> bool {
        self.is_for_list
    }
}
