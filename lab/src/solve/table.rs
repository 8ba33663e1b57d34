//! One table in memory.

use anyhow::{Context, Result};
use memmap2::MmapMut;
use merels::engine::lab::{Index, Stage, Value};
use merels::rules::Position;

pub struct Table {
    pub stage: Stage,
    pub row_bytes: usize,
    pub bytes: MmapMut,
}

impl Table {
    /// A table of zeros.
    pub fn new(index: &Index, stage: Stage) -> Result<Table> {
        let size = stage.bytes(index);
        let bytes = MmapMut::map_anon(size)
            .with_context(|| format!("cannot get {} MB of memory", size / 1_000_000))?;
        // Tables are read at random, which is much quicker in large pages where there are any.
        #[cfg(target_os = "linux")]
        let _ = bytes.advise(memmap2::Advice::HugePage);
        Ok(Table { stage, row_bytes: stage.row_bytes(index), bytes })
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u8] {
        &self.bytes[row * self.row_bytes..][..self.row_bytes]
    }

    /// The value of a position of this table's stage.
    #[inline]
    pub fn value(&self, index: &Index, position: &Position) -> Value {
        let (offset, column) = self.stage.locate(index, position);
        self.stage.value(self.bytes[offset], column)
    }
}
