//! Turns, positions, rules and games as text. `docs/notation.md` describes the forms.

mod encoding;
mod error;
mod game_record;
mod link;
mod notation;
mod prose;
mod reader;
mod replay;
mod rules_text;
mod scan;
mod tags;
mod words;

pub use error::RecordError;
pub use game_record::{MAX_RECORD_BYTES, Record};
pub use notation::NotationError;
pub(crate) use notation::{read_turns, rows, sorted_turns, turns_text};
