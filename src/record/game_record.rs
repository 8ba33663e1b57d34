//! A game with its tags, and its written form.

use std::fmt;

use super::collection::Batches;
use super::{NotationError, Reading, RecordError, link, tags};
use crate::rules::{Game, Side};

/// The length of the longest input that is read.
pub const MAX_RECORD_BYTES: usize = 1_000_000;

/// A game, and tags such as its players' names. [`Display`](fmt::Display) writes it as text.
///
/// ```
/// # use merels::record::Record;
/// let mut record = Record::read(b"1. D6 F4 {the crossings} 2. B4!? 0-1")?;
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

    /// Reads a record as this or another program writes it, or as people type it, or a link.
    ///
    /// A position alone gives a game without turns. A text with several games is refused with
    /// [`RecordError::SecondGame`]. [`Record::read_all`] reads those, and also tells what was
    /// inferred or skipped.
    pub fn read(bytes: &[u8]) -> Result<Record, RecordError> {
        let mut games = Batches::new(bytes)?.flatten();
        let record = games.next().ok_or(RecordError::NoTurns)?.read(None).record?;
        games.next().map_or(Ok(record), |second| Err(RecordError::SecondGame { line: second.line }))
    }

    /// Reads each game of a text, as the iterator reaches it. There is at least one item, and a
    /// game that is refused costs no other.
    ///
    /// ```
    /// # use merels::record::Record;
    /// let games: Vec<_> = Record::read_all(b"1. d6 d6 \n 1. a7 d1 2. b6 d2 3. c5xd1")?.collect();
    /// assert!(games[0].record.is_err() && games[1].record.is_ok());
    /// assert!(games[1].notes[0].to_string().contains("inferred: Twelve Men's Morris"));
    /// # Ok::<(), merels::record::RecordError>(())
    /// ```
    pub fn read_all(
        bytes: &[u8],
    ) -> Result<impl ExactSizeIterator<Item = Reading> + use<>, RecordError> {
        let games: Vec<_> = Batches::new(bytes)?.flatten().collect();
        Ok(games.into_iter().map(|game| game.read(None)))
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
