//! The folder that holds a solution's tables.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use merels::engine::FullTables;
use merels::engine::lab::{Stage, check_file};
use merels::rules::Rules;

use super::solver::Solver;
use super::table::Table;

/// Files pass through the system's cache in pieces of this size.
const PIECE: usize = 64 << 20;

pub struct Folder {
    pub path: PathBuf,
    pub solver: Solver,
}

impl Folder {
    pub fn new(path: impl AsRef<Path>, solver: Solver) -> Folder {
        Folder { path: path.as_ref().into(), solver }
    }

    /// A folder for the tables of the standard game.
    pub fn standard(path: impl AsRef<Path>) -> Folder {
        Folder::new(path, Solver::new(Rules::default()))
    }

    /// Whether the table is there, and whole.
    pub fn has(&self, stage: Stage) -> bool {
        self.open(stage).is_ok()
    }

    pub fn read(&self, stage: Stage) -> Result<Table> {
        let read = |table: &mut Table| -> Result<()> {
            let mut file = self.open(stage)?;
            for piece in table.bytes.chunks_mut(PIECE) {
                file.read_exact(piece)?;
                drop_from_cache(&file);
            }
            Ok(())
        };
        let mut table = Table::new(&self.solver.index, stage)?;
        read(&mut table).with_context(|| format!("cannot read {}", self.file(stage).display()))?;
        Ok(table)
    }

    /// Writes under another name first, so that a run that is stopped leaves no half table.
    pub fn write(&self, table: &Table) -> Result<()> {
        let (unfinished, path) = (self.path.join("unfinished"), self.file(table.stage));
        let write = || -> Result<()> {
            let mut file = File::create(&unfinished)?;
            file.write_all(table.stage.header(self.solver.rules.variant()).as_bytes())?;
            for piece in table.bytes.chunks(PIECE) {
                file.write_all(piece)?;
                file.sync_data()?;
                drop_from_cache(&file);
            }
            Ok(fs::rename(&unfinished, &path)?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    /// The file, with its header read.
    fn open(&self, stage: Stage) -> Result<File> {
        let mut file = File::open(self.file(stage))?;
        check_file(&mut file, self.solver.rules.variant(), stage, &self.solver.index)?;
        Ok(file)
    }

    fn file(&self, stage: Stage) -> PathBuf {
        self.path.join(stage.file_name())
    }
}

/// The standard game's tables as the engine reads them, a byte at a time.
pub fn open_tables(folder: &Path) -> Result<FullTables> {
    merels::adviser::open_tables(folder).with_context(|| format!("cannot use {}", folder.display()))
}

/// Drops a file from the system's cache, which counts as memory on some virtual machines.
pub fn drop_from_cache(_file: &File) {
    #[cfg(target_os = "linux")]
    let _ = rustix::fs::fadvise(_file, 0, None, rustix::fs::Advice::DontNeed);
}
