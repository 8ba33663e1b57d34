//! The eight playing strengths. The lower ones err as people do: they look less far, and
//! sometimes hurry.

use fastrand::Rng;

use super::Limits;
use super::evaluation::material;
use super::search::SearchOptions;
use crate::rules::Game;

/// A playing strength, from 1 for a beginner to 8 for the engine's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a player looks at one turn. See [`SearchOptions`] for `network_weight` and `noise`.
#[derive(Clone, Copy)]
struct SearchProfile {
    depth: u32,
    network_weight: i32,
    noise: i32,
}

/// Sees its own mills, and nothing of the reply.
const ONE_TURN: SearchProfile = SearchProfile { depth: 1, network_weight: 0, noise: 120 };
/// Sees the reply, so it blocks a mill, but walks into a fork.
const TWO_TURNS: SearchProfile = SearchProfile { depth: 2, network_weight: 0, noise: 50 };
const BEST: SearchProfile = SearchProfile { depth: 64, network_weight: 100, noise: 2 };

/// Each level's careful profile, the shorter one of a hasty turn, and the percentage of hasty turns.
const PROFILES: [(SearchProfile, SearchProfile, i32); 8] = [
    (ONE_TURN, ONE_TURN, 0),
    (TWO_TURNS, ONE_TURN, 64),
    (TWO_TURNS, ONE_TURN, 22),
    (TWO_TURNS, TWO_TURNS, 0),
    (SearchProfile { depth: 3, network_weight: 25, noise: 50 }, TWO_TURNS, 88),
    (SearchProfile { depth: 4, network_weight: 100, noise: 25 }, TWO_TURNS, 47),
    (SearchProfile { depth: 6, network_weight: 100, noise: 10 }, TWO_TURNS, 0),
    (BEST, BEST, 0),
];

/// Each man ahead adds this percentage of hasty turns, and being a man behind takes as much away.
const HASTE_PER_MAN: i32 = 40;
/// After this many turns without progress, a leader no longer hurries.
const STALLED_TURNS: usize = 20;

/// Thinking is counted in positions, so that a level is equally strong on every machine.
const THINKING_NODES: u64 = 1_000_000;
/// Slow hardware stops here, short of its nodes.
const THINKING_MS: u64 = 700;
/// The first turns are chosen more freely, so that games differ.
const OPENING_TURNS: usize = 2;
const OPENING_NOISE: i32 = 20;

impl Level {
    /// The level with this number, from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=8) { Some(Level(number)) } else { None }
    }

    /// The number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether this is the level that uses the tables and the distilled networks.
    pub(crate) fn is_top(self) -> bool {
        usize::from(self.0) == PROFILES.len()
    }

    pub(super) fn search_options(self, game: &Game, seed: u64) -> (SearchOptions, Limits) {
        // The seed is mixed with the turn's number, so that one seed can serve a whole game.
        let mut random = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.turns().len() as u64);
        let (careful, hasty, haste) = PROFILES[usize::from(self.0 - 1)];
        let position = game.position();
        let most = if game.quiet_turns() < STALLED_TURNS { 2 } else { 0 };
        let extra_haste = HASTE_PER_MAN * (material(position) / 100).clamp(-1, most);
        let profile = if random.i32(0..100) < haste + extra_haste { hasty } else { careful };
        let men_placed = position.rules().board().points() - position.empty_points();
        let opening = men_placed.len() < OPENING_TURNS;
        let options = SearchOptions {
            network_weight: profile.network_weight,
            noise: if opening { profile.noise.max(OPENING_NOISE) } else { profile.noise },
            seed: random.u64(..),
            follows_captures: profile.depth > TWO_TURNS.depth,
            uses_tables: self.is_top(),
            uses_solution: self.is_top(),
            ..SearchOptions::BEST
        };
        (options, Limits::default().depth(profile.depth).nodes(THINKING_NODES).time_ms(THINKING_MS))
    }
}
