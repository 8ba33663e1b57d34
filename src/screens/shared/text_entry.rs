//! Edits a line of text, in the platform's own editor if it has one, and otherwise on a sheet.

use std::hash::Hash;

use macroquad::math::Rect;

use crate::game::players::{LONGEST_NAME, is_name, is_name_letter};
use crate::net::addresses::{LONGEST_LIST, PUBLIC_WORD, Relays};
use crate::platform::Role;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Reply, Screen};
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations, isolated};
use crate::ui::toolkit::theme::LEAD;

const LONGEST_COMMENT: usize = 300;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Field {
    /// The name of one of two local players.
    Name(Side),
    /// The player's own name, as friends see it.
    OwnName,
    Relays,
    Comment,
}

pub struct TextSheet {
    field: Field,
    text: String,
    /// Why the text was refused.
    refusal: Option<String>,
    /// A comment from a record may be longer than a typed one, and can still be edited.
    longest_comment: usize,
    /// Where a comment goes. The other fields are settings.
    comment: Reply<String>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Edit,
    Erase,
    Space,
    Done,
}

/// The name without the spaces round it, or why it cannot be one.
fn checked_name(text: &str, words: &Translations) -> Result<String, String> {
    let mut name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    name.retain(is_name_letter);
    if !is_name(&name) {
        return Err(words.count(Key::NameTooLong, LONGEST_NAME));
    }
    if words.typesetter.can_draw(&name) { Ok(name) } else { Err(words.get(Key::NameNotDrawn)) }
}

fn checked_relays(text: &str, words: &Translations) -> Result<String, String> {
    // A phone's keyboard capitalises the first letter.
    let relays = Relays::parse(&text.replace("Ws", "ws").replace("Public", PUBLIC_WORD));
    relays.map(|relays| relays.text().into()).map_err(|bad| words.bad_relays(&bad))
}

/// Makes the button that shows the player's own name. The screen must handle `control` itself.
pub fn own_name_button(control: impl Hash + 'static, data: &Data) -> Button {
    let (words, name) = (&data.words, &data.settings.own_name);
    let shown = if name.is_empty() { words.get(Key::AddName) } else { isolated(name) };
    Button::new(Icon::Pencil, words.get(Key::YourName), control).detail(shown)
}

impl TextSheet {
    pub fn opening(field: Field, data: &Data) -> Vec<Effect> {
        let text = match field {
            Field::Name(side) => &data.settings.names[side as usize],
            Field::OwnName => &data.settings.own_name,
            Field::Relays => &data.settings.relays,
            Field::Comment => "",
        };
        TextSheet::opening_with(field, text, Reply::default(), data)
    }

    pub fn for_comment(text: &str, reply: Reply<String>, data: &Data) -> Vec<Effect> {
        TextSheet::opening_with(Field::Comment, text, reply, data)
    }

    fn opening_with(field: Field, text: &str, comment: Reply<String>, data: &Data) -> Vec<Effect> {
        let longest_comment = LONGEST_COMMENT.max(text.chars().count());
        let sheet = TextSheet { field, text: text.into(), refusal: None, longest_comment, comment };
        let editor = data.abilities.text_editor.then(|| sheet.editor(&data.words));
        [Effect::Open(Box::new(sheet))].into_iter().chain(editor).collect()
    }

    fn title(&self, words: &Translations) -> String {
        match self.field {
            Field::Name(side) => words.by_side(side, Key::WhitesName, Key::BlacksName),
            Field::OwnName => words.get(Key::YourName),
            Field::Relays => words.get(Key::Relays),
            Field::Comment => words.get(Key::Comment),
        }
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

    /// Returns why `text` is not allowed while typing, if it is not.
    fn refusal_of(&self, text: &str, words: &Translations) -> Option<String> {
        match self.field {
            Field::Relays => (text.len() > LONGEST_LIST).then(|| words.get(Key::TooManyServers)),
            Field::Comment => (text.chars().count() > self.longest_comment)
                .then(|| words.count(Key::CommentTooLong, self.longest_comment)),
            _ => checked_name(text, words).err(),
        }
    }

    fn finish(&mut self, data: &mut Data) -> Vec<Effect> {
        let (text, words, settings) = (&self.text, &data.words, &mut data.settings);
        let stored = match self.field {
            Field::Name(side) => {
                checked_name(text, words).map(|it| settings.names[side as usize] = it)
            }
            Field::OwnName => checked_name(text, words).map(|it| settings.own_name = it),
            Field::Relays => checked_relays(text, words).map(|it| settings.relays = it),
            Field::Comment => self.refusal_of(text, words).map_or(Ok(()), Err),
        };
        self.refusal = stored.err();
        match self.field {
            _ if self.refusal.is_some() => Vec::new(),
            Field::Comment => self.comment.close_with(self.text.clone()),
            _ => vec![Effect::Back],
        }
    }
}

impl Screen for TextSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match (input, input.pressed()) {
            (Input::Edited(None), _) => return vec![Effect::Back],
            (Input::Edited(Some(text)), _) => {
                self.text = text.chars().take(2 * LONGEST_LIST.max(self.longest_comment)).collect();
                return self.finish(data);
            }
            (_, Some(Control::Done)) => return self.finish(data),
            (_, Some(Control::Edit)) => return vec![self.editor(&data.words)],
            (_, Some(Control::Erase)) => (_, self.refusal) = (self.text.pop(), None),
            (Input::Typed(typed), _) if !data.abilities.text_editor => {
                let longer = format!("{}{typed}", self.text);
                self.refusal = self.refusal_of(&longer, &data.words);
                if self.refusal.is_none() {
                    self.text = longer;
                }
            }
            _ => {}
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, has_editor) = (&data.words, data.abilities.text_editor);
        let (shown, is_comment) = (self.text.clone(), self.field == Field::Comment);
        let field = move |canvas: &mut Canvas, rect: Rect| {
            canvas.paint(RoundedRect::new(rect, 12.0, canvas.theme.accent).outlined(2.0));
            let (cursor, style) =
                (if has_editor { "" } else { "|" }, Style::body(LEAD, canvas.theme.text));
            match is_comment {
                true => canvas.text(&(isolated(&shown) + cursor), style, inset(rect, 10.0)),
                false => canvas.one_line(&shown, cursor, style, inset(rect, 14.0)),
            }
            canvas.describe(Role::Text, shown.clone(), rect);
        };
        let go_on = match has_editor {
            true => Button::new(Icon::Pencil, words.get(Key::EditName), Control::Edit),
            false => Button::new(Icon::Check, words.get(Key::Ok), Control::Done),
        };
        let rows = vec![
            Row::Text(self.refusal.clone().unwrap_or_else(|| match self.field {
                Field::Relays => words.get(Key::RelaysHelp),
                Field::Comment => words.count(Key::CommentTooLong, self.longest_comment),
                _ => words.count(Key::NameTooLong, LONGEST_NAME),
            })),
            Row::Drawing { height: if is_comment { 140.0 } else { 52.0 }, draw: Box::new(field) },
            Row::Buttons(vec![
                go_on.prominent(),
                Button::new(Icon::Close, words.get(Key::Cancel), Leave::Cancel),
            ]),
        ];
        sheet::draw(canvas, &Page { title: self.title(words), rows });
        if !has_editor {
            canvas.scene.first_focus = Some(Action::new(Control::Done));
            canvas.shortcut(KeyPress::Backspace, Action::new(Control::Erase));
            // This shortcut does nothing, so that a typed space presses no button.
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
