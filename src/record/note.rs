//! What the reader had to decide, and the user should hear of.

use std::fmt;

use super::error::excerpt;
use super::names::variant_names;
use crate::rules::{Point, Variant};

/// Something that the reader inferred or left out. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The record names no variant that we know, and this one fits it.
    #[non_exhaustive]
    Inferred {
        /// The variant that was taken.
        variant: Variant,
        /// Those that fit as well, with the same result.
        others: Vec<Variant>,
    },
    /// Words that speak of a result or a turn were taken for talk.
    #[non_exhaustive]
    Skipped {
        /// Where they stand.
        line: usize,
        /// The words.
        text: String,
    },
    /// What may be a comment was played.
    #[non_exhaustive]
    Played {
        /// Where it stands.
        line: usize,
        /// The turns.
        text: String,
    },
    /// The start owed a capture, so the game starts after the one on this point.
    StartsAfterCapture(Point),
    /// A log stops before the capture of this last turn, which is left out.
    HalfTurn(String),
    /// The start bars points, which none of our variants does. They count as empty.
    BarredPoints,
    /// The input has bytes that are not UTF-8, each of which was read as U+FFFD.
    #[non_exhaustive]
    NotUtf8 {
        /// The first line of the game that has any.
        line: usize,
    },
}

impl Note {
    pub(super) fn skipped(line: usize, text: &str) -> Note {
        Note::Skipped { line, text: excerpt(text.trim()) }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Inferred { variant, others } => {
                write!(f, "the variant was inferred: {}", variant_names(&[*variant]))?;
                match others[..] {
                    [] => Ok(()),
                    _ => write!(f, " (it also fits {})", variant_names(others)),
                }
            }
            Self::Skipped { line, text } => {
                write!(f, "line {line}: \"{text}\" was skipped as a remark")
            }
            Self::Played { line, text } => {
                write!(f, "line {line}: \"{text}\" was played; if it is a comment, put it in {{ }}")
            }
            Self::StartsAfterCapture(point) => {
                write!(f, "the position owes a capture, so the game starts after x{point}")
            }
            Self::HalfTurn(text) => {
                write!(f, "the last turn, {text}, still owes a capture and was left out")
            }
            Self::BarredPoints => f.write_str("the position's barred points were read as empty"),
            Self::NotUtf8 { line } => write!(
                f,
                "line {line}: the text is not UTF-8, so some characters were lost; \
                 save the file as UTF-8"
            ),
        }
    }
}
