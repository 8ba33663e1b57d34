//! The positions that lead to a node, and the draws that depend on them.

use super::options::SearchOptions;
use crate::engine::transposition::{key, scramble};
use crate::rules::{Game, Position, Side, Turn};

pub const MAX_PLY: usize = 120;

/// Where a node stands in the tree.
#[derive(Clone, Copy)]
pub struct Place {
    /// Turns from the root.
    pub ply: usize,
    /// Turns since the last placement or capture.
    pub quiet: usize,
    /// The turn that led here.
    pub last: Turn,
}

impl Place {
    pub fn root(game: &Game) -> Place {
        let limit = game.position().draw_limit().map_or(usize::MAX, usize::from);
        // A game that plays on past the limit has started its count again.
        Place { ply: 0, quiet: game.quiet_turns() % limit, last: Turn::REMOVAL }
    }

    #[inline]
    pub fn after(self, turn: Turn) -> Place {
        let quiet = if turn.is_quiet() { self.quiet + 1 } else { 0 };
        Place { ply: self.ply + 1, quiet, last: turn }
    }

    /// Whether a position of the game could come again here, since nothing was placed or captured.
    #[inline]
    pub fn can_repeat_game(self) -> bool {
        self.quiet >= self.ply
    }

    /// Whether `turns` more turns, even all quiet ones, end before the draw limit strikes.
    #[inline]
    pub fn has_time_for(self, turns: i32, position: &Position) -> bool {
        position.draw_limit().is_none_or(|limit| self.quiet + turns as usize <= limit.into())
    }
}

pub struct History {
    path: [u64; MAX_PLY + 1],
    /// The game's positions that would stand for the third time.
    stood_twice: Vec<u64>,
    /// Mixed into each key, so that values stored under other rules or options are not reused.
    salt: u64,
    /// The salt for nodes whose value may also depend on `stood_twice`.
    game_salt: u64,
}

impl History {
    pub fn new(game: &Game, options: &SearchOptions, distilled: bool) -> History {
        let recent = &game.positions()[game.turns().len() - game.quiet_turns()..];
        let mut keys: Vec<u64> = recent.iter().map(key).collect();
        keys.sort_unstable();
        let runs = keys.chunk_by(|a, b| a == b);
        let stood_twice: Vec<u64> = runs.filter_map(|run| run.get(1).copied()).collect();

        // `Hash` varies with the size of a word, and a search must give the same answer on any
        // device.
        let men_left = |side| u64::from(game.position().men_left(side));
        let search_options = [
            options.network_weight as u64,
            options.uses_tables.into(),
            // The distilled networks' values count the men taken since the root.
            if distilled { men_left(Side::White) << 8 | men_left(Side::Black) } else { 0 },
            if options.contempt == 0 { 2 } else { game.position().side_to_move() as u64 },
            // A level that is meant to be short-sighted must not see further by remembering.
            if options.uses_tables { 0 } else { options.seed },
        ];
        let rules = game.rules().to_string();
        let words = rules.bytes().map(u64::from).chain(search_options);
        let salt = words.fold(0, |salt, word| scramble(salt ^ word));
        let game_salt = stood_twice.iter().fold(salt, |salt, &key| scramble(salt ^ key));
        History { path: [key(game.position()); MAX_PLY + 1], stood_twice, salt, game_salt }
    }

    /// Notes that the search has reached `key`, and says whether that draws by repetition.
    /// Within the tree once is enough, since whoever repeated can do so again.
    #[inline]
    pub fn repeats(&mut self, key: u64, place: Place) -> bool {
        self.path[place.ply] = key;
        let reach = place.quiet.min(place.ply);
        (2..=reach / 2).any(|back| self.path[place.ply - 2 * back] == key)
            || place.can_repeat_game() && self.stood_twice.contains(&key)
    }

    /// The key under which the transposition table holds this node.
    #[inline]
    pub fn salted(&self, key: u64, place: Place) -> u64 {
        key ^ if place.can_repeat_game() { self.game_salt } else { self.salt }
    }
}
