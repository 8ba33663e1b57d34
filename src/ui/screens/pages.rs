//! The buttons for the pages that both the home screen and the menu lead to.

use super::history::HistorySheet;
use super::lessons::LessonsSheet;
use super::puzzles::PuzzlesSheet;
use super::rules::RulesSheet;
use super::settings::SettingsSheet;
use super::share::ShareSheet;
use super::unfinished::UnfinishedSheet;
use crate::storage::file_name::Status;
use crate::storage::games;
use crate::ui::data::Data;
use crate::ui::screen::open;
use crate::ui::toolkit::page::{Button, Row};
use crate::ui::toolkit::text::{Icon, Key, Translations};

/// Whether the list of unfinished games has anything to show.
pub fn has_waiting_games(data: &mut Data) -> bool {
    let on_table = data.session().map(|session| session.id());
    let mut names = games::names(&mut data.store).into_iter();
    names.any(|name| !matches!(name.status, Status::Finished { .. }) && Some(name.id) != on_table)
}

pub fn row(words: &Translations, has_waiting_games: bool) -> Row {
    let pages = [
        (Icon::Shelf, Key::UnfinishedGames, open::<UnfinishedSheet>()),
        (Icon::Learn, Key::Learn, open::<LessonsSheet>()),
        (Icon::Puzzle, Key::Puzzles, open::<PuzzlesSheet>()),
        (Icon::History, Key::History, open::<HistorySheet>()),
        (Icon::Share, Key::ShareAndOpen, open::<ShareSheet>()),
        (Icon::Book, Key::Rules, open::<RulesSheet>()),
        (Icon::Settings, Key::Settings, open::<SettingsSheet>()),
    ];
    let shown = pages.into_iter().skip(usize::from(!has_waiting_games));
    Row::Buttons(
        shown.map(|(icon, label, page)| Button::new(icon, words.get(label), page)).collect(),
    )
}
