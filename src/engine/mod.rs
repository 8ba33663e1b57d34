//! The computer player: search, evaluation, endgame tables and levels.
//!
//! Nothing here reads a clock, starts a thread or does I/O. The caller's [`Watch`] tells the time.

mod chances;
#[doc(hidden)]
pub mod distilled;
mod evaluation;
mod features;
#[doc(hidden)]
pub mod late_files;
mod level;
mod limits;
mod network;
mod query;
mod score;
mod search;
mod solution;
mod tables;
mod transposition;
mod vectors;
mod verdict;

// For this package's generators. Not part of the public library.
#[doc(hidden)]
pub mod lab;

pub(crate) use chances::WINNING_LEAD;
pub use chances::{Chances, GameResult};
use evaluation::Evaluator;
pub use level::Level;
pub use limits::{Limits, Untimed, Watch};
pub use score::{Analysis, Score};
use search::{Search, SearchOptions};
use solution::Solution;
pub use solution::full::{FullTables, TableError};
pub(crate) use solution::is_solved;
use transposition::Transpositions;
pub use verdict::{TurnVerdict, Verdicts};

use crate::rules::{Game, Side, Turn};

/// A lead, in hundredths of a man, that is worth playing on for.
const PLAYABLE_LEAD: i32 = 25;
/// How many turns without progress show that a level game is going nowhere.
const STALE_TURNS: usize = 10;
const DRAW_OFFER_NODES: u64 = 300_000;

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
    transpositions: Transpositions,
    evaluator: Option<Evaluator>,
    solution: Solution,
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

    /// The best turn found within `limits`, or `None` if the position has no legal turn.
    ///
    /// It looks one turn ahead even when cancelled, and answers for a game that has been drawn by
    /// repetition or the move limit as if play went on.
    pub fn search(&mut self, game: &Game, limits: Limits, watch: &dyn Watch) -> Option<Analysis> {
        Search::new(self, game, SearchOptions::BEST, limits, watch).run()
    }

    /// The turn that a player of `level` makes, or `None` if the position has no legal turn.
    /// Different seeds give different games. It takes less than 0.8 s by `watch`.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        watch: &dyn Watch,
    ) -> Option<Turn> {
        let (options, limits) = level.search_options(game, seed);
        Search::new(self, game, options, limits, watch).run().map(|analysis| analysis.turn)
    }

    /// Whether the computer, playing `side`, accepts a draw: when it is lost or behind, or when
    /// the game is drawn and going nowhere. The same game always gets the same answer.
    pub fn accepts_draw(&mut self, game: &Game, side: Side, watch: &dyn Watch) -> bool {
        let position = game.position();
        let Some(best) = self.best_verdict(game, position.legal_turns(), DRAW_OFFER_NODES, watch)
        else {
            return false;
        };
        let moves = side == position.side_to_move();
        let few_men =
            Side::BOTH.iter().all(|&s| position.in_hand(s) == 0 && position.men_left(s) <= 4);
        match if moves { (best.result, best.score) } else { (-best.result, -best.score) } {
            (GameResult::Draw, Score::Estimate(lead)) => {
                let stale = few_men || game.quiet_turns() >= STALE_TURNS;
                lead < if stale { PLAYABLE_LEAD } else { -2 * PLAYABLE_LEAD }
            }
            (result, _) => result == GameResult::Loss,
        }
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}
