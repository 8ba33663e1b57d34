//! Why a record or a link is refused.

use std::fmt;

use super::NotationError;
use super::names::variant_names;
use crate::rules::{IllegalTurn, Side, Variant};

/// The length of the longest input that is read.
pub const MAX_RECORD_BYTES: usize = 1_000_000;

/// Why a record or a link is refused. Lines count from 1, and quoted text is cut to fit a message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// The input is longer than [`MAX_RECORD_BYTES`].
    TooLarge,
    /// The input is not text, or is UTF-32, or is UTF-16 without a byte order mark.
    NotText,
    /// The input holds no turn.
    NoTurns,
    /// A word is not a turn, a move number or a result.
    #[non_exhaustive]
    Unreadable {
        /// Where the word stands.
        line: usize,
        /// The word.
        word: String,
    },
    /// A comment, variation or tag is never closed.
    #[non_exhaustive]
    Unclosed {
        /// Where it opens.
        line: usize,
        /// The bracket that opens it.
        bracket: char,
    },
    /// A turn breaks the rules.
    #[non_exhaustive]
    IllegalTurn {
        /// The number of the move.
        number: usize,
        /// Whose turn it is.
        side: Side,
        /// The turn as it is written.
        text: String,
        /// The rule that it breaks.
        reason: IllegalTurn,
    },
    /// A move number does not fit the turns before it, so one is probably missing or doubled.
    #[non_exhaustive]
    Misnumbered {
        /// Where the number stands.
        line: usize,
        /// The number.
        number: usize,
    },
    /// More turns follow the end of the game.
    #[non_exhaustive]
    SecondGame {
        /// Where they start.
        line: usize,
    },
    /// The record names a variant or a house rule that this version does not play.
    UnknownRules(String),
    /// The start position is malformed or impossible.
    StartPosition(NotationError),
    /// The stated result contradicts the board, or another statement of it.
    WrongResult,
    /// The text holds no link to a game.
    NotALink,
    /// The link was cut short or changed.
    DamagedLink,
    /// The link was made by a newer version.
    NewerLink,
    /// The record names no variant. It fits these, which give it different results.
    AmbiguousVariant(Vec<Variant>),
    /// The start position is in the middle of a turn, and its capture does not follow.
    CaptureOwed,
}

impl RecordError {
    pub(super) fn unreadable(line: usize, word: &str) -> RecordError {
        RecordError::Unreadable { line, word: excerpt(word) }
    }
}

/// The start of `text`, fit to be shown in a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let printable = |letter: char| if letter.is_control() { '\u{FFFD}' } else { letter };
    let mut start: String = text.chars().take(LONGEST).map(printable).collect();
    start.extend(text.chars().nth(LONGEST).map(|_| '…'));
    start
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "a record may not exceed {MAX_RECORD_BYTES} bytes"),
            Self::NotText => f.write_str("this is not text; save the record as plain text in UTF-8"),
            Self::NoTurns => f.write_str("there are no turns to read"),
            Self::Unreadable { line, word } => {
                write!(f, "line {line}: \"{word}\" is not a turn such as d6, d6-d5 or d6-d5xb4")
            }
            Self::Unclosed { line, bracket } => {
                write!(f, "line {line}: \"{bracket}\" is never closed")
            }
            Self::IllegalTurn { number, side, text, reason } => {
                write!(f, "move {number}, {side:?}: {text} is illegal: {reason}")
            }
            Self::Misnumbered { line, number } => write!(
                f,
                "line {line}: move number {number} does not fit the turns before it; \
                 one may be missing or doubled"
            ),
            Self::SecondGame { line } => {
                write!(f, "line {line}: a second game starts; open one game at a time")
            }
            Self::UnknownRules(text) => write!(f, "the rules \"{text}\" are not known"),
            Self::StartPosition(error) => write!(f, "the start position is refused: {error}"),
            Self::WrongResult => {
                f.write_str("the stated result contradicts the rest of the record")
            }
            Self::NotALink => f.write_str("this is not a link to a game"),
            Self::DamagedLink => f.write_str("the link is cut short or damaged"),
            Self::NewerLink => f.write_str("the link needs a newer version of Merels"),
            Self::AmbiguousVariant(variants) => write!(
                f,
                "the turns fit several variants, with different results: {}; \
                 name one in a tag such as [Variant \"{}\"]",
                variant_names(variants),
                variant_names(&variants[..variants.len().min(1)]),
            ),
            Self::CaptureOwed => f.write_str(
                "the position is in the middle of a turn; add the capture that it owes, such as xd6",
            ),
        }
    }
}

impl std::error::Error for RecordError {}
