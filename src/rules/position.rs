//! A position, and what a turn does to it.

use super::{Cause, Outcome, Point, PointSet, Rules, Side, Turn};

/// The men on the board and in hand, the side to move, and the rules in force.
///
/// It has no history: the draws that need one are [`Game`](super::Game)'s.
///
/// ```
/// # use merels::rules::{Position, Rules, Side};
/// let start = Position::new(Rules::default());
/// assert_eq!(start.legal_turns().len(), 24);
/// let next = start.try_play("d6".parse()?)?;
/// assert_eq!((next.side_to_move(), next.in_hand(Side::White)), (Side::Black, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // Both pairs hold the mover first, so that hot code needs no indexing by side.
    pub(super) men: [PointSet; 2],
    pub(super) hands: [u8; 2],
    pub(super) side: Side,
    pub(super) barred: [Option<(Point, Point)>; 2],
    pub(super) rules: Rules,
}

impl Position {
    /// The empty board, with every man in hand.
    pub fn new(rules: Rules) -> Position {
        Position {
            men: [PointSet::EMPTY; 2],
            hands: [rules.men(); 2],
            side: rules.first,
            barred: [None; 2],
            rules,
        }
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whose turn it is.
    #[inline]
    pub fn side_to_move(&self) -> Side {
        self.side
    }

    /// Where the men of `side` stand.
    #[inline]
    pub fn men(&self, side: Side) -> PointSet {
        self.men[self.slot(side)]
    }

    /// How many men `side` has yet to place.
    #[inline]
    pub fn in_hand(&self, side: Side) -> u8 {
        self.hands[self.slot(side)]
    }

    /// How many men `side` has left, on the board and in hand.
    #[inline]
    pub fn men_left(&self, side: Side) -> u8 {
        self.men(side).len() as u8 + self.in_hand(side)
    }

    /// The points on which no man stands.
    #[inline]
    pub fn empty_points(&self) -> PointSet {
        self.rules.board().points() - self.men[0] - self.men[1]
    }

    /// Whose man stands on `point`.
    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.men(side).contains(point))
    }

    /// Whether the men of `side` may move to any empty point.
    #[inline]
    pub fn flies(&self, side: Side) -> bool {
        self.rules.flying && self.in_hand(side) == 0 && self.men(side).len() == 3
    }

    /// In Morabaraba, the slide with which `side` may not close a mill on its next turn.
    #[inline]
    pub fn barred(&self, side: Side) -> Option<(Point, Point)> {
        self.barred[self.slot(side)]
    }

    /// The result that the position itself decides. It is `None` exactly when a turn is legal.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        let loss = |cause| Some(Outcome::win(!self.side, cause));
        if self.is_lost() {
            loss(if self.rules.first_line_wins { Cause::FirstLine } else { Cause::TwoMen })
        } else if self.empty_points().is_empty() {
            self.rules.full_board_draws.then_some(Outcome::draw(Cause::FullBoard))
        } else if self.placements().is_empty() && !self.has_movable_man() {
            loss(Cause::Blocked)
        } else {
            None
        }
    }

    /// The position after `turn`, which must be legal but for captures that are still owed.
    /// Any other turn gives a meaningless position.
    #[inline]
    #[must_use]
    pub fn play_unchecked(&self, turn: Turn) -> Position {
        let own = (self.men[0] - turn.from) | turn.to;
        let own_hand = self.hands[0].saturating_sub(u8::from(turn.is_placement()));
        let mut enemy_hand = self.hands[1];
        if self.rules.placing_takes_from_hand {
            enemy_hand -= self.taken_from_hand(turn);
        }
        let barred = if self.rules.bars_shuttling { self.way_back(turn) } else { None };
        Position {
            men: [self.men[1] - turn.captures, own],
            hands: [enemy_hand, own_hand],
            side: !self.side,
            barred: [self.barred[1], barred],
            rules: self.rules,
        }
    }

    /// Whether the mover has lost by what the last turn did, whatever moves he has.
    #[inline]
    pub(crate) fn is_lost(&self) -> bool {
        self.men_left(self.side) < 3
            || self.rules.first_line_wins && !self.rules.board().in_mills(self.men[1]).is_empty()
    }

    /// The slide that would take a man straight back to the mill that he left for another.
    fn way_back(&self, turn: Turn) -> Option<(Point, Point)> {
        let (from, to) = (turn.from()?, turn.to()?);
        let left_a_mill = self.rules.board().in_mills(self.men[0]).contains(from);
        (left_a_mill && self.closes_mill(turn)).then_some((to, from))
    }

    #[inline]
    fn slot(&self, side: Side) -> usize {
        usize::from(side != self.side)
    }
}
