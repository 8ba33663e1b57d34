//! The variant of the next game, or of a position that is being set up.

use std::cell::Cell;
use std::rc::Rc;

use crate::game::house_rules::carried_over;
use crate::rules::{Position, Rules, Variant};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::study::analysis::setup::Draft;
use crate::ui::board::diagram::diagram_of;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;

/// Whose rules a sheet changes.
#[derive(Default)]
pub enum RulesInEdit {
    #[default]
    NextGame,
    Draft(Rc<Cell<Draft>>),
}

impl RulesInEdit {
    pub fn get(&self, data: &Data) -> Rules {
        match self {
            RulesInEdit::NextGame => data.settings.rules,
            RulesInEdit::Draft(draft) => *draft.get().shown().rules(),
        }
    }

    pub fn set(&self, rules: Rules, data: &mut Data) {
        match self {
            RulesInEdit::NextGame => data.settings.rules = rules,
            RulesInEdit::Draft(draft) => draft.update(|mut draft| {
                draft.set_rules(rules);
                draft
            }),
        }
    }
}

#[derive(Default)]
pub struct VariantsSheet {
    rules: RulesInEdit,
    /// For a position that is being set up, what `house_rules` is in the settings.
    house_rules: Option<Rules>,
}

impl VariantsSheet {
    pub fn of(rules: RulesInEdit) -> VariantsSheet {
        VariantsSheet { rules, house_rules: None }
    }
}

impl Screen for VariantsSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Some(variant) = input.pressed::<Variant>() {
            let rules = self.rules.get(data);
            let kept = match self.rules {
                RulesInEdit::NextGame => &mut data.settings.house_rules,
                RulesInEdit::Draft(_) => &mut self.house_rules,
            };
            // A house rule may be usual in the game between, so it is carried from where it was chosen.
            let chosen =
                kept.filter(|&it| carried_over(it, rules.variant()) == rules).unwrap_or(rules);
            *kept = Some(chosen).filter(|&it| it != Rules::new(it.variant()));
            self.rules.set(carried_over(chosen, variant), data);
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let option = |&variant: &Variant| {
            let (name, summary) = data.words.variant(variant);
            let button = Button::new(None, name, variant)
                .detail(summary)
                .chosen(self.rules.get(data).variant() == variant);
            Card::badge(diagram_of(&Position::new(Rules::new(variant))), button).row()
        };
        let title = data.words.get(Key::Game);
        let rows = [Row::Group(title.clone())]
            .into_iter()
            .chain(Variant::ALL.iter().map(option))
            .collect();
        sheet::draw(canvas, &Page { title, rows });
    }
}
