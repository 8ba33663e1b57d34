//! The games of a file, to choose one from or to add them all to the history.

use super::adding::AddingSheet;
use crate::game::players::{LONGEST_NAME, Players};
use crate::record::{Batches, GameText, Record};
use crate::rules::{Rules, Side};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::records::{names_of, players_of};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, List, Page, Picture};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations, isolated};
use crate::ui::wording::game::shortened;
use std::cell::RefCell;
use std::collections::HashMap;

/// A title or a date is cut to this many characters.
const LONGEST_TEXT: usize = 40;

pub struct FileListSheet {
    games: Vec<GameText>,
    /// The rest of the file, which is split into games a few at a time in each frame.
    rest: Batches,
    open: fn(&GameText, &mut Data) -> Vec<Effect>,
    /// A game is read when its card is first drawn.
    summaries: RefCell<HashMap<usize, (Icon, String, String)>>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Open(usize),
    Add,
}

impl FileListSheet {
    pub fn new(
        games: Vec<GameText>,
        rest: Batches,
        open: fn(&GameText, &mut Data) -> Vec<Effect>,
    ) -> FileListSheet {
        FileListSheet { games, rest, open, summaries: RefCell::default() }
    }

    /// The icon, the title and the detail of a game.
    fn summary(&self, index: usize, words: &Translations) -> (Icon, String, String) {
        let number = words.fill(Key::GameNumbered, &[("n", &words.number(index + 1))]);
        match self.games[index].read(None).record {
            Ok(record) => {
                let title =
                    players(&record, words).or_else(|| heading(&record, &self.games[index]));
                let title = words.list(&[number].into_iter().chain(title).collect::<Vec<_>>());
                (Icon::Board, title, words.list(&facts(&record, words)))
            }
            Err(error) => (Icon::Warning, number, words.record_error(&error)),
        }
    }

    fn card(&self, index: usize, words: &Translations) -> Card {
        let (icon, title, detail) = self
            .summaries
            .borrow_mut()
            .entry(index)
            .or_insert_with(|| self.summary(index, words))
            .clone();
        let picture: Picture =
            Box::new(move |canvas, rect| canvas.icon(icon, rect.center(), 22.0, canvas.theme.text));
        Card::new(picture, 28.0, Button::new(None, title, Control::Open(index)).detail(detail))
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

impl Screen for FileListSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Input::Tick(_) = input
            && let Some(games) = self.rest.next()
        {
            self.games.extend(games);
        }
        match input.pressed() {
            Some(Control::Open(index)) => (self.open)(&self.games[index], data),
            Some(Control::Add) => {
                vec![Effect::Replace(Box::new(AddingSheet::new(
                    std::mem::take(&mut self.games),
                    data,
                )))]
            }
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let add = Button::new(Icon::Import, words.get(Key::AddToHistory), Control::Add)
            .detail(words.get(Key::OnlyFinishedGames));
        let rows = vec![add.enabled(self.rest.is_done()).row()];
        let list =
            List { count: self.games.len(), height: 80.0, card: &|index| self.card(index, words) };
        let title = match self.rest.is_done() {
            true => words.count(Key::GameCount, self.games.len()),
            false => words.get(Key::TransferWait),
        };
        sheet::draw_with_list(canvas, &Page { title, rows }, &list);
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        (!self.rest.is_done()).then_some(0.0)
    }
}
