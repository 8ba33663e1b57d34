//! A position while it is being set up, and what is wrong with it.

use nanoserde::{DeJson, SerJson};

use crate::json_as::json_as;
use crate::rules::{Outcome, Point, Position, Rules, Setup, SetupError, Side, Variant};

/// Why the men as they stand are no position to play from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    TooFewMen(Side),
    Invalid(SetupError),
    Over(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    /// It keeps men that the present board has no point for, in case the player changes back.
    setup: Setup,
}

#[derive(SerJson, DeJson)]
struct DraftForm {
    rules: Rules,
    /// Each side's points, with spaces between them.
    men: [String; 2],
    hands: [u8; 2],
    side_to_move: Side,
}

json_as!(Draft, DraftForm, |draft| draft.form(), |form| Draft::from_form(&form));

impl Draft {
    fn form(&self) -> DraftForm {
        let Setup { rules, men, hands, side_to_move, .. } = self.setup;
        let men = men.map(|men| men.iter().map(|point| format!("{point} ")).collect());
        DraftForm { rules, men, hands, side_to_move }
    }

    fn from_form(form: &DraftForm) -> Option<Draft> {
        let mut draft = Draft::new(&Position::new(form.rules));
        draft.setup.side_to_move = form.side_to_move;
        for side in Side::BOTH {
            for point in form.men[side as usize].split_whitespace() {
                draft.setup.men[side as usize] |= point.parse::<Point>().ok()?;
            }
            draft.set_hand(side, form.hands[side as usize]);
        }
        (draft.setup.men[0] & draft.setup.men[1]).is_empty().then_some(draft)
    }

    pub fn new(position: &Position) -> Draft {
        Draft { setup: position.setup() }
    }

    /// The men as they stand, right or wrong.
    pub fn shown(&self) -> Position {
        let points = self.setup.rules.board().points();
        Setup { men: self.setup.men.map(|men| men & points), ..self.setup }.assume_valid()
    }

    /// Puts a man of `side` on `point`, or takes off the one of his that stands there. While
    /// anybody has men in hand, men come from the hand and go back to it.
    pub fn toggle(&mut self, point: Point, side: Side) {
        let (owner, is_placing) = (self.shown().owner(point), self.setup.hands != [0; 2]);
        if let Some(owner) = owner {
            self.setup.men[owner as usize] = self.setup.men[owner as usize] - point;
            self.set_hand(owner, self.setup.hands[owner as usize] + u8::from(is_placing));
        }
        if owner != Some(side) {
            self.setup.men[side as usize] |= point;
            self.set_hand(side, self.setup.hands[side as usize].saturating_sub(1));
        }
    }

    /// How many men `side` can have in hand, beside those on the board.
    pub fn most_in_hand(&self, side: Side) -> u8 {
        self.setup.rules.men().saturating_sub(self.shown().men(side).len() as u8)
    }

    pub fn set_hand(&mut self, side: Side, men: u8) {
        self.setup.hands[side as usize] = men.min(self.most_in_hand(side));
        // A barred slide follows from the last turn, which is no longer known.
        self.setup.barred = [None; 2];
    }

    pub fn swap_turn(&mut self) {
        (self.setup.side_to_move, self.setup.barred) = (!self.setup.side_to_move, [None; 2]);
    }

    pub fn clear(&mut self) {
        *self = Draft::new(&Position::new(self.setup.rules));
    }

    /// Changes the rules. A hand that held all of a side's unplaced men is refilled for the new
    /// ones.
    pub fn set_rules(&mut self, rules: Rules) {
        let old = *self;
        self.setup.rules = rules;
        if old.shown() == Position::new(old.setup.rules) {
            self.setup.side_to_move = rules.first;
        }
        for side in Side::BOTH.into_iter().filter(|_| rules != old.setup.rules) {
            let hand = old.setup.hands[side as usize];
            let was_full = old.setup.hands != [0; 2] && hand == old.most_in_hand(side);
            self.set_hand(side, if was_full { u8::MAX } else { hand });
        }
    }

    pub fn position(&self) -> Result<Position, Fault> {
        let shown = self.shown();
        if let Some(side) = Side::BOTH.into_iter().find(|&side| shown.men_left(side) < 3) {
            return Err(Fault::TooFewMen(side));
        }
        let position = shown.setup().validate().map_err(Fault::Invalid)?;
        position.outcome().map_or(Ok(position), |outcome| Err(Fault::Over(outcome)))
    }

    /// Whether placing in turn could never leave these men in hand. It can be played all the same,
    /// as a game with a handicap is.
    pub fn has_uneven_hands(&self) -> bool {
        let Setup { rules, hands, side_to_move, .. } = self.setup;
        let [first, second] = [rules.first, !rules.first].map(|side| hands[side as usize]);
        let is_even = hands == [0; 2] || second == first + u8::from(side_to_move != rules.first);
        !is_even && !matches!(rules.variant(), Variant::Lasker | Variant::Dooz)
    }
}
