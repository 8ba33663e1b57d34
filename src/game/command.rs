//! What a side can ask of a game, and why it may be refused.

use super::clock::TimeControl;
use super::friend::seat_state::Greeting;
use crate::rules::{IllegalTurn, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    /// The turn so far. It may still owe captures, which later commands add to it.
    Play(Turn),
    Undo,
    Redo,
    /// Notes that the side has been shown a hint.
    TakeHint,
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Pause,
    Resume,
    SetTimeControl(TimeControl),

    // The remaining commands exist only in a game with a friend.
    AskTakeBack,
    AcceptTakeBack,
    DeclineTakeBack,
    /// Wins the game against a friend who has stayed away after their time ran out.
    Claim,
    OfferRematch,
    DeclineRematch,
    Greet(Greeting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalTurn),
    GameOver,
    /// No man has been played yet.
    NotBegun,
    NotYourTurn,
    Paused,
    /// Only a player at this screen may do it.
    NotLocal,
    /// The command would be unfair to a friend, or cannot reach them.
    NotWithFriend,
    /// There is no such turn, offer, pause or clock.
    NothingToDo,
}
