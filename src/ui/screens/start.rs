//! Puts a game on the table. It never asks and never discards: the old one waits in the list.

use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::rules::Game;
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
    data.settings.tutorial_offered = true;
    if session.state().alternates {
        data.settings.last_colour = session.players().own_side();
    }
    show_game(OpenGame::new(session), data)
}

/// Does nothing if the game's file has gone since it was listed.
pub fn show_saved_game(id: GameId, data: &mut Data) -> Vec<Effect> {
    OpenGame::load(&mut data.store, id).map(|game| show_game(game, data)).unwrap_or_default()
}

/// Starts a game against the computer with the choices as they stand.
pub fn play_computer(data: &mut Data) -> Vec<Effect> {
    let settings = &mut data.settings;
    settings.last_colour = settings.next_colour();
    let players = Players::new(settings.last_colour, Player::Computer(settings.level));
    let (game, alternates) = (Game::new(settings.rules), settings.colour.is_none());
    let session = data.new_session(players, game).alternating(alternates);
    show_new_game(session, data)
}

pub fn rematch(data: &mut Data) -> Vec<Effect> {
    let id = data.new_id();
    let next = data.session().map(|finished| finished.rematch(id));
    next.map(|next| show_new_game(next, data)).unwrap_or_default()
}
