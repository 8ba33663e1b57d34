//! The parts of the engine that the lab and the UCI loop use. They are not public library.

use super::distilled::lead::Networks;
use super::evaluation::Evaluator;
pub use super::evaluation::shipped_network;
pub use super::features::{INPUTS, for_each_input, phase};
pub use super::network::{HEAD_WEIGHTS, NARROW, Network, UNIT, WEIGHTS, WIDE};
pub use super::query::{Query, turns_from};
use super::search::{Search, SearchOptions};
pub use super::solution::full::check_file;
pub use super::solution::index::{Form, Index, Rows, gather_bits, spread_bits, subsets};
pub use super::solution::packed::{
    PACKED_HANDS, can_arise, pack_openings, stages as packed_stages,
};
pub use super::solution::shipped::{shipped_stages, shipped_value};
pub use super::solution::stage::{GRADES_PER_BYTE, Stage, pack_grades};
pub use super::solution::value::{DRAW_LIMIT, Value};
pub use super::tables::Tables;
use super::transposition::Transpositions;
use super::{Analysis, Engine, Limits, Untimed};
use crate::rules::{Game, PointSet, Position, Turn, Variant};

/// Makes `engine` forget what it has searched.
pub fn forget(engine: &mut Engine) {
    engine.transpositions.clear();
}

/// An engine whose top level judges the standard game by `networks`.
pub fn engine_with(networks: &'static Networks) -> Engine {
    let mut engine = Engine::new();
    Evaluator::in_slot(&mut engine.evaluator, Variant::Nine).on_trial = Some(networks);
    engine
}

/// As [`engine_with`], with little memory, for very short searches.
pub fn small_engine_with(networks: &'static Networks) -> Engine {
    Engine { transpositions: Transpositions::new(12), ..engine_with(networks) }
}

/// An engine that judges by a network in training, and has no dislike of draws.
pub struct Trainee(Engine);

impl Trainee {
    /// A player for short searches with `network`.
    pub fn new(variant: Variant, network: Network) -> Trainee {
        let evaluator = Some(Evaluator::new(variant, network));
        let transpositions = Transpositions::new(13);
        Trainee(Engine { transpositions, evaluator, solution: Default::default() })
    }

    /// The best turn found in `nodes` positions.
    pub fn search(&mut self, game: &Game, nodes: u64) -> Option<Analysis> {
        let options = SearchOptions { contempt: 0, uses_solution: false, ..SearchOptions::BEST };
        Search::new(&mut self.0, game, options, Limits::default().nodes(nodes), &Untimed).run()
    }
}

/// A legal turn as the protocol writes it: its step, then each capture in an order that is legal.
pub fn tokens(position: &Position, turn: Turn) -> Vec<String> {
    let step = turn.to().map(|_| turn.step().to_string());
    let victims = position.capture_order(turn).unwrap_or_default();
    step.into_iter().chain(victims.iter().map(|victim| format!("x{victim}"))).collect()
}

/// The set as bits: the outer square first, each square clockwise from its top left corner.
#[inline]
pub fn to_bits(points: PointSet) -> u32 {
    points.0
}

/// The set that [`to_bits`] gives `bits` for.
#[inline]
pub fn from_bits(bits: u32) -> PointSet {
    PointSet(bits)
}
