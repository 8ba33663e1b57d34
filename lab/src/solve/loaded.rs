//! The few tables of a folder that are in memory at a time.

use anyhow::Result;
use merels::engine::lab::{Stage, Value};
use merels::rules::{Position, Turn};

use super::folder::Folder;
use super::solver::Solver;
use super::table::Table;

pub struct LoadedTables<'a> {
    pub solver: &'a Solver,
    folder: &'a Folder,
    tables: Vec<Table>,
}

impl<'a> LoadedTables<'a> {
    pub fn new(solver: &'a Solver, folder: &'a Folder) -> LoadedTables<'a> {
        LoadedTables { solver, folder, tables: Vec::new() }
    }

    /// Holds just what play needs until the next placement or capture after `stage`, and that turn.
    pub fn load_around(&mut self, stage: Stage) -> Result<()> {
        let next = self.solver.after_step(stage);
        let mut stages = vec![Some(stage), Some(next), self.solver.after_capture(stage)];
        stages.extend((stage.in_hand() == 0).then(|| self.solver.after_capture(next)));
        self.tables.retain(|table| stages.contains(&Some(table.stage)));
        for stage in stages.into_iter().flatten() {
            if self.tables.iter().all(|table| table.stage != stage) {
                self.tables.push(self.folder.read(&self.solver.index, stage)?);
            }
        }
        Ok(())
    }

    /// The value of a position that the loaded tables have, or that is lost already.
    #[inline]
    pub fn value(&self, position: &Position) -> Value {
        if position.outcome().is_some() {
            return Value::LOST;
        }
        let stage = Stage::of(position);
        let table = self.tables.iter().find(|table| table.stage == stage);
        table.expect("the caller loads the tables").value(&self.solver.index, position)
    }

    /// What `position` is worth to its mover if he plays `turn`.
    pub fn value_of_turn(&self, position: &Position, turn: Turn) -> Value {
        self.value(&position.play_unchecked(turn)).before(turn)
    }
}
