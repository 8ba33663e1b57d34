//! The eight playing strengths. The lower ones err as people do: they look less far, and
//! sometimes hurry.

use fastrand::Rng;

use super::Limits;
use super::evaluation::material;
use super::search::Style;
use crate::rules::Game;

/// A playing strength, from 1 for a beginner to 8 for the engine's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a player looks at one turn. See [`Style`] for `judgement` and `whim`.
#[derive(Clone, Copy)]
struct Sight {
    depth: u32,
    judgement: i32,
    whim: i32,
}

/// Sees its own mills, and nothing of the reply.
const GLANCE: Sight = Sight { depth: 1, judgement: 0, whim: 120 };
/// Sees the reply, so it blocks a mill, but walks into a fork.
const LOOK: Sight = Sight { depth: 2, judgement: 0, whim: 50 };
const BEST: Sight = Sight { depth: 64, judgement: 100, whim: 2 };

/// Each level's careful sight, the shorter one of a hasty turn, and the percentage of hasty turns.
const HABITS: [(Sight, Sight, i32); 8] = [
    (GLANCE, GLANCE, 0),
    (LOOK, GLANCE, 64),
    (LOOK, GLANCE, 22),
    (LOOK, LOOK, 0),
    (Sight { depth: 3, judgement: 25, whim: 50 }, LOOK, 88),
    (Sight { depth: 4, judgement: 100, whim: 25 }, LOOK, 47),
    (Sight { depth: 6, judgement: 100, whim: 10 }, LOOK, 0),
    (BEST, BEST, 0),
];

/// The further percentage of hasty turns for each man ahead. A man behind concentrates as much.
const COMPLACENCY: i32 = 40;
/// After this many turns without progress, a leader is complacent no longer.
const IMPATIENCE: usize = 20;

/// Counted in positions, so that a level is as strong on one machine as on another.
const THINKING_NODES: u64 = 1_000_000;
/// Slow hardware stops here, short of its nodes.
const THINKING_MS: u64 = 700;
/// The first turns are chosen more freely, so that games differ.
const OPENING_TURNS: usize = 2;
const OPENING_WHIM: i32 = 20;

impl Level {
    /// The level with this number, from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=8) { Some(Level(number)) } else { None }
    }

    /// The number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) fn manner(self, game: &Game, seed: u64) -> (Style, Limits) {
        // Mixed with the turn's number, so that one seed can serve a whole game.
        let mut random = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.turns().len() as u64);
        let (careful, hasty, haste) = HABITS[usize::from(self.0 - 1)];
        let position = game.position();
        let most = if game.quiet_turns() < IMPATIENCE { 2 } else { 0 };
        let complacency = COMPLACENCY * (material(position) / 100).clamp(-1, most);
        let sight = if random.i32(0..100) < haste + complacency { hasty } else { careful };
        let men_placed = position.rules().board().points() - position.empty_points();
        let opening = men_placed.len() < OPENING_TURNS;
        let style = Style {
            judgement: sight.judgement,
            whim: if opening { sight.whim.max(OPENING_WHIM) } else { sight.whim },
            seed: random.u64(..),
            follows_captures: sight.depth > LOOK.depth,
            uses_tables: self.0 == 8,
            ..Style::BEST
        };
        (style, Limits::default().depth(sight.depth).nodes(THINKING_NODES).time_ms(THINKING_MS))
    }
}
