//! The player's games: the rating, the totals against each level, and those that are finished.

mod export;
pub mod game_list;
mod import;
mod progress;
pub mod which_variant;

use export::ExportSheet;

use super::rating_chart;
use crate::game::players::Player;
use crate::game::state::GameId;
use crate::screens::data::Data;
use crate::screens::learn::review::ReviewScreen;
use crate::screens::play::share::ShareSheet;
use crate::screens::play::unfinished::UnfinishedSheet;
use crate::screens::screen::{Effect, Input, Output, Screen, open};
use crate::screens::shared::game_summary;
use crate::storage::file_name::{Counted, counted};
use crate::storage::history::{HistoryPage, Totals};
use crate::storage::saved_game::SavedGame;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};

#[derive(Default)]
pub struct HistorySheet {
    pub page: HistoryPage,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Review(GameId),
    Newer,
    Older,
    Export,
    Import,
}

impl Screen for HistorySheet {
    fn imports_games(&self) -> bool {
        true
    }

    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let (number, effects) = match (input, input.pressed()) {
            (_, Some(Control::Review(id))) => {
                let saved = self.page.games.iter().filter(|saved| saved.session.id() == id);
                return saved
                    .map(|saved| Effect::Open(Box::new(ReviewScreen::of_session(&saved.session))))
                    .collect();
            }
            (_, Some(Control::Export)) => {
                return vec![Effect::Open(Box::new(ExportSheet::new(data)))];
            }
            (_, Some(Control::Import)) => return vec![Output::OpenFile.into()],
            (_, Some(Control::Newer)) => {
                (self.page.number.saturating_sub(1), vec![Effect::ScrollToTop])
            }
            (_, Some(Control::Older)) => (self.page.number + 1, vec![Effect::ScrollToTop]),
            (Input::Refresh, _) => (self.page.number, Vec::new()),
            _ => return Vec::new(),
        };
        self.page = data.history_page(number);
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, page, mut rows) = (&data.words, &self.page, Vec::new());
        let standing = &page.standing;
        rows.push(Row::Buttons(vec![
            Button::new(Icon::Shelf, words.get(Key::UnfinishedGames), open::<UnfinishedSheet>()),
            Button::new(Icon::Share, words.get(Key::ShareAndOpen), open::<ShareSheet>()),
        ]));
        rows.push(Row::Buttons(vec![
            Button::new(Icon::Save, words.get(Key::Export), Control::Export)
                .enabled(!page.games.is_empty()),
            Button::new(Icon::Import, words.get(Key::Import), Control::Import),
        ]));
        let limits = data.storage_limits;
        rows.extend(limits.is_separate.then(|| Row::Text(words.get(Key::StorageIsSeparate))));
        if limits.may_go && !page.games.is_empty() {
            rows.push(Row::Text(words.get(Key::StorageMayGo)));
        }
        match standing.rating() {
            Some(rating) => {
                let heading = words.fill(Key::YourRating, &[("n", &words.number(rating))]);
                rows.extend([Row::Heading(heading), rating_chart::row(&standing.ratings)]);
            }
            None => rows.push(Row::Text(words.get(Key::RatingHelp))),
        }
        rows.extend((!standing.totals.is_empty()).then(|| totals(&standing.totals, words)));
        rows.extend(page.games.is_empty().then(|| Row::Text(words.get(Key::HistoryEmpty))));
        rows.extend(page.games.iter().map(|saved| game_row(saved, data)));
        if page.has_older || page.number > 0 {
            rows.push(Row::Buttons(vec![
                Button::new(Icon::Left, words.get(Key::Newer), Control::Newer)
                    .enabled(page.number > 0),
                Button::new(Icon::Right, words.get(Key::Older), Control::Older)
                    .enabled(page.has_older),
            ]));
        }
        sheet::draw(canvas, &Page { title: words.get(Key::History), rows });
    }
}

fn totals(totals: &[Totals], words: &Translations) -> Row {
    let mut columns =
        vec![(Key::Won, Counted::Won), (Key::Drawn, Counted::Drawn), (Key::Lost, Counted::Lost)];
    if totals.iter().any(|level| level.count(Counted::WonWithHelp) > 0) {
        // Many languages call this column "With help", which makes sense only beside the wins.
        columns.insert(1, (Key::WonWithHelp, Counted::WonWithHelp));
    }
    let headings = [Key::Opponent].into_iter().chain(columns.iter().map(|column| column.0));
    let line = |level: &Totals| {
        let counts = columns.iter().map(|column| words.number(level.count(column.1)));
        [words.level(level.level)].into_iter().chain(counts).collect()
    };
    Row::Figures(
        [headings.map(|key| words.get(key)).collect()]
            .into_iter()
            .chain(totals.iter().map(line))
            .collect(),
    )
}

fn game_row(saved: &SavedGame, data: &Data) -> Row {
    let (words, session) = (&data.words, &saved.session);
    let (players, help) = (session.players(), session.state().help);
    let icon = match (counted(session), players.opponent()) {
        (Some((_, Counted::Won)), _) => Icon::Trophy,
        (_, Player::Local) => Icon::People,
        (_, Player::Computer(_)) => Icon::Computer,
        (_, Player::Friend) => Icon::Link,
    };
    let mut title = vec![words.result_of(session)];
    let helps =
        [(help.practice, Key::Practice), (help.hints, Key::WithHints), (help.undo, Key::WithUndo)];
    title.extend(helps.into_iter().filter(|help| help.0).map(|help| words.get(help.1)));
    let detail = [vec![words.opponent(session)], game_summary::facts(saved, data)].concat();
    Button::new(icon, words.list(&title), Control::Review(session.id()))
        .detail(words.list(&detail))
        .row()
}
