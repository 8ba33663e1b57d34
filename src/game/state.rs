//! All of a game that lasts from one run of the app to the next.

use std::fmt;

use super::clock::{Clock, TimeControl};
use super::friend::friend_game::FriendGame;
use super::players::Players;
use crate::net::messages::Channel;
use crate::rules::{Game, Turn};

/// Identifies a game for as long as it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl GameId {
    /// Both devices give a game with a friend the same id, so its links find it.
    pub fn of(channel: Channel) -> GameId {
        let folded = (channel.secret >> 64) as u64 ^ channel.secret as u64;
        GameId(folded.wrapping_add(channel.round.into()))
    }

    /// Hashes `text` with FNV-1a, which gives the same id in every run and on every device.
    pub fn of_text(text: &str) -> GameId {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
        GameId(text.bytes().fold(0xCBF2_9CE4_8422_2325, mix))
    }

    /// Leads from a game to its copy for practice, and back.
    pub fn twin(self) -> GameId {
        GameId(!self.0)
    }

    pub fn parse(text: &str) -> Option<GameId> {
        u64::from_str_radix(text, 16).ok().map(GameId)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// The help that a local player has had in a game, which makes its result count for less.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    pub hints: bool,
    pub undo: bool,
    /// The game was taken up from a review, and not played from its start.
    pub practice: bool,
}

/// Plain data, which [`Session::restore`](super::session::Session::restore) checks.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub id: GameId,
    pub players: Players,
    /// Whether the players change colours for a rematch.
    pub alternates: bool,
    /// The names are indexed by side, and empty for a player who has given none.
    pub names: [String; 2],
    /// Each side's half points from the earlier games in this run of rematches.
    pub earlier_score: [u32; 2],
    /// The rules, the whole turns and the result.
    pub game: Game,
    /// A turn that has begun and still owes a capture. It stays if the game ends there.
    pub partial: Option<Turn>,
    /// The turns that were taken back. The last of them is the next to redo.
    pub undone: Vec<Turn>,
    pub clock: Clock,
    pub help: Help,
    /// If this is set, the players, names, game and time control follow from it. A game against a
    /// friend that lacks it is played by links of version 1.
    pub friend: Option<Box<FriendGame>>,
}

/// The part of a [`GameState`] that breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidState {
    Partial,
    Undone,
}

impl GameState {
    pub fn new(id: GameId, players: Players, game: Game, time: TimeControl) -> GameState {
        GameState {
            id,
            players,
            alternates: false,
            names: Default::default(),
            earlier_score: [0; 2],
            game,
            partial: None,
            undone: Vec::new(),
            clock: Clock::new(time),
            help: Help::default(),
            friend: None,
        }
    }

    pub fn equals_apart_from_time(&self, other: &GameState) -> bool {
        // Every field is named, so that the compiler asks about a new one.
        let GameState {
            id,
            players,
            alternates,
            names,
            earlier_score,
            game,
            partial,
            undone,
            clock,
            help,
            friend,
        } = self;
        (id, players, alternates, names)
            == (&other.id, &other.players, &other.alternates, &other.names)
            && (earlier_score, game, partial, undone)
                == (&other.earlier_score, &other.game, &other.partial, &other.undone)
            && (clock.control, help, friend) == (other.clock.control, &other.help, &other.friend)
    }

    pub fn validate(&self) -> Result<(), InvalidState> {
        let position = self.game.position();
        let owes_capture =
            |turn| position.check_so_far(turn).is_ok() && !position.removable(turn).is_empty();
        if !self.partial.is_none_or(owes_capture) {
            return Err(InvalidState::Partial);
        }
        let redone = self.undone.iter().rev().try_fold(*position, |at, &turn| at.try_play(turn));
        redone.map(drop).map_err(|_| InvalidState::Undone)
    }
}
