//! Turns, positions, rules and games as text. `docs/builders/notation.md` describes the forms.

mod annotations;
mod body;
mod characters;
mod collection;
mod error;
#[cfg(feature = "gui")]
mod full_link;
mod game_record;
mod inference;
mod link;
mod names;
mod notation;
mod note;
mod prose;
mod reader;
mod replay;
mod results;
mod rules_text;
mod sanmill;
mod scan;
mod semicolons;
mod settings;
mod start;
mod tags;
mod words;

#[cfg(feature = "gui")]
pub(crate) use annotations::{Annotations, comment_text};
#[cfg(feature = "gui")]
pub(crate) use collection::Batches;
pub use error::{MAX_RECORD_BYTES, RecordError};
#[cfg(feature = "gui")]
pub(crate) use full_link::{FullLink, NAME_TAG, OpensAs};
pub use game_record::Record;
pub use notation::NotationError;
pub(crate) use notation::{read_turns, rows, sorted_turns, turns_text};
pub use note::Note;
#[cfg(feature = "gui")]
pub(crate) use reader::GameText;
pub use reader::Reading;
