//! What a command or the clock has just done. Sound, speech and animation follow from these.

use super::friend::seat_state::Greeting;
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
    PhaseBegan(Phase),
    TookBack(Turn),
    /// This many seconds are left.
    LowTime(u32),
    /// This side will not take a draw.
    DrawDeclined(Side),
    Ended(Outcome),
    Friend(FriendEvent),
}

/// What a friend has done, off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FriendEvent {
    Joined,
    /// The host has given the seat to someone who accepted sooner.
    SeatTaken,
    Asked,
    Declined,
    Greeted(Greeting),
    Rematch,
    RematchDeclined,
    /// A turn that was made in time has undone a claim.
    ClaimUndone,
    Removed,
}

/// A stage of the game in which men move in a new way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The last man has been placed.
    Sliding,
    Flying(Side),
}

/// Returns the phase that begins with the whole turn from `before` to `after`, if any.
pub fn phase_begun(before: &Position, after: &Position) -> Option<Phase> {
    let all_placed =
        |position: &Position| Side::BOTH.iter().all(|&side| position.in_hand(side) == 0);
    let flier = Side::BOTH.into_iter().find(|&side| after.flies(side) && !before.flies(side));
    let slides = (all_placed(after) && !all_placed(before)).then_some(Phase::Sliding);
    flier.map(Phase::Flying).or(slides).filter(|_| after.outcome().is_none())
}

/// Returns the events of `turn` in `position`, except those of the part that had `begun` earlier.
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
    let after = position.try_play(turn).ok();
    events.extend(after.and_then(|after| phase_begun(position, &after)).map(Event::PhaseBegan));
    events
}
