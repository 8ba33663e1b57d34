//! What can be pressed at the table during a game.

use crate::game::command::Command;
use crate::rules::Side;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// A command from the side at the screen.
    Give(Command),
    Hint,
    Deselect,
    Review,
    Rematch,
    SendLink,
    Copy,
    SeatClock(Side),
}
