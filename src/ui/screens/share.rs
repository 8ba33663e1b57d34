//! Sends a game out as a link or a record, and brings another in.

use crate::record::Record;
use crate::ui::data::Data;
use crate::ui::records::{link_to, record_of};
use crate::ui::screen::{Effect, Input, Output, Screen};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

/// With the game to send. By default that is the one on the table.
#[derive(Default)]
pub struct ShareSheet(pub Option<Record>);

#[derive(Clone, Copy, Hash)]
enum Control {
    ShareLink,
    ShareRecord,
    CopyLink,
    CopyRecord,
    Save,
    Paste,
    Open,
}

impl ShareSheet {
    fn record(&self, data: &Data) -> Option<Record> {
        let record = self.0.clone().or_else(|| data.session().map(record_of));
        record.filter(|record| !record.game.turns().is_empty())
    }
}

impl Screen for ShareSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(control) = input.pressed() else { return Vec::new() };
        let output = match (control, self.record(data)) {
            (Control::Paste, _) => Output::Paste,
            (Control::Open, _) => Output::OpenFile,
            (_, None) => return Vec::new(),
            (Control::ShareLink, Some(record)) => Output::Share(link_to(&record, data)),
            (Control::ShareRecord, Some(record)) => Output::Share(record.to_string()),
            (Control::CopyLink, Some(record)) => Output::Copy(link_to(&record, data)),
            (Control::CopyRecord, Some(record)) => Output::Copy(record.to_string()),
            (Control::Save, Some(record)) => Output::SaveFile(record.to_string()),
        };
        // The others may take a while, and the open sheet keeps the clock stopped meanwhile.
        let close = matches!(output, Output::Copy(_)).then_some(Effect::CloseSheets);
        [output.into()].into_iter().chain(close).collect()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, mut rows) = (&data.words, Vec::new());
        let button = |icon, label, control| Button::new(icon, words.get(label), control);
        if self.record(data).is_some() {
            let mut outgoing = Vec::new();
            if data.abilities.share_sheet {
                outgoing.push(button(Icon::Share, Key::ShareLink, Control::ShareLink));
                outgoing.push(button(Icon::Share, Key::ShareRecord, Control::ShareRecord));
            }
            outgoing.push(button(Icon::Link, Key::CopyLink, Control::CopyLink));
            outgoing.push(button(Icon::Copy, Key::CopyRecord, Control::CopyRecord));
            outgoing.push(button(Icon::Save, Key::SaveFile, Control::Save));
            rows.extend([Row::Heading(words.get(Key::ThisGame)), Row::Buttons(outgoing)]);
            canvas.shortcut(KeyPress::Copy, Action::new(Control::CopyRecord));
        }
        let incoming = vec![
            button(Icon::Paste, Key::Paste, Control::Paste),
            button(Icon::Open, Key::OpenFile, Control::Open),
        ];
        rows.extend([
            Row::Heading(words.get(Key::AnotherGame)),
            Row::Buttons(incoming),
            Row::Text(words.get(Key::OpenHelp)),
        ]);
        sheet::draw(canvas, &Page { title: words.get(Key::ShareAndOpen), rows });
    }
}
