//! The whole solution of the standard game, which the caller keeps in files.

use std::fmt;
use std::io::{self, Read, Seek, SeekFrom};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::index::Index;
use super::stage::Stage;
use super::value::Value;
use crate::rules::{Position, Rules, Variant};

trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

type Opener = dyn Fn(&str) -> io::Result<Box<dyn Source>> + Send + Sync + RefUnwindSafe;

/// The tables that `cargo xtask solve` writes, for [`Engine::use_tables`].
///
/// They stay in their files: a turn reads one byte for each legal turn.
///
/// ```no_run
/// use std::{fs::File, path::PathBuf};
/// use merels::engine::{Engine, FullTables};
///
/// let (mut engine, folder) = (Engine::new(), PathBuf::from("tables"));
/// match FullTables::open(move |name| File::open(folder.join(name))) {
///     Ok(tables) => engine.use_tables(Some(tables)),
///     Err(error) => eprintln!("Playing without tables: {error}"),
/// }
/// ```
///
/// [`Engine::use_tables`]: crate::engine::Engine::use_tables
#[derive(Clone)]
pub struct FullTables {
    open: Arc<Opener>,
    index: Arc<Index>,
}

/// Why a table cannot be used. Its text names the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableError {
    pub(crate) file: String,
    cause: String,
}

impl FullTables {
    /// Checks that every table is there, whole and of this game. `open` gives the file of a name.
    pub fn open<F: Read + Seek + 'static>(
        open: impl Fn(&str) -> io::Result<F> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Result<FullTables, TableError> {
        let rules = Rules::default();
        let tables = FullTables {
            open: Arc::new(move |name| Ok(Box::new(open(name)?))),
            index: Arc::new(Index::new(rules.board())),
        };
        for stage in Stage::all(rules.men()) {
            tables
                .with_file(stage, |file| check_file(file, Variant::Nine, stage, &tables.index))?;
        }
        Ok(tables)
    }

    /// The value of a position, whose stage must occur in the standard game.
    #[doc(hidden)]
    pub fn value(&self, position: &Position) -> Result<Value, TableError> {
        let stage = Stage::of(position);
        let (offset, column) = stage.locate(&self.index, position);
        self.with_file(stage, |file| {
            let mut byte = [0];
            file.seek(SeekFrom::Start((stage.header(Variant::Nine).len() + offset) as u64))?;
            file.read_exact(&mut byte)?;
            Ok(stage.value(byte[0], column))
        })
    }

    /// No file stays open, since some systems allow fewer than there are tables.
    fn with_file<T>(
        &self,
        stage: Stage,
        read: impl FnOnce(&mut Box<dyn Source>) -> io::Result<T>,
    ) -> Result<T, TableError> {
        let file = stage.file_name();
        (self.open)(&file).and_then(|mut source| read(&mut source)).map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::NotFound => "is missing".into(),
                io::ErrorKind::UnexpectedEof => "is cut short".into(),
                _ => format!("cannot be used: {error}"),
            };
            TableError { file, cause }
        })
    }
}

/// Checks that `file` is the whole table of `stage`, and leaves it at the first row.
pub fn check_file(
    file: &mut (impl Read + Seek),
    variant: Variant,
    stage: Stage,
    index: &Index,
) -> io::Result<()> {
    let expected = stage.header(variant);
    let length = file.seek(SeekFrom::End(0))?;
    let mut header = Vec::new();
    file.rewind()?;
    file.take(expected.len() as u64).read_to_end(&mut header)?;
    if !expected.as_bytes().starts_with(&header) {
        return Err(io::Error::other(format!("it does not start with \"{}\"", expected.trim())));
    }
    match length.checked_sub((expected.len() + stage.bytes(index)) as u64) {
        None => Err(io::ErrorKind::UnexpectedEof.into()),
        Some(0) => Ok(()),
        Some(_) => Err(io::Error::other("it is too long")),
    }
}

impl fmt::Debug for FullTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FullTables").finish_non_exhaustive()
    }
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the table {} {}", self.file, self.cause)
    }
}

impl std::error::Error for TableError {}
