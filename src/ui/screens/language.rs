//! The choice of language.

use crate::ui::data::Data;
use crate::ui::screen::{Effect, Input, Screen};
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
            (Button::new(None, label, Choose(code)), data.settings.language.as_deref() == code)
        };
        let mut options = vec![option(data.words.get(Key::LanguageSystem), None)];
        options.extend(
            LANGUAGES.iter().map(|language| option(language.name().into(), Some(language.code))),
        );
        let title = data.words.get(Key::Language);
        sheet::draw(
            canvas,
            &Page { rows: vec![Row::Options { label: title.clone(), options }], title },
        );
    }
}
