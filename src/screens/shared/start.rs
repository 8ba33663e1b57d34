//! Puts a game on the table without asking. The previous game is kept in the unfinished list.

use crate::game::command::Command;
use crate::game::friend::friend_game::FriendGame;
use crate::game::friend::seat_state::Terms;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::net::messages::Channel;
use crate::rules::{Game, Position};
use crate::screens::data::Data;
use crate::screens::online::send_invitation::InviteSheet;
use crate::screens::screen::Effect;
use crate::storage::open_game::OpenGame;
use crate::ui::toolkit::text::Key;

pub fn show_game(game: OpenGame, data: &mut Data) -> Vec<Effect> {
    let other_waits = data.set_game(Some(game));
    let remark = other_waits.then(|| Effect::remark(data.words.get(Key::OtherGameKept)));
    [Effect::ShowGame].into_iter().chain(remark).collect()
}

pub fn show_new_game(session: Session, data: &mut Data) -> Vec<Effect> {
    show_next_game(OpenGame::new(session), data)
}

/// As [`show_new_game`], for a game that may have a file already.
pub fn show_next_game(game: OpenGame, data: &mut Data) -> Vec<Effect> {
    if game.session.state().alternates {
        data.settings.last_colour = game.session.players().own_side();
    }
    show_game(game, data)
}

/// Does nothing if the game's file has gone since it was listed.
pub fn show_saved_game(id: GameId, data: &mut Data) -> Vec<Effect> {
    data.load_game(id).map(|game| show_game(game, data)).unwrap_or_default()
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

/// Starts a game with a friend, with the choices as they stand, and shows its invitation.
pub fn invite_friend(start: Position, data: &mut Data) -> Vec<Effect> {
    let settings = &data.settings;
    let relays = data.relays().ok().filter(|_| settings.plays_live).unwrap_or_default();
    let terms = Terms { start, time: settings.friend_time, host: settings.friend_colour, relays };
    let channel = Channel { secret: data.new_secret(), round: 0 };
    let game = FriendGame::host(channel, data.new_seat_key(), terms, settings.own_name.clone());
    let mut effects = show_new_game(Session::with_friend(game), data);
    effects.push(Effect::Open(Box::new(InviteSheet::default())));
    effects
}

pub fn rematch(data: &mut Data) -> Vec<Effect> {
    let now = data.now_ms();
    let Some(finished) = data.session_mut() else { return Vec::new() };
    if finished.players().opponent() != Player::Friend {
        return data.rematch().map(|next| show_next_game(next, data)).unwrap_or_default();
    }
    finished.apply(finished.players().own_side(), Command::OfferRematch).ok();
    let Some(next) = finished.rematch_with_friend(now) else {
        return invite_friend(Position::new(*finished.game().rules()), data);
    };
    match data.load_game(next.id()) {
        Some(begun) => show_game(begun, data),
        None => show_new_game(next, data),
    }
}
