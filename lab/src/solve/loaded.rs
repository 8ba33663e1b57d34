//! The few tables of a folder that are in memory at a time.

use anyhow::Result;
use merels::engine::lab::{Stage, Value};
use merels::rules::{Position, Rules, Turn};

use super::folder::Folder;
use super::retrograde::solve_into;
use super::solver::{Count, Solver};
use super::table::Table;

pub struct LoadedTables {
    folder: Folder,
    tables: Vec<Table>,
}

impl LoadedTables {
    pub fn new(folder: Folder) -> LoadedTables {
        LoadedTables { folder, tables: Vec::new() }
    }

    /// Solves `stages` in a scratch folder, and holds them all.
    pub fn solve(solver: Solver, stages: &[Stage]) -> Result<LoadedTables> {
        let scratch = tempfile::tempdir()?;
        let folder = Folder::new(&scratch, solver);
        solve_into(&folder, stages, |_| {})?;
        let tables = stages.iter().map(|&stage| folder.read(stage)).collect::<Result<_>>()?;
        Ok(LoadedTables { folder, tables })
    }

    /// Every ending of at most `weaker` men against at most `stronger`. Its values count the turns
    /// to the end of the game.
    pub fn endings(weaker: u8, stronger: u8) -> Result<LoadedTables> {
        let mut stages = Stage::all(stronger);
        stages.retain(|stage| stage.in_hand() == 0 && stage.men[0].min(stage.men[1]) <= weaker);
        LoadedTables::solve(
            Solver { count: Count::ToEnd, ..Solver::new(Rules::default()) },
            &stages,
        )
    }

    pub fn solver(&self) -> &Solver {
        &self.folder.solver
    }

    /// Holds just what play needs until the next placement or capture after `stage`, and that turn.
    pub fn load_around(&mut self, stage: Stage) -> Result<()> {
        let next = self.solver().after_step(stage);
        let mut stages = vec![Some(stage), Some(next), self.solver().after_capture(stage)];
        stages.extend((stage.in_hand() == 0).then(|| self.solver().after_capture(next)));
        self.tables.retain(|table| stages.contains(&Some(table.stage)));
        for stage in stages.into_iter().flatten() {
            if self.tables.iter().all(|table| table.stage != stage) {
                self.tables.push(self.folder.read(stage)?);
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
        self.table(Stage::of(position)).value(&self.solver().index, position)
    }

    #[inline]
    pub fn table(&self, stage: Stage) -> &Table {
        self.tables.iter().find(|table| table.stage == stage).expect("the caller loads the tables")
    }

    /// What `position` is worth to its mover if he plays `turn`.
    pub fn value_of_turn(&self, position: &Position, turn: Turn) -> Value {
        self.value(&position.play_unchecked(turn)).before(turn)
    }
}
