//! Generation of legal turns, without allocation.

use super::{MillCapture, Point, PointSet, Position, Side, Turn};

impl Position {
    /// The points on which the mover may place a man.
    #[inline]
    pub fn placements(&self) -> PointSet {
        if self.hands[0] == 0 {
            PointSet::EMPTY
        } else if self.rules.first_line_wins && (self.men[0] | self.men[1]).is_empty() {
            // Taking the centre first would force a win.
            self.empty_points() - Point::CENTRE
        } else {
            self.empty_points()
        }
    }

    /// The mover's men that have somewhere to go.
    pub fn movable_men(&self) -> PointSet {
        self.men[0].iter().filter(|&man| !self.destinations(man).is_empty()).collect()
    }

    /// Whether [`Position::movable_men`] has any, without finding them all.
    #[inline]
    pub(super) fn has_movable_man(&self) -> bool {
        if self.barred[0].is_some() || self.flies(self.side) {
            return !self.movable_men().is_empty();
        }
        let room = self.rules.board().neighbours(self.men[0]) & self.empty_points();
        self.may_slide() && !room.is_empty()
    }

    /// The points to which the mover may slide or fly the man on `from`.
    #[inline]
    pub fn destinations(&self, from: Point) -> PointSet {
        if self.may_slide() && self.men[0].contains(from) {
            self.reach(from, self.flies(self.side))
        } else {
            PointSet::EMPTY
        }
    }

    /// Whether the man that `turn` places or moves closes a mill.
    #[inline]
    pub fn closes_mill(&self, turn: Turn) -> bool {
        !(self.rules.board().mill_points(self.men[0] - turn.from) & turn.to).is_empty()
    }

    /// The empty points on which `side` could close a mill if it were to move, barred or not.
    #[inline]
    pub(crate) fn closing_points(&self, side: Side) -> PointSet {
        let (board, men) = (self.rules.board(), self.men(side));
        let open = board.mill_points(men) & self.empty_points();
        if self.in_hand(side) > 0 || self.flies(side) {
            return open;
        }
        let closes = |&to: &Point| {
            let mut origins = (board.neighbours(to) & men).iter();
            origins.any(|from| board.mill_points(men - from).contains(to))
        };
        open.iter().filter(closes).collect()
    }

