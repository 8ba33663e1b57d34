//! Why a turn is illegal.

use std::fmt;

use super::{Point, Position, Turn};

/// The reason for which a turn is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalTurn {
    /// The game has ended.
    GameOver,
    /// This board has no such point.
    OffBoard(Point),
    /// A man already stands on the destination.
    Occupied(Point),
    /// The mover has no man left to place.
    HandEmpty,
    /// The mover must place all his men before he slides one.
    MustPlace,
    /// None of the mover's men stands on the origin.
    NotOwnMan(Point),
    /// No line joins the two points directly, and the mover may not fly.
    NotAdjacent,
    /// The first man may not take the centre, in Three Men's Morris.
    CentreFirst,
    /// A man may not go straight back to the mill that he left, in Morabaraba.
    Shuttle,
    /// The turn must remove a man, and does not.
    CaptureMissing,
    /// The turn removes a man without the right to.
    CaptureUnearned,
    /// No enemy man stands on the point.
    NotEnemyMan(Point),
    /// The man stands in a mill, which protects him.
    Protected(Point),
}

impl fmt::Display for IllegalTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => write!(f, "the game is already over"),
            Self::OffBoard(point) => write!(f, "this board has no point {point}"),
            Self::Occupied(point) => write!(f, "{point} is taken"),
            Self::HandEmpty => write!(f, "the player has no man left to place"),
            Self::MustPlace => write!(f, "the player still has men to place"),
            Self::NotOwnMan(point) => write!(f, "the player has no man on {point}"),
            Self::NotAdjacent => write!(f, "a man slides one step along a line"),
            Self::CentreFirst => write!(f, "the first man may not take the centre"),
            Self::Shuttle => write!(f, "a man may not go straight back to the mill that he left"),
            Self::CaptureMissing => write!(f, "the turn must remove a man"),
            Self::CaptureUnearned => write!(f, "no mill earns that capture"),
            Self::NotEnemyMan(point) => write!(f, "no enemy man stands on {point}"),
            Self::Protected(point) => write!(f, "the man on {point} is in a mill"),
        }
    }
}

impl std::error::Error for IllegalTurn {}

impl Position {
    /// The position after `turn`, or why the turn is illegal.
    pub fn try_play(&self, turn: Turn) -> Result<Position, IllegalTurn> {
        self.check(turn)?;
        Ok(self.play_unchecked(turn))
    }

    /// Whether `turn` is legal and whole.
    pub fn check(&self, turn: Turn) -> Result<(), IllegalTurn> {
        self.check_so_far(turn)?;
        if self.removable(turn).is_empty() { Ok(()) } else { Err(IllegalTurn::CaptureMissing) }
    }

    /// Whether `turn` is legal, but for captures that it may still owe.
    pub fn check_so_far(&self, turn: Turn) -> Result<(), IllegalTurn> {
        if self.outcome().is_some() {
            return Err(IllegalTurn::GameOver);
        }
        let named = turn.from | turn.to | turn.captures;
        if let Some(point) = (named - self.rules.board().points()).iter().next() {
            return Err(IllegalTurn::OffBoard(point));
        }
        self.check_step(turn)?;
        self.capture_order(turn).map(drop)
    }

    /// The captures of `turn` in an order in which they can be made one by one.
    /// The order matters, since the first capture may break the mill that protects the second.
    pub(crate) fn capture_order(&self, turn: Turn) -> Result<Vec<Point>, IllegalTurn> {
        let check_in_order = |victims: &[Point]| {
            victims.iter().try_fold(turn.step(), |so_far, &victim| {
                self.check_capture(so_far, victim).map(|()| so_far.capturing(victim))
            })
        };
        let mut victims: Vec<Point> = turn.captures.iter().collect();
        if let Err(reason) = check_in_order(&victims) {
            victims.reverse();
            check_in_order(&victims).map_err(|_| reason)?;
        }
        Ok(victims)
    }

    /// Whether the man on `victim` may be the next capture of the turn `so_far`.
    pub(crate) fn check_capture(&self, so_far: Turn, victim: Point) -> Result<(), IllegalTurn> {
        let removable = self.removable(so_far);
        if removable.contains(victim) {
            Ok(())
        } else if removable.is_empty() {
            Err(IllegalTurn::CaptureUnearned)
        } else if (self.men[1] - so_far.captures).contains(victim) {
            Err(IllegalTurn::Protected(victim))
        } else {
            Err(IllegalTurn::NotEnemyMan(victim))
        }
    }

    fn check_step(&self, turn: Turn) -> Result<(), IllegalTurn> {
        use IllegalTurn::*;
        let Some(to) = turn.to() else {
            return if self.must_open_full_board() { Ok(()) } else { Err(CaptureUnearned) };
        };
        match turn.from() {
            None if self.hands[0] == 0 => Err(HandEmpty),
            Some(_) if !self.may_slide() => Err(MustPlace),
            Some(from) if !self.men[0].contains(from) => Err(NotOwnMan(from)),
            _ if !self.empty_points().contains(to) => Err(Occupied(to)),
            None if !self.placements().contains(to) => Err(CentreFirst),
            Some(from) if !self.destinations(from).contains(to) => {
                let in_reach =
                    self.flies(self.side) || self.rules.board().neighbours(from).contains(to);
                Err(if in_reach { Shuttle } else { NotAdjacent })
            }
            _ => Ok(()),
        }
    }
}
