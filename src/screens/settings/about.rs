//! The version, the credits, the privacy statement and the keys.

use crate::screens::data::Data;
use crate::screens::screen::Screen;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;

#[derive(Default)]
pub struct AboutSheet;

impl Screen for AboutSheet {
    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let rows = vec![
            Row::Text(words.get(Key::AppDescription)),
            Row::Text(words.fill(Key::AboutVersion, &[("version", env!("CARGO_PKG_VERSION"))])),
            Row::Text(words.get(Key::AboutCredits)),
            Row::Heading(words.get(Key::Privacy)),
            Row::Text(words.get(Key::PrivacyStatement)),
            Row::Heading(words.get(Key::Keyboard)),
            Row::Text(words.get(Key::KeyboardHelp)),
        ];
        sheet::draw(canvas, &Page { title: words.get(Key::About), rows });
    }
}
