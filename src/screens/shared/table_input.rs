//! Hands a screen's input to its table, and turns what the table reports into effects.

use crate::rules::Turn;
use crate::screens::screen::{Effect, Input, Output};
use crate::ui::sound::Sound;
use crate::ui::table::state::{Access, Moment, Table, TableEvent, TableInput};
use crate::ui::table::view::Tone;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::text::Translations;

/// Returns the turn so far, if `input` has added to it, and what else follows from `input`.
pub fn update_table(
    table: &mut Table,
    input: &Input,
    moment: Moment,
    access: Access,
    words: &Translations,
) -> (Option<Turn>, Vec<Effect>) {
    let events = table_events(table, input, moment, access, words);
    let entered = events.iter().find_map(|event| match event {
        TableEvent::Entered(turn) => Some(*turn),
        _ => None,
    });
    (entered, events.into_iter().flat_map(table_effects).collect())
}

pub fn table_events(
    table: &mut Table,
    input: &Input,
    moment: Moment,
    access: Access,
    words: &Translations,
) -> Vec<TableEvent> {
    let handle = |table: &mut Table, input| table.handle(input, moment, access, words);
    match input {
        Input::Press(action) => return handle(table, TableInput::Press(action)),
        Input::Drag(drag) => return handle(table, TableInput::Drag(drag)),
        Input::Character(character) => return handle(table, TableInput::Character(*character)),
        Input::Remark(text) => return vec![table.remark(text.clone(), Tone::Plain)],
        Input::Tick(seconds) => table.advance(*seconds),
        Input::Refresh => table.come_to_rest(),
        Input::Hidden => table.clear_remark(),
        _ => {}
    }
    Vec::new()
}

pub fn table_effects(event: TableEvent) -> Vec<Effect> {
    match event {
        TableEvent::Entered(_) => Vec::new(),
        TableEvent::Typed(point) => vec![Effect::Focus(Action::new(point))],
        TableEvent::Remarked => vec![Output::Repeat.into()],
        TableEvent::Refused => {
            vec![Output::Repeat.into(), Output::Sound(Sound::Refusal, 0.0).into()]
        }
    }
}
