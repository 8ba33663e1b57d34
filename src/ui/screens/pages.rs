//! The buttons for the pages that the menu leads to.

use super::board_look::BoardSheet;
use super::history::HistorySheet;
use super::lessons::LessonsSheet;
use super::rules::RulesSheet;
use super::settings::SettingsSheet;
use super::share::ShareSheet;
use crate::ui::screen::open;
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
