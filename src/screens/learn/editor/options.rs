//! The men in hand and the rules of a position that is being set up.

use std::cell::Cell;
use std::rc::Rc;

use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::play::house_rules::HouseRulesSheet;
use crate::screens::play::variants::{RulesInEdit, VariantsSheet};
use crate::screens::screen::{Effect, Input, Screen};
use crate::study::analysis::setup::Draft;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

pub struct OptionsSheet(pub Rc<Cell<Draft>>);

#[derive(Clone, Copy, Hash)]
enum Control {
    Hand(Side, Direction),
    EmptyHands,
    Variant,
    HouseRules,
}

impl Screen for OptionsSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        let (mut draft, rules) = (self.0.get(), RulesInEdit::Draft(self.0.clone()));
        match input.pressed() {
            Some(Control::Hand(side, way)) => draft.set_hand(
                side,
                draft.shown().in_hand(side).saturating_add_signed(way.sign() as i8),
            ),
            Some(Control::EmptyHands) => {
                Side::BOTH.into_iter().for_each(|side| draft.set_hand(side, 0))
            }
            Some(Control::Variant) => {
                return vec![Effect::Open(Box::new(VariantsSheet::of(rules)))];
            }
            Some(Control::HouseRules) => {
                return vec![Effect::Open(Box::new(HouseRulesSheet(rules)))];
            }
            None => {}
        }
        self.0.set(draft);
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, draft, shown) = (&data.words, self.0.get(), self.0.get().shown());
        let hand = |side| {
            let (label, men) =
                (words.by_side(side, Key::WhiteInHand, Key::BlackInHand), shown.in_hand(side));
            let can_step = |way| {
                if way == Direction::Forward { men < draft.most_in_hand(side) } else { men > 0 }
            };
            Row::stepper(label, words.number(men), |way| Control::Hand(side, way), can_step)
        };
        let has_hands = Side::BOTH.iter().any(|&side| shown.in_hand(side) > 0);
        let mut rows = Vec::from(Side::BOTH.map(hand));
        rows.push(
            Button::new(Icon::Check, words.get(Key::EmptyHands), Control::EmptyHands)
                .enabled(has_hands)
                .row(),
        );
        rows.push(Row::Buttons(vec![
            Button::new(Icon::Board, words.get(Key::Game), Control::Variant)
                .detail(words.rules(shown.rules())),
            Button::new(Icon::Sliders, words.get(Key::HouseRules), Control::HouseRules),
        ]));
        sheet::draw(canvas, &Page { title: words.get(Key::SetUpOptions), rows });
    }
}
