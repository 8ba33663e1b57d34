//! One player's turn.

use super::{Point, PointSet};

/// A placement, slide or flight, with the men that it removes from the board.
///
/// A turn is only a description: [`Position::check`](super::Position::check) says whether it is
/// legal.
///
/// ```
/// # use merels::rules::Turn;
/// let turn = Turn::slide("d6".parse()?, "d5".parse()?).capturing("b4".parse()?);
/// assert_eq!(turn, "d6-d5xb4".parse()?);
/// assert_eq!(turn.step().to_string(), "d6-d5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turn {
    pub(super) from: PointSet,
    pub(super) to: PointSet,
    pub(super) captures: PointSet,
}

impl Turn {
    /// A turn in which no man moves. With a capture added, it is Dooz's answer to a full board.
    pub const REMOVAL: Turn =
        Turn { from: PointSet::EMPTY, to: PointSet::EMPTY, captures: PointSet::EMPTY };

    /// Puts a man from the hand on `to`.
    #[inline]
    pub fn place(to: Point) -> Turn {
        Turn { to: to.into(), ..Turn::REMOVAL }
    }

    /// Slides or flies the man on `from` to `to`.
    #[inline]
    pub fn slide(from: Point, to: Point) -> Turn {
        Turn { from: from.into(), ..Turn::place(to) }
    }

    /// This turn, also removing the man on `victim`.
    #[inline]
    #[must_use]
    pub fn capturing(self, victim: Point) -> Turn {
        Turn { captures: self.captures | victim, ..self }
    }

    /// This turn without its captures.
    #[inline]
    #[must_use]
    pub fn step(self) -> Turn {
        Turn { captures: PointSet::EMPTY, ..self }
    }

    /// Where the man comes from, unless he comes from the hand.
    #[inline]
    pub fn from(self) -> Option<Point> {
        self.from.iter().next()
    }

    /// Where the man goes, unless the turn is a bare removal.
    #[inline]
    pub fn to(self) -> Option<Point> {
        self.to.iter().next()
    }

    /// The enemy men removed from the board.
    #[inline]
    pub fn captures(self) -> PointSet {
        self.captures
    }

    /// Whether a man comes from the hand.
    #[inline]
    pub fn is_placement(self) -> bool {
        self.from.is_empty() && !self.to.is_empty()
    }

    /// Whether the turn neither places nor captures, and so counts towards the draw limit.
    #[inline]
    pub fn is_quiet(self) -> bool {
        !self.from.is_empty() && self.captures.is_empty()
    }
}
