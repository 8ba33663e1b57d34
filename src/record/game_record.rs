//! A game with its tags, and its written form.

use std::fmt;

use super::{MAX_RECORD_BYTES, NotationError, RecordError, link, tags};
use crate::rules::{Game, Side};

/// A game, and tags such as its players' names. [`Display`](fmt::Display) writes it as text.
///
/// ```
/// # use merels::record::Record;
/// let mut record = Record::read(b"1. d6 f4 2. b4!? 0-1")?;
/// assert_eq!(record.game.turns().len(), 3);
/// assert_eq!(Record::from_link(&record.to_link())?, record);
/// record.set_tag("White", "Guest")?;
/// assert_eq!(Record::read(record.to_string().as_bytes())?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The game. The tags for rules, start position and result are written from it.
    pub game: Game,
    pub(super) tags: Vec<(String, String)>,
}

impl Record {
    /// A record of `game`, with no tags.
    pub fn new(game: Game) -> Record {
        Record { game, tags: Vec::new() }
    }

    /// The game, without tags, in letters and digits, to follow the `#` of a web address.
    pub fn to_link(&self) -> String {
        link::write(&self.game)
    }

    /// Reads what [`Record::to_link`] wrote: alone, after a `#`, or in a whole address.
    pub fn from_link(text: &str) -> Result<Record, RecordError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        link::read(link::find(text).ok_or(RecordError::NotALink)?).map(Record::new)
    }

    /// The value of the tag `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// Sets a tag. Control characters in `value` become spaces.
    ///
    /// A name is an ASCII letter, then letters, digits and `_`. The tags that describe the game
    /// itself, such as `Variant` and `Result`, are refused.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), NotationError> {
        if name.is_empty() || tags::name_length(name) < name.len() || tags::is_derived(name) {
            return Err(NotationError::TagName(name.into()));
        }
        let value = tags::on_one_line(value);
        match self.tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.tags.push((name.into(), value)),
        }
        Ok(())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            tags::write(f, name, value)?;
        }
        tags::write_derived(f, &self.game)?;
        let black_starts = self.game.positions()[0].side_to_move() == Side::Black;
        for (index, turn) in self.game.turns().iter().enumerate() {
            let half_moves = index + usize::from(black_starts);
            match (index, half_moves % 2) {
                (_, 0) => write!(f, "\n{}. {turn}", half_moves / 2 + 1)?,
                (0, _) => write!(f, "\n1... {turn}")?,
                _ => write!(f, " {turn}")?,
            }
        }
        writeln!(f, "\n{}", tags::result_text(self.game.outcome()))
    }
}
