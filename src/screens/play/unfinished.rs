//! The games that wait to be played on, and those that were removed and can be brought back.

use crate::game::state::GameId;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::screens::shared::game_summary;
use crate::screens::shared::start::show_saved_game;
use crate::sorting::sort_by_key;
use crate::storage::saved_game::SavedGame;
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct UnfinishedSheet {
    /// Both unfinished and removed games, the latest first, without the game on the table.
    games: Vec<SavedGame>,
    /// Games removed since the sheet opened keep their rows, so nothing shifts under the finger.
    just_removed: Vec<GameId>,
    shows_only_removed: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Continue(GameId),
    Remove(GameId),
    BringBack(GameId),
    DeleteRemoved,
}

impl UnfinishedSheet {
    pub fn of_removed() -> UnfinishedSheet {
        UnfinishedSheet { shows_only_removed: true, ..UnfinishedSheet::default() }
    }
}

impl Screen for UnfinishedSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let mut effects = Vec::new();
        match (input, input.pressed()) {
            (_, Some(Control::Continue(id))) => effects = show_saved_game(id, data),
            (_, Some(Control::Remove(id))) => {
                data.remove_game(id);
                self.just_removed.push(id);
                effects.push(Output::Say(data.words.get(Key::GameRemoved)).into());
            }
            (_, Some(Control::BringBack(id))) => {
                data.bring_back_game(id);
                effects.push(Output::Say(data.words.get(Key::GameBroughtBack)).into());
            }
            (_, Some(Control::DeleteRemoved)) => return vec![Effect::Open(Box::new(DeleteSheet))],
            (Input::Refresh | Input::FriendActed, _) => {}
            _ => return effects,
        }

        let on_table = data.session().map(|session| session.id());
        self.games = [data.unfinished_games(), data.removed_games()].concat();
        self.games.retain(|saved| Some(saved.session.id()) != on_table);
        self.games.retain(|saved| saved.removed.is_some() || !self.shows_only_removed);
        sort_by_key(&mut self.games, |saved| {
            std::cmp::Reverse((saved.changed, saved.session.id()))
        });
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let is_listed = |saved: &&SavedGame| {
            saved.removed.is_none() || self.just_removed.contains(&saved.session.id())
        };
        let (listed, removed): (Vec<_>, Vec<_>) = self.games.iter().partition(is_listed);
        let mut rows: Vec<Row> = listed.into_iter().map(|saved| card(saved, data)).collect();
        let (title, none) = match self.shows_only_removed {
            true => (Key::RemovedGames, removed.is_empty().then_some(Key::NoRemoved)),
            false => (Key::UnfinishedGames, rows.is_empty().then_some(Key::NoUnfinished)),
        };
        rows.extend(none.map(|key| Row::Text(words.get(key))));
        if !removed.is_empty() {
            rows.extend(
                (!self.shows_only_removed).then(|| Row::Heading(words.get(Key::RemovedGames))),
            );
            rows.push(Row::Text(words.get(Key::RemovedKept)));
            rows.push(
                Button::new(Icon::Bin, words.get(Key::DeleteRemoved), Control::DeleteRemoved).row(),
            );
            rows.extend(removed.into_iter().map(|saved| card(saved, data)));
        }
        sheet::draw(canvas, &Page { title: words.get(title), rows });
        let undo = self.just_removed.last().map(|&id| Action::new(Control::BringBack(id)));
        canvas.scene.first_focus = undo.filter(|undo| canvas.scene.control(undo).is_some());
    }
}

fn card(saved: &SavedGame, data: &Data) -> Row {
    let (words, id) = (&data.words, saved.session.id());
    let mut opponent = words.opponent(&saved.session);
    if saved.session.mover().is_none() {
        opponent = words.list(&[opponent, words.result_of(&saved.session)]);
    }
    let progress = format!(
        "{}\n{}",
        game_summary::turn_and_time(saved, data),
        words.list(&game_summary::facts(saved, data))
    );
    if saved.removed.is_some() {
        let button = Button::new(None, words.get(Key::BringBack), Control::BringBack(id));
        let detail = format!(
            "{}\n{opponent}\n{}",
            words.get(Key::GameRemoved),
            words.list(&game_summary::facts(saved, data))
        );
        return game_summary::card(saved, button.detail(detail), None);
    }
    let remove = Button::new(Icon::Bin, words.get(Key::RemoveGame), Control::Remove(id))
        .detail(opponent.clone());
    game_summary::card(
        saved,
        Button::new(None, opponent, Control::Continue(id)).detail(progress),
        Some(remove),
    )
}

/// Asks before the removed games are deleted for good.
struct DeleteSheet;

impl Screen for DeleteSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(Control::DeleteRemoved) = input.pressed() else { return Vec::new() };
        let on_table = data.session().map(|session| session.id());
        for game in data.removed_games().into_iter().filter(|it| Some(it.session.id()) != on_table)
        {
            data.delete_game(game);
        }
        vec![Effect::Back]
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, title) = (&data.words, data.words.get(Key::DeleteRemoved));
        let answers = vec![
            Button::new(Icon::Bin, words.get(Key::Delete), Control::DeleteRemoved),
            Button::new(Icon::Close, words.get(Key::Cancel), Leave::Cancel),
        ];
        sheet::draw(canvas, &Page::question(title, words.get(Key::AskDelete), answers));
    }
}
