//! The eight playing strengths.

use super::Limits;
use super::search::Style;
use crate::rules::Game;

/// A playing strength, from 1 for a beginner to 8 for the engine's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How far a level sees. See [`Style`] for `judgement` and `whim`.
struct Sight {
    depth: u32,
    nodes: u64,
    judgement: i32,
    whim: i32,
}

const SIGHTS: [Sight; 8] = [
    Sight { depth: 1, nodes: 1_000, judgement: 0, whim: 250 },
    Sight { depth: 1, nodes: 1_000, judgement: 0, whim: 60 },
    Sight { depth: 2, nodes: 3_000, judgement: 0, whim: 130 },
    Sight { depth: 2, nodes: 3_000, judgement: 10, whim: 50 },
    Sight { depth: 3, nodes: 5_000, judgement: 30, whim: 50 },
    Sight { depth: 4, nodes: 10_000, judgement: 60, whim: 40 },
    Sight { depth: 6, nodes: 20_000, judgement: 100, whim: 25 },
    Sight { depth: 64, nodes: 1_000_000, judgement: 100, whim: 2 },
];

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
        let sight = &SIGHTS[usize::from(self.0 - 1)];
        let position = game.position();
        let men_placed = position.rules().board().points() - position.empty_points();
        let opening = men_placed.len() < OPENING_TURNS;
        let style = Style {
            judgement: sight.judgement,
            whim: if opening { sight.whim.max(OPENING_WHIM) } else { sight.whim },
            // Mixed with the turn's number, so that one seed can serve a whole game.
            seed: fastrand::Rng::with_seed(seed).u64(..) ^ game.turns().len() as u64,
            follows_captures: self.0 >= 4,
            uses_tables: self.0 == 8,
            ..Style::BEST
        };
        (style, Limits::default().depth(sight.depth).nodes(sight.nodes).time_ms(THINKING_MS))
    }
}
