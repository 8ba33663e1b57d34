//! The buttons for the pages that the menu leads to.

use crate::screens::learn::lessons::LessonsSheet;
use crate::screens::learn::rules::RulesSheet;
use crate::screens::play::share::ShareSheet;
use crate::screens::screen::open;
use crate::screens::settings::board_look::BoardSheet;
use crate::screens::settings::general::SettingsSheet;
use crate::screens::you::history::HistorySheet;
use crate::ui::toolkit::page::{Button, Row};
use crate::ui::toolkit::text::{Icon, Key, Translations};

pub fn row(words: &Translations) -> Row {
    let pages = [
        (Icon::Palette, Key::BoardLook, open::<BoardSheet>()),
        (Icon::Book, Key::Rules, open::<RulesSheet>()),
        (Icon::Share, Key::ShareAndOpen, open::<ShareSheet>()),
        (Icon::History, Key::History, open::<HistorySheet>()),
        (Icon::Learn, Key::Learn, open::<LessonsSheet>()),
        (Icon::Settings, Key::Settings, open::<SettingsSheet>()),
    ];
    Row::Buttons(pages.map(|(icon, label, page)| Button::new(icon, words.get(label), page)).into())
}
