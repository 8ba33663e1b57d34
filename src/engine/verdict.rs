//! What each legal turn is worth.

use super::search::{Search, SearchOptions};
use super::{Chances, Engine, GameResult, Limits, Score, Watch};
use crate::rules::{Game, Symmetry, Turn};

/// What one turn is worth to the side that plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnVerdict {
    /// The turn.
    pub turn: Turn,
    /// Where it leads with best play. A win that comes too late for the draw limit is a draw.
    pub result: GameResult,
    /// Whether `result` is certain. If not, it is the engine's judgement.
    pub proved: bool,
    /// Whether `result` and `chances` may be told to a player: they are proved, or the game is the
    /// standard one. In other games they only restate the lead, and often take a win for a draw.
    pub has_result: bool,
    /// How sure that judgement is.
    pub chances: Chances,
    /// The lead, or the turns to the end where they are known.
    pub score: Score,
    /// The turn, and the best play that was found after it.
    pub line: Vec<Turn>,
}

/// The verdicts on a position's turns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdicts {
    /// The best comes first. There are none if no turn is legal.
    pub turns: Vec<TurnVerdict>,
    /// Whether the first turn's result is certainly the best that can be had, even if it is not
    /// certain that this turn reaches it.
    pub proved: bool,
    /// How many turns ahead the search looked.
    pub depth: u32,
    /// How many positions it visited.
    pub nodes: u64,
}

impl Engine {
    /// The verdict on every legal turn. Mirror images get the same.
    ///
    /// The engine first forgets what it has searched, so a limit of nodes or depth gives the same
    /// verdicts at any time and on any device.
    ///
    /// ```
    /// # use merels::engine::{Engine, GameResult, Limits, Untimed};
    /// # use merels::rules::{Game, Position, Rules};
    /// let position = Position::from_text(Rules::default(), "WW./.../B../B....W/W../.../..B w 0 0")?;
    /// let game = Game::from_position(position);
    /// let verdicts = Engine::new().verdicts(&game, Limits::default().nodes(10_000), &Untimed);
    /// assert_eq!(verdicts.turns.len(), position.legal_turns().len());
    /// assert!(verdicts.turns[0].result == GameResult::Win && verdicts.turns[0].proved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verdicts(&mut self, game: &Game, limits: Limits, watch: &dyn Watch) -> Verdicts {
        let symmetries = symmetries_of(game);
        let mut unlike: Vec<Turn> = Vec::new();
        game.position().for_each_turn(|turn| {
            if !symmetries.iter().any(|symmetry| unlike.contains(&symmetry.turn(turn))) {
                unlike.push(turn);
            }
        });
        let mut verdicts = self.judge(game, unlike, usize::MAX, limits, watch);
        for verdict in std::mem::take(&mut verdicts.turns) {
            for symmetry in &symmetries {
                let turn = symmetry.turn(verdict.turn);
                if verdicts.turns.iter().all(|listed| listed.turn != turn) {
                    let line = verdict.line.iter().map(|&turn| symmetry.turn(turn)).collect();
                    verdicts.turns.push(TurnVerdict { turn, line, ..verdict });
                }
            }
        }
        verdicts
    }

    /// As [`Engine::verdicts`], for the best of `turns` alone, which lets the same nodes look
    /// further. The turns must be legal.
    pub(crate) fn best_verdict(
        &mut self,
        game: &Game,
        turns: Vec<Turn>,
        limits: Limits,
        watch: &dyn Watch,
    ) -> Verdicts {
        self.judge(game, turns, 1, limits, watch)
    }

    fn judge(
        &mut self,
        game: &Game,
        turns: Vec<Turn>,
        lines: usize,
        limits: Limits,
        watch: &dyn Watch,
    ) -> Verdicts {
        self.transpositions.clear();
        // A verdict must value a draw fairly, although the engine avoids draws when it plays.
        let options = SearchOptions { contempt: 0, ..SearchOptions::BEST };
        Search::new(self, game, options, limits, watch).run_lines(turns, lines, &mut |_| {})
    }
}

/// The symmetries that change neither the position nor any that could be repeated.
pub(super) fn symmetries_of(game: &Game) -> Vec<Symmetry> {
    let recent = &game.positions()[game.turns().len() - game.quiet_turns()..];
    let keeps = |symmetry: &Symmetry| recent.iter().all(|old| symmetry.position(old) == *old);
    game.rules().board().symmetries().filter(keeps).collect()
}
