//! What a command or the clock has just done. Sound, speech and animation follow from these.

use crate::rules::{Outcome, Point, Position, Side, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A man was placed, slid or flown. The turn holds no captures.
    Moved(Side, Turn),
    Mill {
        /// Whether the player has yet to choose the man to remove.
        owes_capture: bool,
    },
    Captured(Side, Point),
    TookBack(Turn),
    /// This many seconds are left.
    LowTime(u32),
    /// This side will not take a draw.
    DrawDeclined(Side),
    Ended(Outcome),
}

/// What `turn` does in `position`, beyond the part of it that had `begun`.
pub fn events_of_turn(position: &Position, begun: Option<Turn>, turn: Turn) -> Vec<Event> {
    let mover = position.side_to_move();
    let mut events = Vec::new();
    if begun.is_none() {
        let owes_capture = !position.removable(turn).is_empty();
        events.extend(turn.to().map(|_| Event::Moved(mover, turn.step())));
        events.extend(position.closes_mill(turn).then_some(Event::Mill { owes_capture }));
    }
    let victims = turn.captures() - begun.map(Turn::captures).unwrap_or_default();
    events.extend(victims.iter().map(|victim| Event::Captured(mover, victim)));
    events
}
