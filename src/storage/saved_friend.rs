//! The part of a saved game that only a game with a friend has.

use nanoserde::{DeJson, SerJson};

use crate::game::friend::friend_game::{FriendGame, Kept};
use crate::game::friend::seat_state::SeatState;
use crate::game::friend::stranger::Stranger;
use crate::game::friend::times::Times;
use crate::json_as::json_as;
use crate::net::addresses::Relays;
use crate::net::messages::{Channel, SeatKey, Signer};
use crate::rules::Side;

json_as!(SeatState, String, SeatState::to_text, |text| SeatState::parse(&text).ok());

#[derive(SerJson, DeJson)]
pub struct FriendForm {
    channel: Channel,
    key: SeatKey,
    seat: Option<Side>,
    live: bool,
    white_signer: Option<Signer>,
    black_signer: Option<Signer>,
    white_state: Option<SeatState>,
    black_state: Option<SeatState>,
    turn_began_ms: Option<u64>,
    turn_entry: u32,
    played_ms: [u64; 2],
    excused_ms: Option<u64>,
    authors: Option<Vec<String>>,
    stranger: Option<StrangerForm>,
}

#[derive(SerJson, DeJson)]
struct StrangerForm {
    player: Signer,
    relays: Relays,
    since_ms: u64,
}

impl FriendForm {
    pub fn of(game: &FriendGame) -> FriendForm {
        let kept = game.kept();
        let [white_state, black_state] = kept.seats.clone();
        FriendForm {
            channel: kept.channel,
            key: kept.key,
            seat: kept.side,
            live: kept.is_live,
            white_signer: kept.signers[0],
            black_signer: kept.signers[1],
            white_state,
            black_state,
            turn_began_ms: kept.times.turn_began,
            turn_entry: kept.times.turn_entry as u32,
            played_ms: kept.times.played,
            excused_ms: Some(kept.times.excused).filter(|&excused| excused > 0),
            authors: (kept.authors != ["", ""]).then(|| kept.authors.to_vec()),
            stranger: kept.stranger.clone().map(|Stranger { player, relays, since }| {
                StrangerForm { player, relays, since_ms: since }
            }),
        }
    }

    pub fn into_game(self) -> Option<FriendGame> {
        FriendGame::restore(Kept {
            channel: self.channel,
            key: self.key,
            side: self.seat,
            is_live: self.live,
            signers: [self.white_signer, self.black_signer],
            seats: [self.white_state, self.black_state],
            authors: self.authors.and_then(|both| both.try_into().ok()).unwrap_or_default(),
            times: Times {
                turn_began: self.turn_began_ms,
                excused: self.excused_ms.unwrap_or(0),
                turn_entry: self.turn_entry as usize,
                played: self.played_ms,
            },
            stranger: self.stranger.map(|StrangerForm { player, relays, since_ms }| Stranger {
                player,
                relays,
                since: since_ms,
            }),
        })
    }
}
