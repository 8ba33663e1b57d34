//! Builds a turn from taps: the man, his destination, then each capture.

use super::{Refusal, Report};
use crate::rules::{IllegalTurn, Point, PointSet, Position, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TurnEntry {
    /// The man that is about to slide.
    pub selected: Option<Point>,
    /// A turn that has begun, and still owes a capture.
    pub partial: Option<Turn>,
}

/// What a player does with a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap(Point),
    /// A man was dragged to a point, from another or from the hand.
    Drop(Turn),
}

impl TurnEntry {
    /// The men of which the player must now remove one.
    pub fn removable(&self, position: &Position) -> PointSet {
        position.removable(self.so_far())
    }

    /// The points to which the next tap may bring a man.
    pub fn targets(&self, position: &Position) -> PointSet {
        match self.selected {
            _ if self.partial.is_some() => PointSet::EMPTY,
            Some(man) => position.destinations(man),
            None => position.placements(),
        }
    }

    /// Takes one gesture. Returns the turn once it is whole.
    pub fn enter(
        &mut self,
        position: &Position,
        gesture: Gesture,
        reports: &mut Vec<Report>,
    ) -> Option<Turn> {
        self.try_enter(position, gesture, reports).unwrap_or_else(|refusal| {
            reports.push(Report::Refused(refusal));
            None
        })
    }

    fn try_enter(
        &mut self,
        position: &Position,
        gesture: Gesture,
        reports: &mut Vec<Report>,
    ) -> Result<Option<Turn>, Refusal> {
        let capturing = !self.removable(position).is_empty();
        let turn = match gesture {
            Gesture::Tap(victim) if capturing => {
                position.check_capture(self.so_far(), victim).map_err(Refusal::Illegal)?;
                reports.push(Report::Captured(position.side_to_move(), victim));
                self.so_far().capturing(victim)
            }
            Gesture::Drop(_) if capturing => {
                return Err(Refusal::Illegal(IllegalTurn::CaptureMissing));
            }
            Gesture::Drop(step) => checked_step(position, step, reports)?,
            Gesture::Tap(point) => match self.step_to(position, point)? {
                Some(step) => checked_step(position, step, reports)?,
                None => return Ok(None),
            },
        };
        let whole = position.removable(turn).is_empty();
        *self = TurnEntry { selected: None, partial: (!whole).then_some(turn) };
        Ok(whole.then_some(turn))
    }

    /// The step that a tap on `point` asks for, or `None` if it only changes the selection.
    fn step_to(&mut self, position: &Position, point: Point) -> Result<Option<Turn>, Refusal> {
        let mover = position.side_to_move();
        let owner = position.owner(point);
        if owner == Some(mover) && position.may_slide() {
            if position.destinations(point).is_empty() {
                return Err(Refusal::Stuck);
            }
            self.selected = (self.selected != Some(point)).then_some(point);
            return Ok(None);
        }
        match self.selected {
            Some(from) => Ok(Some(Turn::slide(from, point))),
            None if position.in_hand(mover) > 0 => Ok(Some(Turn::place(point))),
            None if owner.is_some() => Err(Refusal::Illegal(IllegalTurn::NotOwnMan(point))),
            None => Err(Refusal::NoManChosen),
        }
    }

    fn so_far(&self) -> Turn {
        self.partial.unwrap_or(Turn::REMOVAL)
    }
}

fn checked_step(
    position: &Position,
    step: Turn,
    reports: &mut Vec<Report>,
) -> Result<Turn, Refusal> {
    position.check_so_far(step).map_err(Refusal::Illegal)?;
    report_turn(position, step, reports);
    Ok(step)
}

/// Reports all that `turn` does, as if it had been entered by taps.
pub fn report_turn(position: &Position, turn: Turn, reports: &mut Vec<Report>) {
    let mover = position.side_to_move();
    reports.extend(turn.to().map(|_| Report::Moved(mover, turn.step())));
    reports.extend(position.closes_mill(turn).then_some(Report::Mill));
    reports.extend(turn.captures().iter().map(|victim| Report::Captured(mover, victim)));
}
