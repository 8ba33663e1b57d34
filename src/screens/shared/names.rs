//! The fields in which players type their names.

use crate::game::players::{LONGEST_NAME, as_name};
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::screen::Input;
use crate::ui::toolkit::page::Row;
use crate::ui::toolkit::text::Key;
use crate::ui::toolkit::typing::TextLimits;

#[derive(Clone, Copy, Hash)]
pub enum NameOf {
    /// One of two people at this device.
    Side(Side),
    /// The player, as friends see them.
    Player,
}

/// The field, and a line beneath it if the name cannot be shown.
pub fn rows(whose: NameOf, data: &Data) -> Vec<Row> {
    let (words, settings) = (&data.words, &data.settings);
    let (label, name) = match whose {
        NameOf::Side(side) => {
            (words.by_side(side, Key::WhitesName, Key::BlacksName), &settings.names[side as usize])
        }
        NameOf::Player => (words.get(Key::YourName), &settings.own_name),
    };
    let field =
        Row::field(label, name, TextLimits { letters: LONGEST_NAME, is_multiline: false }, whose);
    let warning =
        (!words.typesetter.can_draw(name)).then(|| Row::Text(words.get(Key::NameNotDrawn)));
    [field].into_iter().chain(warning).collect()
}

/// Keeps the name, if `input` has changed one.
pub fn update(input: &Input, data: &mut Data) {
    match input.edited() {
        Some((NameOf::Side(side), text)) => data.settings.names[side as usize] = as_name(text),
        Some((NameOf::Player, text)) => data.settings.own_name = as_name(text),
        None => {}
    }
}
