//! Builds a turn from taps and drags: the man, its destination, then each capture.

use macroquad::math::Vec2;

use super::motion::Place;
use crate::rules::{IllegalTurn, Point, PointSet, Position, Side, Turn};
use crate::ui::toolkit::events::PointerPhase;
use crate::ui::toolkit::gestures::Drag;

/// Why a tap or a drag gave no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryError {
    Illegal(IllegalTurn),
    /// The man has nowhere to go.
    Stuck,
    /// An empty point was tapped before a man was chosen.
    NoManChosen,
}

/// The handle by which a man is dragged from the hand.
#[derive(Clone, Copy, Hash)]
pub struct Hand;

/// A man that follows the pointer.
#[derive(Clone, Copy)]
pub struct Lifted {
    pub side: Side,
    pub from: Place,
    pub at: Vec2,
}

/// The turn so far, if the gesture has added to it. It may still owe a capture.
pub type Entered = Result<Option<Turn>, EntryError>;

/// In each method, `partial` is a turn that has begun in `position` and owes a capture.
#[derive(Default)]
pub struct TurnEntry {
    /// The man that is about to slide.
    pub selected: Option<Point>,
    pub lifted: Option<Lifted>,
}

/// The men of which the player must now remove one.
pub fn removable(position: &Position, partial: Option<Turn>) -> PointSet {
    position.removable(partial.unwrap_or(Turn::REMOVAL))
}

impl TurnEntry {
    /// The points to which the next tap may bring a man.
    pub fn targets(&self, position: &Position, partial: Option<Turn>) -> PointSet {
        match self.selected {
            _ if partial.is_some() => PointSet::EMPTY,
            Some(man) => position.destinations(man),
            None => position.placements(),
        }
    }

    pub fn tap(&mut self, position: &Position, partial: Option<Turn>, point: Point) -> Entered {
        let (mover, owner) = (position.side_to_move(), position.owner(point));
        if !removable(position, partial).is_empty() {
            let so_far = partial.unwrap_or(Turn::REMOVAL);
            position.check_capture(so_far, point).map_err(EntryError::Illegal)?;
            return Ok(Some(so_far.capturing(point)));
        }
        if owner == Some(mover) && position.may_slide() {
            if position.destinations(point).is_empty() {
                return Err(EntryError::Stuck);
            }
            self.selected = (self.selected != Some(point)).then_some(point);
            return Ok(None);
        }
        match self.selected {
            Some(from) => checked(position, Turn::slide(from, point)),
            None if position.in_hand(mover) > 0 => checked(position, Turn::place(point)),
            None if owner.is_some() => Err(EntryError::Illegal(IllegalTurn::NotOwnMan(point))),
            None => Err(EntryError::NoManChosen),
        }
    }

    pub fn drag(&mut self, position: &Position, partial: Option<Turn>, drag: &Drag) -> Entered {
        let (side, man) = (position.side_to_move(), drag.handle.get::<Point>());
        let from = match (man, position.in_hand(side)) {
            _ if !removable(position, partial).is_empty() => {
                Err(EntryError::Illegal(IllegalTurn::CaptureMissing))
            }
            (Some(man), _) if position.owner(man) != Some(side) => {
                Err(EntryError::Illegal(IllegalTurn::NotOwnMan(man)))
            }
            (Some(_), _) if !position.may_slide() => {
                Err(EntryError::Illegal(IllegalTurn::MustPlace))
            }
            (Some(man), _) if position.destinations(man).is_empty() => Err(EntryError::Stuck),
            (Some(man), _) => Ok(Place::Board(man)),
            (None, 0) => Err(EntryError::Illegal(IllegalTurn::HandEmpty)),
            (None, in_hand) => Ok(Place::Hand(in_hand - 1)),
        };
        if let Ok(from) = from {
            (self.selected, self.lifted) = (man, Some(Lifted { side, from, at: drag.at }));
        }
        if drag.phase != PointerPhase::Up {
            return Ok(None);
        }
        // If the man cannot be dragged, the reason is given only when the player lets go.
        from?;
        match drag.over.as_ref().and_then(|over| over.get::<Point>()).filter(|&to| Some(to) != man)
        {
            Some(to) => checked(position, man.map_or(Turn::place(to), |man| Turn::slide(man, to))),
            None => Ok(None),
        }
    }
}

fn checked(position: &Position, step: Turn) -> Entered {
    position.check_so_far(step).map(|()| Some(step)).map_err(EntryError::Illegal)
}
