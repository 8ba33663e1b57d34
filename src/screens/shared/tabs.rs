//! The four tabs. The app opens the page of the one that is pressed.

use crate::screens::screen::open;
use crate::screens::settings::general::SettingsSheet;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::full_page::{self, Frame};
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Tab {
    Play,
    Puzzles,
    Learn,
    You,
}

const TABS: [(Tab, Icon, Key); 4] = [
    (Tab::Play, Icon::Play, Key::TabPlay),
    (Tab::Puzzles, Icon::Puzzle, Key::Puzzles),
    (Tab::Learn, Icon::Learn, Key::Learn),
    (Tab::You, Icon::Person, Key::TabYou),
];

/// Draws the page of the `chosen` tab, with the tabs and the way to the settings.
pub fn draw(canvas: &mut Canvas, chosen: Tab, page: &Page) {
    let words = canvas.words;
    let tabs = TABS
        .map(|(tab, icon, label)| Button::new(icon, words.get(label), tab).chosen(tab == chosen));
    let settings = Button::new(Icon::Settings, words.get(Key::Settings), open::<SettingsSheet>());
    full_page::draw(canvas, page, Frame { tabs: tabs.into(), tool: Some(settings), list: None });
}
