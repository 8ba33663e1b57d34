//! The games of a file, to choose one from or to add them all to the history.

use super::import::ImportSheet;
use crate::game::players::{LONGEST_NAME, Players};
use crate::record::{Batches, GameText, Record, RecordError};
use crate::rules::{Rules, Side};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::records::{names_of, players_of};
use crate::storage::history::GAMES_PER_PAGE;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations, isolated};
use crate::ui::wording::game::shortened;

/// A title or a date is cut to this many characters.
const LONGEST_TEXT: usize = 40;

/// A list with more pages than this also gets buttons that jump this many pages.
const PAGES_PER_JUMP: usize = 10;

pub struct GameListSheet {
    games: Vec<GameText>,
    /// The rest of the file, which is split into games a few at a time in each frame.
    rest: Batches,
    open: fn(&GameText, &mut Data) -> Vec<Effect>,
    /// Pages are counted from 0.
    page: usize,
    /// Only the games on the current page are parsed.
    shown: Vec<Result<Record, RecordError>>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Open(usize),
    Turn(Direction, usize),
    Add,
}

impl GameListSheet {
    pub fn new(
        games: Vec<GameText>,
        rest: Batches,
        open: fn(&GameText, &mut Data) -> Vec<Effect>,
    ) -> GameListSheet {
        let mut list = GameListSheet { games, rest, open, page: 0, shown: Vec::new() };
        list.show_page(0);
        list
    }

    fn last_page(&self) -> usize {
        self.games.len().saturating_sub(1) / GAMES_PER_PAGE
    }

    fn show_page(&mut self, page: usize) {
        self.page = page.min(self.last_page());
        let games = self.games.iter().skip(self.page * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
        self.shown = games.map(|game| game.read(None).record).collect();
    }

    fn game_row(
        &self,
        index: usize,
        record: &Result<Record, RecordError>,
        words: &Translations,
    ) -> Row {
        let number = words.fill(Key::GameNumbered, &[("n", &words.number(index + 1))]);
        let (icon, title, detail) = match record {
            Ok(record) => {
                let title = players(record, words).or_else(|| heading(record, &self.games[index]));
                let title = words.list(&[number].into_iter().chain(title).collect::<Vec<_>>());
                (Icon::Board, title, words.list(&facts(record, words)))
            }
            Err(error) => (Icon::Warning, number, words.record_error(error)),
        };
        Button::new(icon, title, Control::Open(index)).detail(detail).row()
    }

    fn page_buttons(&self, pages: usize, labels: [String; 2]) -> Row {
        let [earlier, later] = labels;
        Row::Buttons(vec![
            Button::new(Icon::Left, earlier, Control::Turn(Direction::Backward, pages))
                .enabled(self.page > 0),
            Button::new(Icon::Right, later, Control::Turn(Direction::Forward, pages))
                .enabled(self.page < self.last_page()),
        ])
    }
}

/// Who played, if the record says.
fn players(record: &Record, words: &Translations) -> Option<String> {
    let (names, computer) = (names_of(record), players_of(record).computer());
    let name = |side: Side| match (computer, names[side as usize]) {
        (Some((own, level)), _) if own == side => words.level(level),
        (_, name) => words.name(&shortened(name, LONGEST_NAME)).unwrap_or_else(|| words.side(side)),
    };
    (names != ["", ""]).then(|| Side::BOTH.map(name).join(" – "))
}

/// Names a game by its event, or else by its first line, which is a title or its opening moves.
fn heading(record: &Record, game: &GameText) -> Option<String> {
    let first = game.text.lines().map(str::trim).find(|line| !line.is_empty());
    let text = known_tag(record, "Event").or(first.filter(|line| !line.starts_with('[')))?;
    Some(isolated(&shortened(&text.replace(char::is_control, " "), LONGEST_TEXT)))
}

fn known_tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    record.tag(name).filter(|value| value.contains(char::is_alphanumeric))
}

/// Its result, length, date and, if they are not the standard ones, its rules.
fn facts(record: &Record, words: &Translations) -> Vec<String> {
    let game = &record.game;
    let result = match game.outcome() {
        Some(outcome) => words.result(outcome, Players::BOTH_LOCAL, ["", ""]),
        None => words.to_play(game.position().side_to_move()),
    };
    let mut facts = vec![result, words.count(Key::Moves, game.turns().len().div_ceil(2))];
    let date = known_tag(record, "Date").map(|date| words.number(shortened(date, LONGEST_TEXT)));
    facts.extend(date.as_deref().map(isolated));
    facts.extend((*game.rules() != Rules::default()).then(|| words.rules(game.rules())));
    facts
}

impl Screen for GameListSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Tick(_) = input
            && let Some(games) = self.rest.next()
        {
            self.games.extend(games);
            if self.shown.len() < GAMES_PER_PAGE {
                self.show_page(self.page);
            }
        }
        match input.pressed() {
            Some(Control::Open(index)) => (self.open)(&self.games[index], data),
            Some(Control::Add) => {
                vec![Effect::Replace(Box::new(ImportSheet::new(
                    std::mem::take(&mut self.games),
                    data,
                )))]
            }
            Some(Control::Turn(way, pages)) => {
                self.show_page(match way {
                    Direction::Backward => self.page.saturating_sub(pages),
                    Direction::Forward => self.page + pages,
                });
                vec![Effect::ScrollToTop]
            }
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let add = Button::new(Icon::Import, words.get(Key::AddToHistory), Control::Add)
            .detail(words.get(Key::OnlyFinishedGames));
        let mut rows = vec![add.enabled(self.rest.is_done()).row()];
        let games = (self.page * GAMES_PER_PAGE..).zip(&self.shown);
        rows.extend(games.map(|(index, record)| self.game_row(index, record, words)));
        if self.last_page() > 0 {
            rows.push(self.page_buttons(1, [Key::Previous, Key::Next].map(|key| words.get(key))));
        }
        if self.last_page() >= PAGES_PER_JUMP {
            let games = words.number(PAGES_PER_JUMP * GAMES_PER_PAGE);
            let labels =
                [Key::GamesBack, Key::GamesOn].map(|key| words.fill(key, &[("n", &games)]));
            rows.push(self.page_buttons(PAGES_PER_JUMP, labels));
        }
        let title = match self.rest.is_done() {
            true => words.count(Key::GameCount, self.games.len()),
            false => words.get(Key::TransferWait),
        };
        sheet::draw(canvas, &Page { title, rows });
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        (!self.rest.is_done()).then_some(0.0)
    }
}
