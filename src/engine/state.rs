//! What an engine keeps from one search to the next.

use super::evaluation::Evaluator;
use super::solution::Solution;
use super::transposition::Transpositions;
use super::{FullTables, TableError};

/// A player of every variant. It remembers what it has searched, so keep one for a whole game.
///
/// ```
/// # use merels::engine::{Engine, Limits, Score, Untimed};
/// # use merels::rules::{Game, Position, Rules};
/// let position = Position::from_text(Rules::default(), "WW./.../B../B....W/W../.../..B w 0 0")?;
/// let game = Game::from_position(position);
/// let best = Engine::new().search(&game, Limits::default().depth(4), &Untimed).unwrap();
/// assert_eq!((best.turn.step(), best.score), ("g4-g7".parse()?, Score::Win(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    pub(super) transpositions: Transpositions,
    pub(super) evaluator: Option<Evaluator>,
    pub(super) solution: Solution,
}

impl Engine {
    /// An engine that has searched nothing yet.
    pub fn new() -> Engine {
        Engine {
            transpositions: Transpositions::new(19),
            evaluator: None,
            solution: Solution::default(),
        }
    }

    /// Gives the engine the whole solution of the standard game, or takes it away. With it, the
    /// top level plays perfectly, and verdicts are proved.
    pub fn use_tables(&mut self, tables: Option<FullTables>) {
        self.solution = Solution { full: tables, error: None };
    }

    /// Why the engine gave up its tables and played on without them, if it has since it was asked.
    pub fn take_table_error(&mut self) -> Option<TableError> {
        self.solution.error.take()
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}