    /// The men from which `turn` must still take one. Empty once the turn is whole.
    ///
    /// ```
    /// # use merels::rules::{Position, Rules, Turn};
    /// let position = Position::from_text(Rules::default(), "WW./BB./.../....../.../.../... w 7 7")?;
    /// let mill: Turn = "g7".parse()?;
    /// assert_eq!(position.removable(mill).len(), 2);
    /// assert!(position.removable(mill.capturing("b6".parse()?)).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn removable(&self, turn: Turn) -> PointSet {
        let rest = self.men[1] - turn.captures;
        let already_won = rest.len() + usize::from(self.hands[1]) < 3;
        if already_won || turn.captures.len() >= usize::from(self.board_captures(turn)) {
            PointSet::EMPTY
        } else if turn.to.is_empty() && self.unprotected(rest).is_empty() {
            // A full board must open, whatever protects the men.
            rest
        } else {
            self.unprotected(rest)
        }
    }

    /// Calls `visit` with every legal turn, each once.
    #[inline]
    pub fn for_each_turn(&self, mut visit: impl FnMut(Turn)) {
        self.for_each_origin(|origin, quiet, capturing| {
            for to in capturing.iter() {
                self.for_each_completion(Turn { to: to.into(), ..origin }, &mut visit);
            }
            for to in quiet.iter() {
                visit(Turn { to: to.into(), ..origin });
            }
        });
        if self.must_open_full_board() {
            self.for_each_completion(Turn::REMOVAL, &mut visit);
        }
    }

    /// Every legal turn, in a list.
    pub fn legal_turns(&self) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.for_each_turn(|turn| turns.push(turn));
        turns
    }

    /// The number of sequences of `depth` whole turns, ignoring the draws that need a history.
    pub fn perft(&self, depth: u32) -> u64 {
        let mut leaves = 0;
        match depth {
            0 => leaves = 1,
            1 if !self.must_open_full_board() => self.for_each_origin(|origin, quiet, closing| {
                leaves += quiet.len() as u64;
                for to in closing.iter() {
                    let step = Turn { to: to.into(), ..origin };
                    self.for_each_completion(step, &mut |_| leaves += 1);
                }
            }),
            _ => self.for_each_turn(|turn| leaves += self.play_unchecked(turn).perft(depth - 1)),
        }
        leaves
    }

    /// Calls `visit` for the hand and for each man that may move, with a turn that lacks its
    /// destination, the destinations that close no mill, and those that close one.
    #[inline]
    pub(crate) fn for_each_origin(&self, mut visit: impl FnMut(Turn, PointSet, PointSet)) {
        if self.is_lost() {
            return;
        }
        let board = self.rules.board();
        let mill_points = board.mill_points(self.men[0]);
        if self.hands[0] > 0 {
            let targets = self.placements();
            visit(Turn::REMOVAL, targets - mill_points, targets & mill_points);
        }
        if !self.may_slide() {
            return;
        }
        let flying = self.flies(self.side);
        let free = if flying { self.men[0] } else { board.neighbours(self.empty_points()) };
        for from in (self.men[0] & free).iter() {
            let targets = self.reach(from, flying);
            let mut closing = targets & mill_points;
            if !closing.is_empty() {
                closing = closing & board.mill_points(self.men[0] - from);
            }
            visit(Turn { from: from.into(), ..Turn::REMOVAL }, targets - closing, closing);
        }
    }

    /// Calls `visit` with every way to add the captures that `step` owes.
    #[inline]
    pub(crate) fn for_each_completion(&self, step: Turn, visit: &mut impl FnMut(Turn)) {
        let firsts = self.removable(step);
        if firsts.is_empty() {
            return visit(step);
        }
        for first in firsts.iter() {
            let turn = step.capturing(first);
            if !self.rules.double_capture || self.removable(turn).is_empty() {
                visit(turn);
                continue;
            }
            for second in self.removable(turn).iter() {
                let seen_in_other_order = second < first
                    && firsts.contains(second)
                    && self.removable(step.capturing(second)).contains(first);
                if !seen_in_other_order {
                    visit(turn.capturing(second));
                }
            }
        }
    }

    #[inline]
    pub(crate) fn may_slide(&self) -> bool {
        self.hands[0] == 0 || self.rules.slides_while_placing
    }

    #[inline]
    pub(crate) fn must_open_full_board(&self) -> bool {
        !self.rules.full_board_draws && self.empty_points().is_empty()
    }

    /// How many men `turn` takes from the enemy's hand, as in Dooz.
    pub(crate) fn taken_from_hand(&self, turn: Turn) -> u8 {
        if self.rules.placing_takes_from_hand && turn.is_placement() {
            self.men_won(turn).min(self.hands[1])
        } else {
            0
        }
    }

    #[inline]
    fn reach(&self, from: Point, flying: bool) -> PointSet {
        let empty = self.empty_points();
        let targets = if flying { empty } else { self.rules.board().neighbours(from) & empty };
        match self.barred[0] {
            Some((man, to)) if man == from && self.closes_mill(Turn::slide(from, to)) => {
                targets - to
            }
            _ => targets,
        }
    }

    #[inline]
    fn board_captures(&self, turn: Turn) -> u8 {
        self.men_won(turn) - self.taken_from_hand(turn)
    }

    #[inline]
    fn men_won(&self, turn: Turn) -> u8 {
        let Some(to) = turn.to() else {
            return u8::from(self.must_open_full_board());
        };
        if self.rules.first_line_wins || !self.closes_mill(turn) {
            0
        } else if self.rules.double_capture {
            let men = (self.men[0] - turn.from) | to;
            self.rules.board().mills_through(to, men).take(2).count() as u8
        } else {
            1
        }
    }

    #[inline]
    fn unprotected(&self, men: PointSet) -> PointSet {
        let loose = men - self.rules.board().in_mills(men);
        match self.rules.mill_capture {
            MillCapture::Always => men,
            MillCapture::WhenAllInMills if loose.is_empty() => men,
            MillCapture::WhenAllInMills | MillCapture::Never => loose,
        }
    }
}
