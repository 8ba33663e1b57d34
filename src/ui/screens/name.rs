//! A player's name, typed in the platform's own editor where it has one, and else here.

use macroquad::math::Rect;

use crate::platform::Role;
use crate::rules::Side;
use crate::storage::settings::LONGEST_NAME;
use crate::ui::data::Data;
use crate::ui::screen::{Effect, Input, Output, Screen};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::fonts::can_draw;
use crate::ui::toolkit::text::{Icon, Key, Translations, isolated};
use crate::ui::toolkit::theme::LEAD;

pub struct NameSheet {
    side: Side,
    text: String,
    /// Why the text is not taken.
    refusal: Option<String>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Edit,
    Erase,
    Space,
    Done,
}

/// The name without the spaces round it, or why it cannot be one.
fn checked(text: &str, words: &Translations) -> Result<String, String> {
    // Marks that set a direction would reach beyond the name.
    let is_kept = |c: &char| {
        !c.is_control()
            && !matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String =
        text.split_whitespace().collect::<Vec<_>>().join(" ").chars().filter(is_kept).collect();
    if name.chars().count() > LONGEST_NAME {
        return Err(words.count(Key::NameTooLong, LONGEST_NAME));
    }
    if name.chars().all(can_draw) { Ok(name) } else { Err(words.get(Key::NameNotDrawn)) }
}

impl NameSheet {
    pub fn opening(side: Side, data: &Data) -> Vec<Effect> {
        let sheet =
            NameSheet { side, text: data.settings.names[side as usize].clone(), refusal: None };
        let editor = data.abilities.text_editor.then(|| sheet.editor(&data.words));
        [Effect::Open(Box::new(sheet))].into_iter().chain(editor).collect()
    }

    fn title(&self, words: &Translations) -> String {
        words.by_side(self.side, Key::WhitesName, Key::BlacksName)
    }

    fn editor(&self, words: &Translations) -> Effect {
        Output::EditText([
            self.title(words),
            self.text.clone(),
            words.get(Key::Ok),
            words.get(Key::Cancel),
        ])
        .into()
    }

    fn finish(&mut self, data: &mut Data) -> Vec<Effect> {
        let name = checked(&self.text, &data.words).map_err(|refusal| self.refusal = Some(refusal));
        name.map(|name| data.settings.names[self.side as usize] = name)
            .map(|()| Effect::Back)
            .into_iter()
            .collect()
    }
}

impl Screen for NameSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match (input, input.pressed()) {
            (Input::Edited(None), _) => return vec![Effect::Back],
            (Input::Edited(Some(text)), _) => {
                self.text = text.chars().take(4 * LONGEST_NAME).collect();
                return self.finish(data);
            }
            (_, Some(Control::Done)) => return self.finish(data),
            (_, Some(Control::Edit)) => return vec![self.editor(&data.words)],
            (_, Some(Control::Erase)) => (_, self.refusal) = (self.text.pop(), None),
            (Input::Typed(typed), _) if !data.abilities.text_editor => {
                let longer = format!("{}{typed}", self.text);
                self.refusal = checked(&longer, &data.words).map(|_| self.text = longer).err();
            }
            _ => {}
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, has_editor) = (&data.words, data.abilities.text_editor);
        let shown = isolated(
            &self.text.chars().map(|c| if can_draw(c) { c } else { '?' }).collect::<String>(),
        );
        let field = move |canvas: &mut Canvas, rect: Rect| {
            canvas.paint(RoundedRect::new(rect, 12.0, canvas.theme.accent).outlined(2.0));
            canvas.one_line(
                &shown,
                if has_editor { "" } else { "|" },
                Style::body(LEAD, canvas.theme.text),
                inset(rect, 14.0),
            );
            canvas.describe(Role::Text, shown.clone(), rect);
        };
        let go_on = match has_editor {
            true => Button::new(Icon::Pencil, words.get(Key::EditName), Control::Edit),
            false => Button::new(Icon::Check, words.get(Key::Ok), Control::Done),
        };
        let rows = vec![
            Row::Text(
                self.refusal.clone().unwrap_or_else(|| words.count(Key::NameTooLong, LONGEST_NAME)),
            ),
            Row::Drawing { height: 52.0, draw: Box::new(field) },
            Row::Buttons(vec![
                go_on.prominent(),
                Button::new(Icon::Close, words.get(Key::Cancel), Leave::Cancel),
            ]),
        ];
        sheet::draw(canvas, &Page { title: self.title(words), rows });
        if !has_editor {
            canvas.scene.first_focus = Some(Action::new(Control::Done));
            canvas.shortcut(KeyPress::Backspace, Action::new(Control::Erase));
            // A space is typed, and presses no button.
            canvas.shortcut(KeyPress::Space, Action::new(Control::Space));
            if canvas.attention.focused.is_none() {
                canvas.shortcut(KeyPress::Enter, Action::new(Control::Done));
            }
        }
    }

    fn takes_text(&self) -> bool {
        true
    }
}
