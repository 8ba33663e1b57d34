//! What the analysis board can be asked to do, by its own tools and by its sheets.

use crate::game::state::GameId;
use crate::rules::{Position, Turn};
use crate::study::analysis::openings::EXACT_TURNS;
use crate::study::analysis::tree::NodeId;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Branches,
    Menu,
    SetUp,
    Openings,
    Copy,
    Deselect,
    Play(Turn),
    Show(NodeId),
    Promote,
    Cut,
    Uncut,
    /// Begins another analysis.
    Start(Position),
    /// Begins another analysis, with these first turns of the standard game.
    StartOpening([Option<Turn>; EXACT_TURNS]),
    Load(GameId),
}
