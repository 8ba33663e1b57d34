//! A search with all the choices that UCI offers.

use super::search::{Search, SearchOptions};
use super::{Engine, Level, Limits, Verdicts, Watch};
use crate::rules::{Game, Position, Turn};

/// What to search, and how.
pub struct Query {
    /// The legal turns to choose among.
    pub turns: Vec<Turn>,
    /// How many of the best to report.
    pub lines: usize,
    /// When to stop.
    pub limits: Limits,
    /// A level to play at within those limits, and its seed. Without one, it plays its best.
    pub level: Option<(Level, u64)>,
}

impl Query {
    /// The best turns. `on_depth` is shown them each time that a depth is done.
    pub fn run(
        self,
        engine: &mut Engine,
        game: &Game,
        watch: &dyn Watch,
        on_depth: &mut dyn FnMut(Verdicts),
    ) -> Verdicts {
        let (options, limits) = match self.level {
            Some((level, seed)) => level.search_options(game, seed),
            None => (SearchOptions::BEST, Limits::default()),
        };
        let search = Search::new(engine, game, options, limits.within(self.limits), watch);
        search.run_lines(self.turns, self.lines, on_depth)
    }
}

/// The legal turns, or those that make the step and the captures of one that has `begun`.
pub fn turns_from(position: &Position, begun: Option<Turn>) -> Vec<Turn> {
    let mut turns = position.legal_turns();
    if let Some(begun) = begun {
        turns.retain(|turn| {
            turn.step() == begun.step() && (begun.captures() - turn.captures()).is_empty()
        });
    }
    turns
}
