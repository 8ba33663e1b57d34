//! What the analysis board can be asked to do, by its own tools and by its sheets.

use crate::rules::{Position, Turn};
use crate::study::analysis::tree::NodeId;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Notes,
    /// Also opens the notes.
    Comment,
    Menu,
    SetUp,
    Copy,
    Deselect,
    Play(Turn),
    Show(NodeId),
    Promote,
    Cut,
    Uncut,
    /// Begins another analysis.
    Start(Position),
}

/// What the player has written on a sheet.
#[derive(Clone)]
pub enum Writing {
    Name(String),
    /// The comment and the sign of the node on the board.
    Notes(String, String),
}
