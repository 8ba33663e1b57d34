//! The part of a saved game that only a game with a friend has.

use nanoserde::SerJson;

use super::json::Object;
use super::values::SIDES;
use crate::game::friend::friend_game::{FriendGame, Kept};
use crate::game::friend::seat_state::SeatState;
use crate::net::messages::{Channel, SeatKey, Signer};

#[derive(SerJson)]
pub struct FriendForm {
    channel: String,
    key: String,
    seat: Option<String>,
    live: bool,
    white_signer: Option<String>,
    black_signer: Option<String>,
    white_state: Option<String>,
    black_state: Option<String>,
    turn_began_ms: Option<u64>,
    turn_entry: u32,
    played_ms: Vec<u64>,
}

impl FriendForm {
    pub fn of(game: &FriendGame) -> FriendForm {
        let kept = game.kept();
        let [white_signer, black_signer] =
            kept.signers.map(|signer| signer.map(|_| Signer::text(signer)));
        let [white_state, black_state] =
            kept.seats.each_ref().map(|seat| seat.as_ref().map(SeatState::to_text));
        FriendForm {
            channel: kept.channel.to_string(),
            key: kept.key.to_string(),
            seat: kept.side.and_then(|side| SIDES.name(side)),
            live: kept.is_live,
            white_signer,
            black_signer,
            white_state,
            black_state,
            turn_began_ms: kept.turn_began,
            turn_entry: kept.turn_entry as u32,
            played_ms: kept.played.into(),
        }
    }
}

pub fn read(file: &mut Object) -> Option<FriendGame> {
    FriendGame::restore(Kept {
        channel: file.get_as("channel", |text: String| Channel::parse(&text))?,
        key: file.get_as("key", |text: String| SeatKey::parse(&text))?,
        side: file.get_as("seat", |name: String| SIDES.value(name)),
        is_live: file.get("live")?,
        signers: ["white_signer", "black_signer"]
            .map(|name| file.get_as(name, |text: String| Signer::parse(&text))),
        seats: ["white_state", "black_state"]
            .map(|name| file.get_as(name, |text: String| SeatState::parse(&text).ok())),
        turn_began: file.get("turn_began_ms"),
        turn_entry: file.get::<u32>("turn_entry")? as usize,
        played: file.list("played_ms").try_into().ok()?,
    })
}
