//! The computer player: search, evaluation, endgame tables and levels.
//!
//! Nothing here reads a clock, starts a thread or does I/O. The caller's [`Watch`] tells the time.
//!
//! ```
//! use merels::engine::{Engine, Limits, Watch};
//! use merels::rules::{Game, Rules};
//!
//! struct NoClock;
//! impl Watch for NoClock {
//!     fn elapsed_ms(&self) -> u64 { 0 }
//!     fn cancelled(&self) -> bool { false }
//! }
//!
//! let game = Game::new(Rules::default());
//! let analysis = Engine::new().search(&game, Limits::default().depth(4), &NoClock).unwrap();
//! assert!(game.position().check(analysis.turn).is_ok());
//! ```

mod evaluation;
mod features;
mod level;
mod limits;
mod network;
mod score;
mod search;
mod tables;
mod transposition;

// For this package's generators. Not part of the public library.
#[doc(hidden)]
pub mod lab;

pub use level::Level;
pub use limits::{Limits, Watch};
pub use score::{Analysis, Score};

use crate::rules::{Game, Side, Turn};
use evaluation::Evaluator;
use search::{Search, Style};
use transposition::Transpositions;

/// A lead, in hundredths of a man, that is worth playing on for.
const PLAYABLE_LEAD: i32 = 25;
/// How many turns without progress show that a level game is going nowhere.
const STALE_TURNS: usize = 10;

/// A player of every variant. It remembers what it has searched, so keep one for a whole game.
pub struct Engine {
    transpositions: Transpositions,
    evaluator: Option<Evaluator>,
}

impl Engine {
    /// An engine that has searched nothing yet.
    pub fn new() -> Engine {
        Engine { transpositions: Transpositions::new(19), evaluator: None }
    }

    /// The best turn found within `limits`, or `None` if the position has no legal turn.
    ///
    /// It looks one turn ahead even when cancelled, and answers for a game that has been drawn by
    /// repetition or the move limit as if play went on.
    pub fn search(&mut self, game: &Game, limits: Limits, watch: &dyn Watch) -> Option<Analysis> {
        Search::new(self, game, Style::BEST, limits, watch).run()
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
        let (style, limits) = level.manner(game, seed);
        Search::new(self, game, style, limits, watch).run().map(|analysis| analysis.turn)
    }

    /// Whether the computer, playing `side`, accepts a draw: when it is behind, or when the game
    /// is level and going nowhere.
    pub fn accepts_draw(&mut self, game: &Game, side: Side, watch: &dyn Watch) -> bool {
        let limits = Limits::default().nodes(300_000).time_ms(300);
        let Some(analysis) = self.search(game, limits, watch) else { return false };
        let position = game.position();
        let score = if side == position.side_to_move() { analysis.score } else { -analysis.score };
        let few_men =
            Side::BOTH.iter().all(|&s| position.in_hand(s) == 0 && position.men_left(s) <= 4);
        match score {
            Score::Win(_) => false,
            Score::Loss(_) => true,
            Score::Estimate(lead) if few_men || game.quiet_turns() >= STALE_TURNS => {
                lead < PLAYABLE_LEAD
            }
            Score::Estimate(lead) => lead < -2 * PLAYABLE_LEAD,
        }
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}
