//! The engine as a player: its turn, and its answer to an offer of a draw.

use super::search::{Search, SearchOptions};
use super::{Analysis, Engine, GameResult, Level, Limits, Score, Watch};
use crate::rules::{Game, Side, Turn};

/// A lead, in hundredths of a man, that is worth playing on for.
const PLAYABLE_LEAD: i32 = 25;
/// How many turns without progress show that a level game is going nowhere.
const STALE_TURNS: usize = 10;
const DRAW_OFFER_NODES: u64 = 300_000;

impl Engine {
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
        let verdicts = self.best_verdict(
            game,
            position.legal_turns(),
            Limits::default().nodes(DRAW_OFFER_NODES),
            watch,
        );
        let Some(best) = verdicts.turns.first() else { return false };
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
