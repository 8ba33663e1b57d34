//! Positions that are put together by hand, and their validation.

use std::fmt;

use super::{Point, PointSet, Position, Rules, Side};

/// An unchecked description of a position. Arrays hold White's value first.
///
/// ```
/// # use merels::rules::{Point, Position, Rules, SetupError, Side};
/// let mut setup = Position::new(Rules::default()).setup();
/// setup.men[Side::White as usize] |= "d6".parse::<Point>()?;
/// assert_eq!(setup.validate(), Err(SetupError::TooManyMen(Side::White)));
/// setup.hands = [8, 9];
/// assert_eq!(setup.validate()?.men_left(Side::White), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The rules in force.
    pub rules: Rules,
    /// Where the men stand.
    pub men: [PointSet; 2],
    /// How many men are yet to be placed.
    pub hands: [u8; 2],
    /// Whose turn it is.
    pub side_to_move: Side,
    /// See [`Position::barred`].
    pub barred: [Option<(Point, Point)>; 2],
}

/// Why a [`Setup`] is no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// This board has no such point.
    OffBoard(Point),
    /// Both sides have a man on the point.
    SharedPoint(Point),
    /// The side has more men than the game gives it.
    TooManyMen(Side),
    /// The side that has just moved had already lost.
    AlreadyLost(Side),
    /// A slide is barred, but these rules bar none.
    BarWithoutRule,
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard(point) => write!(f, "this board has no point {point}"),
            Self::SharedPoint(point) => write!(f, "two men stand on {point}"),
            Self::TooManyMen(side) => write!(f, "{side:?} has more men than the game allows"),
            Self::AlreadyLost(side) => write!(f, "{side:?} had lost before its last turn"),
            Self::BarWithoutRule => write!(f, "only Morabaraba bars a slide"),
        }
    }
}

impl std::error::Error for SetupError {}

impl Setup {
    /// The position, if it can stand in a game.
    pub fn validate(self) -> Result<Position, SetupError> {
        let [white, black] = self.men;
        let board = self.rules.board();
        let bars = self.barred.into_iter().flatten();
        let named = bars.fold(white | black, |named, (from, to)| named | from | to);
        if let Some(point) = (named - board.points()).iter().next() {
            return Err(SetupError::OffBoard(point));
        }
        if let Some(point) = (white & black).iter().next() {
            return Err(SetupError::SharedPoint(point));
        }
        let total = |side| self.men[side as usize].len() + usize::from(self.hands[side as usize]);
        if let Some(side) = Side::BOTH.into_iter().find(|&s| total(s) > self.rules.men().into()) {
            return Err(SetupError::TooManyMen(side));
        }
        let (mover, waiter) = (self.side_to_move, !self.side_to_move);
        let mover_has_line = !board.in_mills(self.men[mover as usize]).is_empty();
        if total(waiter) < 3 || self.rules.first_line_wins && mover_has_line {
            return Err(SetupError::AlreadyLost(waiter));
        }
        if !self.rules.bars_shuttling && self.barred != [None; 2] {
            return Err(SetupError::BarWithoutRule);
        }
        Ok(self.assume_valid())
    }

    #[inline]
    pub(crate) fn assume_valid(self) -> Position {
        let order = [self.side_to_move as usize, !self.side_to_move as usize];
        Position {
            men: order.map(|side| self.men[side]),
            hands: order.map(|side| self.hands[side]),
            side: self.side_to_move,
            barred: order.map(|side| self.barred[side]),
            rules: self.rules,
        }
    }
}

impl Position {
    /// This position in a form that can be edited.
    #[inline]
    pub fn setup(&self) -> Setup {
        Setup {
            rules: self.rules,
            men: Side::BOTH.map(|side| self.men(side)),
            hands: Side::BOTH.map(|side| self.in_hand(side)),
            side_to_move: self.side,
            barred: Side::BOTH.map(|side| self.barred(side)),
        }
    }
}
