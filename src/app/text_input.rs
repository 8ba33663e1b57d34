//! Typing in a text field, with our own keys or with the platform's field over it.

use super::App;
use crate::platform::{Host, TextField};
use crate::screens::screen::{Input, Output};
use crate::ui::toolkit::action::{Action, hash};
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::theme::TYPED;
use crate::ui::toolkit::typing::Typing;

impl App {
    /// Returns whether `action` is a field's.
    pub(super) fn start_typing(&mut self, action: &Action) -> bool {
        let field = self.scene.control(action).and_then(|item| Some((&item.value, item.limits?)));
        let is_native = self.data.abilities.text_fields;
        self.typing =
            field.map(|(text, limits)| Typing::new(action.clone(), text, limits, is_native));
        self.typing.is_some()
    }

    /// Every change goes to the screen at once, so that leaving a field in any way loses nothing.
    pub(super) fn change_text(&mut self, host: &mut dyn Host, change: impl FnOnce(&mut Typing)) {
        let Some(typing) = &mut self.typing else { return };
        let before = typing.text.clone();
        change(typing);
        if typing.text != before {
            let input = Input::Edited(typing.action.clone(), typing.text.clone());
            self.send(host, input);
        }
    }

    /// Returns whether the key was used up. One that leaves the field may also move the focus.
    pub(super) fn type_key(&mut self, host: &mut dyn Host, key: KeyPress) -> bool {
        if self.typing.is_none() {
            return false;
        } else if key == KeyPress::Paste {
            self.carry_out(host, vec![Output::Paste.into()]);
        }
        let mut goes_on = true;
        self.change_text(host, |typing| goes_on = typing.handle_key(key));
        self.typing.take_if(|_| !goes_on);
        goes_on || matches!(key, KeyPress::Enter | KeyPress::Escape)
    }

    pub(super) fn text_field(&self) -> Option<TextField> {
        let typing = self.typing.as_ref()?;
        let (item, scale) = (self.scene.control(&typing.action)?, self.display.scale());
        Some(TextField {
            version: hash((typing.action.id(), typing.corrections)) as u32,
            label: item.label.clone(),
            text: typing.text.clone(),
            is_multiline: typing.limits.is_multiline,
            text_size: TYPED * self.display.canvas(&self.data).text_scale() * scale,
            bounds: [item.rect.x, item.rect.y, item.rect.w, item.rect.h].map(|dp| dp * scale),
        })
    }
}
