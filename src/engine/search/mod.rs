//! Iterative-deepening alpha-beta search.

mod endgame;
mod history;
mod lines;
mod options;
mod ordering;
mod pruning;
mod root;
mod tree;
mod value;

use endgame::Endgame;
use history::History;
pub use options::SearchOptions;
use ordering::Ordering;
use pruning::Pruning;

use super::distilled::lead::Networks;
use super::evaluation::Evaluator;
use super::solution::Solution;
use super::transposition::Transpositions;
use super::{Engine, Limits, Watch};
use crate::rules::Game;

/// Positions between looks at the watch: under a millisecond even in a phone's browser.
const POLL_NODES: u64 = 256;

/// One search of one position.
pub struct Search<'a> {
    game: &'a Game,
    options: SearchOptions,
    limits: Limits,
    watch: &'a dyn Watch,
    transpositions: &'a mut Transpositions,
    evaluator: &'a mut Evaluator,
    distilled: Option<&'static Networks>,
    pruning: Pruning,
    endgame: Option<Endgame>,
    solution: &'a mut Solution,
    /// The least that the best turn can be worth, and the most that any can.
    root_leads: (i32, i32),
    /// Whether the tables give the result of the root.
    is_root_known: bool,
    history: History,
    ordering: Ordering,
    /// How many of the best turns get exact values, and so share the nodes.
    lines: u64,
    nodes: u64,
    next_poll: u64,
    stopped: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        engine: &'a mut Engine,
        game: &'a Game,
        options: SearchOptions,
        limits: Limits,
        watch: &'a dyn Watch,
    ) -> Search<'a> {
        engine.transpositions.start_search();
        let evaluator = Evaluator::in_slot(&mut engine.evaluator, game.rules().variant());
        let distilled =
            options.uses_solution.then(|| evaluator.distilled(game.position())).flatten();
        Search {
            game,
            options,
            limits,
            watch,
            transpositions: &mut engine.transpositions,
            distilled,
            pruning: distilled
                .map_or(Pruning::SELF_TAUGHT, |_| Pruning::distilled(game.position())),
            evaluator,
            endgame: options.uses_tables.then(|| Endgame::new(game)).flatten(),
            solution: &mut engine.solution,
            history: History::new(game, &options, distilled.is_some()),
            ordering: Ordering::new(),
            root_leads: (i32::MIN, i32::MAX),
            is_root_known: false,
            lines: 1,
            nodes: 0,
            next_poll: u64::MAX,
            stopped: false,
        }
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        let nodes = self.limits.nodes.unwrap_or(u64::MAX);
        self.next_poll = nodes.min(self.nodes + POLL_NODES);
        self.stopped |= self.nodes >= nodes
            || self.watch.cancelled()
            || self.limits.time_ms.is_some_and(|ms| self.watch.elapsed_ms() >= ms);
    }
}
