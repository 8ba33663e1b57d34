//! The player's games: the rating, the totals against each level, and those that are finished.

mod export;
pub mod game_list;
mod import;

pub mod which_variant;

use export::ExportSheet;

use super::backup::BackupSheet;
use super::rating_chart;
use crate::game::players::Players;
use crate::game::state::GameId;
use crate::record::MAX_RECORD_BYTES;
use crate::screens::data::Data;
use crate::screens::data::reviews::ReviewJob;
use crate::screens::learn::review::ReviewScreen;
use crate::screens::play::share::ShareSheet;
use crate::screens::play::unfinished::UnfinishedSheet;
use crate::screens::screen::{Effect, Input, Output, Screen, open};
use crate::screens::shared::game_summary;
use crate::storage::file_name::Counted;
use crate::storage::history::{HistoryPage, Totals};
use crate::storage::saved_game::SavedGame;
use crate::ui::board::diagram::diagram_of;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};

#[derive(Default)]
pub struct HistorySheet {
    pub page: HistoryPage,
    /// The player's accuracy in each game of the page that has a review.
    accuracies: Vec<Option<usize>>,
    /// The games removed from this page. They keep their rows, so nothing shifts under the finger.
    just_removed: Vec<GameId>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Review(GameId),
    Remove(GameId),
    BringBack(GameId),
    Newer,
    Older,
    Export,
    Import,
    Removed,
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
                    .map(|saved| Effect::Open(Box::new(ReviewScreen::of_saved(saved))))
                    .collect();
            }
            (_, Some(Control::Remove(id))) => {
                data.remove_game(id);
                self.just_removed.push(id);
                return vec![Output::Say(data.words.get(Key::GameRemoved)).into()];
            }
            (_, Some(Control::BringBack(id))) => {
                data.bring_back_game(id);
                self.just_removed.retain(|&other| other != id);
                return vec![Output::Say(data.words.get(Key::GameBroughtBack)).into()];
            }
            (_, Some(Control::Removed)) => {
                return vec![Effect::Open(Box::new(UnfinishedSheet::of_removed()))];
            }
            (_, Some(Control::Export)) => {
                return vec![Effect::Open(Box::new(ExportSheet::new(data)))];
            }
            (_, Some(Control::Import)) => return vec![Output::OpenFile(MAX_RECORD_BYTES).into()],
            (_, Some(Control::Newer)) => {
                (self.page.number.saturating_sub(1), vec![Effect::ScrollToTop])
            }
            (_, Some(Control::Older)) => (self.page.number + 1, vec![Effect::ScrollToTop]),
            (Input::Refresh, _) => (self.page.number, Vec::new()),
            _ => return Vec::new(),
        };
        (self.page, self.just_removed) = (data.history_page(number), Vec::new());
        self.accuracies = self.page.games.iter().map(accuracy).collect();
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
        rows.push(Row::Buttons(vec![
            Button::new(Icon::Shield, words.get(Key::Backup), open::<BackupSheet>()),
            Button::new(Icon::Bin, words.get(Key::RemovedGames), Control::Removed),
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
        let no_games = if page.is_loading { Key::TransferWait } else { Key::HistoryEmpty };
        rows.extend(page.games.is_empty().then(|| Row::Text(words.get(no_games))));
        let is_removed = |saved: &SavedGame| self.just_removed.contains(&saved.session.id());
        let games = page.games.iter().zip(&self.accuracies);
        rows.extend(
            games.map(|(saved, &accuracy)| game_row(saved, accuracy, is_removed(saved), data)),
        );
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

/// A game between two people at this device has no one accuracy.
fn accuracy(saved: &SavedGame) -> Option<usize> {
    let (players, job) = (saved.session.players(), ReviewJob::of_saved(saved));
    job.review.accuracy(&job.game, players.own_side()).filter(|_| players != Players::BOTH_LOCAL)
}

fn game_row(saved: &SavedGame, accuracy: Option<usize>, is_removed: bool, data: &Data) -> Row {
    let (words, session) = (&data.words, &saved.session);
    let (id, help, picture) = (session.id(), session.state().help, diagram_of(&session.men()));
    let mut title = vec![words.result_of(session)];
    let helps =
        [(help.practice, Key::Practice), (help.hints, Key::WithHints), (help.undo, Key::WithUndo)];
    title.extend(helps.into_iter().filter(|help| help.0).map(|help| words.get(help.1)));
    let mut facts = game_summary::facts(saved, data);
    facts.extend(words.accuracy(accuracy));
    let detail = format!("{}\n{}", words.opponent(session), words.list(&facts));
    if is_removed {
        let detail = words.list(&[words.get(Key::GameRemoved), detail]);
        let button = Button::new(None, words.get(Key::BringBack), Control::BringBack(id));
        return Row::badge(picture, button.detail(detail), None);
    }
    let remove = Button::new(Icon::Bin, words.get(Key::RemoveGame), Control::Remove(id))
        .detail(words.list(&title));
    let open = Button::new(None, words.list(&title), Control::Review(id)).detail(detail);
    // The game on the table would be saved again at once.
    let is_on_table = data.session().is_some_and(|open| open.id() == id);
    Row::badge(picture, open, Some(remove.enabled(!is_on_table)))
}
