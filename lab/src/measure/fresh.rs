//! New games and positions with exact values, in the form of the outside data.

use anyhow::{Context, Result};
use fastrand::Rng;
use merels::engine::{Engine, FullTables, Level, Limits, Untimed};
use merels::rules::{Game, Position, Rules, Turn};

use crate::reference::{Case, ReviewedGame};

/// One position of a game in so many becomes a case, so that the cases differ.
const APART: u8 = 4;

pub struct Fresh<'a> {
    tables: &'a FullTables,
    engine: Engine,
    random: Rng,
}

impl Fresh<'_> {
    pub fn new(tables: &FullTables, seed: u64) -> Fresh<'_> {
        Fresh { tables, engine: Engine::new(), random: Rng::with_seed(seed) }
    }

    /// Up to `turns` turns between good players who now and then play as a middling level does.
    pub fn game(&mut self, turns: usize) -> Result<ReviewedGame> {
        let (mut game, mut changes) = (Game::new(Rules::default()), Vec::new());
        while game.outcome().is_none() && game.turns().len() < turns {
            let keeping = self.keeping(game.position())?;
            let turn = match Level::new(self.random.u8(4..=7)) {
                _ if game.turns().len() < 9 && self.random.u8(..12) > 0 => {
                    self.random.choice(keeping.clone())
                }
                Some(level) if game.turns().len() < 10 || self.random.u8(..3) == 0 => {
                    self.engine.choose(&game, level, self.random.u64(..), &Untimed)
                }
                _ => self
                    .engine
                    .search(&game, Limits::default().nodes(1000), &Untimed)
                    .map(|it| it.turn),
            };
            let turn = turn.context("no turn in an unfinished game")?;
            changes.extend((!keeping.contains(&turn)).then_some(game.turns().len()));
            game.try_play(turn)?;
        }
        Ok(ReviewedGame { game, changes })
    }

    /// Positions in which the turn matters, from games in which each turn keeps the result.
    pub fn choices(&mut self, count: usize) -> Result<Vec<Case>> {
        let (mut cases, start) = (Vec::new(), Position::new(Rules::default()));
        while cases.len() < count {
            let mut position = start;
            for _ in 0..self.random.usize(12..60) {
                let keeping = self.keeping(&position)?;
                let Some(turn) = self.random.choice(keeping.clone()) else { break };
                if keeping.len() < position.legal_turns().len() && self.random.u8(..APART) == 0 {
                    let (game, result) = (Game::from_position(position), self.result(&position)?);
                    cases.push(Case { game, result, keeping });
                }
                position = position.play_unchecked(turn);
            }
        }
        cases.truncate(count);
        Ok(cases)
    }

    /// The positions after a good and after a bad turn of such choices.
    pub fn verdicts(&mut self, count: usize) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for Case { game, keeping, .. } in self.choices(count / 2)? {
            let mut bad = game.position().legal_turns();
            bad.retain(|turn| !keeping.contains(turn));
            for turn in [self.random.choice(keeping), self.random.choice(bad)].into_iter().flatten()
            {
                let game = Game::from_position(game.position().play_unchecked(turn));
                let result = self.result(game.position())?;
                cases.extend(game.outcome().is_none().then_some(Case {
                    game,
                    result,
                    keeping: vec![],
                }));
            }
        }
        Ok(cases)
    }

    fn keeping(&self, position: &Position) -> Result<Vec<Turn>> {
        let (result, mut keeping) = (self.result(position)?, Vec::new());
        for turn in position.legal_turns() {
            keeping
                .extend((self.result(&position.play_unchecked(turn))? == -result).then_some(turn));
        }
        Ok(keeping)
    }

    /// As in the outside data, the result is that without a draw limit.
    fn result(&self, position: &Position) -> Result<i32> {
        Ok(if position.outcome().is_some() { -1 } else { self.tables.value(position)?.sign() })
    }
}
