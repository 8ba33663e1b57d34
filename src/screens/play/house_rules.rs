//! The house rules of the next game, or of a position that is being set up.

use super::variants::RulesInEdit;
use crate::rules::{MillCapture, Side};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Page, Row, step};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;

/// The limits are counted in turns, and 0 means no limit.
const DRAW_LIMITS: [u16; 6] = [20, 40, 60, 100, 200, 0];

#[derive(Default)]
pub struct HouseRulesSheet(pub RulesInEdit);

#[derive(Clone, Copy, Hash)]
enum Control {
    Flying,
    MillCapture(MillCapture),
    DoubleCapture,
    First(Side),
    DrawLimit(Direction),
}

fn next_draw_limit(limit: u16, way: Direction) -> Option<u16> {
    step(&DRAW_LIMITS, limit, way, |turns| if turns == 0 { u32::MAX } else { turns.into() })
}

impl Screen for HouseRulesSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let mut rules = self.0.get(data);
        match input.pressed() {
            Some(Control::Flying) => rules.flying ^= true,
            Some(Control::MillCapture(choice)) => rules.mill_capture = choice,
            Some(Control::DoubleCapture) => rules.double_capture ^= true,
            Some(Control::First(side)) => rules.first = side,
            Some(Control::DrawLimit(way)) => {
                rules.draw_limit =
                    next_draw_limit(rules.draw_limit, way).unwrap_or(rules.draw_limit);
            }
            None => return Vec::new(),
        }
        self.0.set(rules, data);
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, rules) = (&data.words, self.0.get(data));
        let mut rows =
            vec![Row::switch(words.get(Key::HouseFlying), rules.flying, Control::Flying)];
        if !rules.first_line_wins {
            let protections = [
                (words.get(Key::HouseMillLast), MillCapture::WhenAllInMills),
                (words.get(Key::HouseMillAlways), MillCapture::Always),
                (words.get(Key::HouseMillNever), MillCapture::Never),
            ];
            rows.push(Row::choice(
                words.get(Key::HouseMill),
                rules.mill_capture,
                Control::MillCapture,
                protections,
            ));
            rows.push(Row::switch(
                words.get(Key::HouseDouble),
                rules.double_capture,
                Control::DoubleCapture,
            ));
        }
        let sides = Side::BOTH.map(|side| (words.side(side), side));
        rows.push(Row::choice(words.get(Key::HouseFirst), rules.first, Control::First, sides));
        let limit = match rules.draw_limit {
            0 => words.get(Key::Off),
            turns => words.count(Key::MovesEach, usize::from(turns).div_ceil(2)),
        };
        let can_step = |way| next_draw_limit(rules.draw_limit, way).is_some();
        rows.push(Row::stepper(
            words.get(if rules.first_line_wins {
                Key::HouseDrawLimitPlain
            } else {
                Key::HouseDrawLimit
            }),
            limit,
            Control::DrawLimit,
            can_step,
        ));
        sheet::draw(canvas, &Page { title: words.get(Key::HouseRules), rows });
    }
}
