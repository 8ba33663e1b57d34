//! The choice of language.

use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Key, LANGUAGES};

#[derive(Default)]
pub struct LanguageSheet;

/// A language's code, or `None` to follow the system.
#[derive(Clone, Copy, Hash)]
struct Choose(Option<&'static str>);

impl Screen for LanguageSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Some(Choose(code)) = input.pressed() {
            data.settings.language = code.map(String::from);
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let option = |label, code| {
            Button::new(None, label, Choose(code)).chosen(data.settings.language.as_deref() == code)
        };
        let title = data.words.get(Key::Language);
        let languages =
            LANGUAGES.iter().map(|language| option(language.name.into(), Some(language.code)));
        let rows = vec![
            Row::Group(title.clone()),
            option(data.words.get(Key::LanguageSystem), None).row(),
            Row::Buttons(languages.collect()),
        ];
        // "Loading" is shown in the title, where it moves no button from under the finger.
        let title =
            if data.awaited_language().is_some() { data.words.get(Key::Loading) } else { title };
        sheet::draw(canvas, &Page { title, rows });
        let chosen = LANGUAGES
            .iter()
            .map(|it| it.code)
            .find(|&code| data.settings.language.as_deref() == Some(code));
        canvas.scene.first_focus = Some(Action::new(Choose(chosen)));
    }
}
