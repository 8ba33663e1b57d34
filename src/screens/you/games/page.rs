//! The player's games, with filters.

use std::cell::Cell;
use std::ops::Range;

use super::cards::{self, Control};
use super::selection::{Selection, Shown};
use super::tools::{DeleteSheet, ToolsSheet};
use crate::game::state::GameId;
use crate::screens::data::Data;
use crate::screens::learn::review::ReviewScreen;
use crate::screens::screen::{Effect, Input, Output, Screen, open};
use crate::screens::shared::start::{play_computer, show_saved_game};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::full_page::{self, Frame};
use crate::ui::toolkit::page::{Button, Card, List, Page, Row};
use crate::ui::toolkit::text::{Icon, Key};

/// So many games before and after the last card that was drawn are kept ready.
const READ_AROUND: usize = 60;
const FILTERS: [(Key, Shown); 6] = [
    (Key::FilterFinished, Shown::Finished),
    (Key::Won, Shown::Won),
    (Key::Lost, Shown::Lost),
    (Key::FilterUnfinished, Shown::Unfinished),
    (Key::Computer, Shown::Computer),
    (Key::FilterPeople, Shown::People),
];

#[derive(Default)]
pub struct GamesPage {
    selection: Selection,
    /// The games removed or brought back here keep their cards, so that nothing shifts under the finger.
    flipped: Vec<GameId>,
    last_drawn: Cell<usize>,
}

#[derive(Clone, Copy, Hash)]
enum Step {
    Tools,
    PlayComputer,
}

impl GamesPage {
    pub fn of(shown: Shown) -> GamesPage {
        GamesPage { selection: Selection::new(shown), ..GamesPage::default() }
    }

    fn wanted(&self) -> Range<usize> {
        self.last_drawn.get().saturating_sub(READ_AROUND)..self.last_drawn.get() + READ_AROUND / 2
    }

    fn card(&self, index: usize, data: &Data) -> Card {
        self.last_drawn.set(index);
        let id = self.selection.names[index].id;
        let is_removed = (self.selection.shown == Shown::Removed) != self.flipped.contains(&id);
        self.selection
            .game(id)
            .map_or_else(|| cards::waiting(id, data), |game| cards::of(game, is_removed, data))
    }

    fn press(&mut self, control: Control, data: &mut Data) -> Vec<Effect> {
        let (id, said) = match control {
            Control::Open(id) => {
                return match self.selection.game(id).map(|game| &game.saved) {
                    Some(saved) if saved.session.mover().is_none() => {
                        vec![Effect::Open(Box::new(ReviewScreen::of_saved(saved)))]
                    }
                    Some(_) => show_saved_game(id, data),
                    None => Vec::new(),
                };
            }
            Control::Remove(id) => {
                data.remove_game(id);
                (id, Key::GameRemoved)
            }
            Control::BringBack(id) => {
                data.bring_back_game(id);
                (id, Key::GameBroughtBack)
            }
        };
        if self.flipped.extract_if(.., |other| *other == id).count() == 0 {
            self.flipped.push(id);
        }
        vec![Output::Say(data.words.get(said)).into()]
    }

    fn rows(&self, data: &Data) -> Vec<Row> {
        let (words, Selection { shown, names, .. }) = (&data.words, &self.selection);
        if *shown == Shown::Removed {
            let delete =
                Button::new(Icon::Bin, words.get(Key::DeleteRemoved), open::<DeleteSheet>());
            return match names.is_empty() {
                true => vec![Row::Text(words.get(Key::NoRemoved))],
                false => vec![Row::Text(words.get(Key::RemovedKept)), delete.row()],
            };
        }
        let filters = FILTERS.map(|(key, filter)| (words.get(key), filter));
        let mut rows = vec![Row::choice(words.get(Key::FilterShow), *shown, |it| it, filters)];
        let limits = data.storage_limits;
        rows.extend(limits.is_separate.then(|| Row::Text(words.get(Key::StorageIsSeparate))));
        rows.extend(
            (limits.may_go && !names.is_empty()).then(|| Row::Text(words.get(Key::StorageMayGo))),
        );
        if names.is_empty() && self.selection.is_sifting() {
            rows.push(Row::Text(words.get(Key::TransferWait)));
        } else if names.is_empty() {
            let play =
                Button::new(Icon::Computer, words.get(Key::PlayComputer), Step::PlayComputer);
            rows.extend([Row::Text(words.get(Key::NoGames)), play.prominent().row()]);
        }
        rows
    }
}

impl Screen for GamesPage {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Some(shown) = input.pressed() {
            *self = GamesPage::of(shown);
        }
        if matches!(input, Input::Refresh | Input::FriendActed)
            || input.pressed::<Shown>().is_some()
        {
            self.selection.reload(data);
            self.flipped.clear();
        }
        if self.selection.has_work(self.wanted()) {
            self.selection.work(self.wanted(), data);
        }
        match (input.pressed(), input.pressed()) {
            (Some(control), _) => self.press(control, data),
            (_, Some(Step::PlayComputer)) => play_computer(data),
            (_, Some(Step::Tools)) => {
                let removed = || Box::new(GamesPage::of(Shown::Removed)) as Box<dyn Screen>;
                vec![Effect::Open(Box::new(ToolsSheet { removed }))]
            }
            _ => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, is_bin) = (&data.words, self.selection.shown == Shown::Removed);
        let page = Page {
            title: words.get(if is_bin { Key::RemovedGames } else { Key::History }),
            rows: self.rows(data),
        };
        let list = List {
            count: self.selection.names.len(),
            height: cards::HEIGHT,
            card: &|index| self.card(index, data),
        };
        let tool = (!is_bin).then(|| Button::new(Icon::More, words.get(Key::More), Step::Tools));
        full_page::draw(canvas, &page, Frame { tabs: Vec::new(), tool, list: Some(list) });
    }

    fn is_sheet(&self) -> bool {
        false
    }

    fn imports_games(&self) -> bool {
        true
    }

    fn next_wake(&self, _data: &Data) -> Option<f64> {
        self.selection.has_work(self.wanted()).then_some(0.0)
    }
}
