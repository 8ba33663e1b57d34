//! How a game ends.

use super::Side;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The loser has fewer than three men.
    TwoMen,
    /// The loser has no legal turn.
    Blocked,
    /// The winner made the first line, in Three Men's Morris.
    FirstLine,
    /// The loser resigned.
    Resignation,
    /// The loser's time ran out.
    Time,
    /// The same position stood for the third time.
    Repetition,
    /// Too many turns passed without a capture or a placement.
    MoveLimit,
    /// Every point is taken.
    FullBoard,
    /// The players agreed to a draw.
    Agreement,
}

/// The result of a game, with its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub cause: Cause,
}

impl Outcome {
    /// A win for `winner`.
    pub fn win(winner: Side, cause: Cause) -> Outcome {
        Outcome { winner: Some(winner), cause }
    }

    /// A draw.
    pub fn draw(cause: Cause) -> Outcome {
        Outcome { winner: None, cause }
    }
}
