//! The card of one game in the list.

use super::selection::{ListedGame, own_result};
use crate::game::state::GameId;
use crate::rules::{Position, Rules};
use crate::screens::data::Data;
use crate::screens::shared::game_summary;
use crate::ui::board::diagram::{diagram_of, with_result};
use crate::ui::toolkit::page::{Button, Card};
use crate::ui::toolkit::text::{Icon, Key};

pub const HEIGHT: f32 = 96.0;
const SIDE: f32 = 72.0;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Open(GameId),
    Remove(GameId),
    BringBack(GameId),
}

/// Stands in for a game that has yet to be read.
pub fn waiting(id: GameId, data: &Data) -> Card {
    let button = Button::new(None, data.words.get(Key::Loading), Control::Open(id));
    Card::new(diagram_of(&Position::new(Rules::default())), SIDE, button)
}

pub fn of(ListedGame { saved, accuracy }: &ListedGame, is_removed: bool, data: &Data) -> Card {
    let (words, session) = (&data.words, &saved.session);
    let (id, help, opponent) = (session.id(), session.state().help, words.opponent(session));
    let mut facts = game_summary::facts(saved, data);
    facts.extend(words.accuracy(*accuracy));
    let helps =
        [(help.practice, Key::Practice), (help.hints, Key::WithHints), (help.undo, Key::WithUndo)];
    let helps = helps.into_iter().filter(|help| help.0).map(|help| words.get(help.1));
    let (title, second) = match session.mover() {
        Some(_) => (opponent, game_summary::turn_and_time(saved, data)),
        None => (
            words.result_of(session),
            words.list(&[opponent].into_iter().chain(helps).collect::<Vec<_>>()),
        ),
    };
    let picture = with_result(diagram_of(&session.men()), own_result(session));
    if is_removed {
        let detail = format!(
            "{}\n{}",
            words.list(&[words.get(Key::GameRemoved), title]),
            words.list(&facts)
        );
        return Card::new(
            picture,
            SIDE,
            Button::new(None, words.get(Key::BringBack), Control::BringBack(id)).detail(detail),
        );
    }
    let remove = Button::new(Icon::Bin, words.get(Key::RemoveGame), Control::Remove(id))
        .detail(title.clone());
    let open = Button::new(None, title, Control::Open(id))
        .detail(format!("{second}\n{}", words.list(&facts)));
    Card::new(picture, SIDE, open).with_extra(remove)
}
