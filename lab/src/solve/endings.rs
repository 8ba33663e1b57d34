//! Endings of few men in memory, with the turns to the end of the game.

use std::collections::HashMap;

use anyhow::{Context, Result};
use fastrand::Rng;
use merels::engine::lab::{Stage, Value};
use merels::rules::{Position, Rules, Turn, Variant};

use super::folder::Folder;
use super::solve_into;
use super::solver::{Count, Solver};
use super::table::Table;

pub struct Endings {
    solver: Solver,
    tables: HashMap<Stage, Table>,
}

impl Endings {
    /// Solves every ending of at most `weaker` men against at most `stronger`.
    pub fn up_to(weaker: u8, stronger: u8) -> Result<Endings> {
        let solver = Solver { count: Count::ToEnd, ..Solver::new(Rules::default()) };
        let scratch = tempfile::tempdir()?;
        let (folder, mut stages) =
            (Folder::new(scratch.path(), Variant::Nine), Stage::all(stronger));
        stages.retain(|stage| stage.in_hand() == 0 && stage.men[0].min(stage.men[1]) <= weaker);
        solve_into(&folder, &solver, &stages, |_| {})?;
        let read = |stage| Ok((stage, folder.read(&solver.index, stage)?));
        let tables = stages.into_iter().map(read).collect::<Result<_>>()?;
        Ok(Endings { solver, tables })
    }

    /// The turns to the end with best play, odd when the mover wins, or `None` for a draw.
    /// The position must be in a solved ending, or lost already.
    pub fn turns(&self, position: &Position) -> Option<u8> {
        self.value(position).turns()
    }

    /// The quickest win, or else a draw, or else the slowest loss.
    pub fn best_turn(&self, position: &Position) -> Option<Turn> {
        let merit =
            |turn: &Turn| self.value(&position.play_unchecked(*turn)).before_slide().merit();
        position.legal_turns().into_iter().max_by_key(merit)
    }

    /// A position with so many `men` anywhere, the mover's first.
    pub fn random_position(&self, men: [u8; 2], random: &mut Rng) -> Result<Position> {
        let position = self.solver.random_position(Stage { men, hands: [0, 0] }, random);
        position.with_context(|| format!("no position has {men:?} men"))
    }

    fn value(&self, position: &Position) -> Value {
        match position.outcome() {
            Some(_) => Value::LOST,
            None => self.tables[&Stage::of(position)].value(&self.solver.index, position),
        }
    }
}
