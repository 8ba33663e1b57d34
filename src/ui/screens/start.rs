//! Puts a game on the table. It never asks and never discards: the old one waits in the list.

use crate::game::session::Session;
use crate::game::state::GameId;
use crate::storage::open_game::OpenGame;
use crate::ui::data::Data;
use crate::ui::screen::Effect;
use crate::ui::toolkit::text::Key;

pub fn show_game(game: OpenGame, data: &mut Data) -> Vec<Effect> {
    let other_waits = data.set_game(Some(game));
    let remark = other_waits.then(|| Effect::Remark(data.words.get(Key::OtherGameKept)));
    [Effect::ShowGame].into_iter().chain(remark).collect()
}

pub fn show_new_game(session: Session, data: &mut Data) -> Vec<Effect> {
    show_game(OpenGame::new(session), data)
}

/// Does nothing if the game's file has gone since it was listed.
pub fn show_saved_game(id: GameId, data: &mut Data) -> Vec<Effect> {
    OpenGame::load(&mut data.store, id).map(|game| show_game(game, data)).unwrap_or_default()
}
