//! A game being played, and all that is kept between runs. Nothing here draws.
#![allow(clippy::question_mark, reason = "it fires inside nanoserde's derived readers")]

pub mod clock;
pub mod entry;
pub mod exercise;
pub mod games;
pub mod history;
mod json_guard;
pub mod lessons;
pub mod progress;
pub mod replay;
mod saved_game;
pub mod session;
pub mod settings;
pub mod store;

use crate::rules::{IllegalTurn, Outcome, Point, Side, Turn};

/// Something that has just happened. Sound, speech and saving follow from these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// A man was placed, slid or flown. The turn holds no captures.
    Moved(Side, Turn),
    Mill,
    Captured(Side, Point),
    Refused(Refusal),
    /// This many seconds are left.
    LowTime(u32),
    Ended(Outcome),
    /// A lesson or puzzle was finished.
    Solved,
}

/// Why a tap did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalTurn),
    /// The tapped man has nowhere to go.
    Stuck,
    /// An empty point was tapped before a man was chosen.
    NoManChosen,
    NotYourTurn,
    /// The turn is legal, but not what the lesson or puzzle asks for.
    NotTheAnswer,
}
