//! Boards, rule options, positions, legal turns and outcomes.
//!
//! Nothing here knows of time, I/O or pixels. [`crate::record`] has the text forms.

mod board;
mod game;
mod legality;
mod options;
mod outcome;
mod point;
mod position;
mod setup;
mod side;
mod symmetry;
mod turn;
mod turns;

pub use board::Board;
pub use game::Game;
pub use legality::IllegalTurn;
pub use options::{MillCapture, Rules, Variant};
pub use outcome::{Cause, Outcome};
pub use point::{Point, PointSet};
pub use position::Position;
pub use setup::{Setup, SetupError};
pub use side::Side;
pub use symmetry::Symmetry;
pub use turn::Turn;
