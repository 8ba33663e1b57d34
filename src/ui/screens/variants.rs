//! The variant of the next game.

use crate::rules::{Position, Rules, Variant};
use crate::ui::board::diagram::diagram_of;
use crate::ui::data::Data;
use crate::ui::screen::{Effect, Input, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;

#[derive(Default)]
pub struct VariantsSheet {
    /// The rules of each variant that has been left, so that a stray tap loses no house rule.
    earlier: Vec<Rules>,
}

impl Screen for VariantsSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Some(variant) = input.pressed::<Variant>() {
            let rules = &mut data.settings.rules;
            self.earlier.retain(|earlier| earlier.variant() != rules.variant());
            self.earlier.push(*rules);
            let earlier = self.earlier.iter().find(|earlier| earlier.variant() == variant);
            *rules = earlier.copied().unwrap_or(Rules::new(variant));
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let option = |&variant: &Variant| {
            let (name, summary) = data.words.variant(variant);
            let button = Button::new(None, name, variant)
                .detail(summary)
                .chosen(data.settings.rules.variant() == variant);
            Row::badge(diagram_of(&Position::new(Rules::new(variant))), button, None)
        };
        let title = data.words.get(Key::Game);
        let rows = [Row::Group(title.clone())]
            .into_iter()
            .chain(Variant::ALL.iter().map(option))
            .collect();
        sheet::draw(canvas, &Page { title, rows });
    }
}
