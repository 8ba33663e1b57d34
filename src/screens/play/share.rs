//! Sends a game out as a link or a record, and brings another in.

use crate::record::{MAX_RECORD_BYTES, Record};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::screens::shared::records::{link_to, record_of};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

/// Holds what to send. With `None`, it sends the game on the table.
#[derive(Default)]
pub struct ShareSheet(pub Option<Outgoing>);

#[derive(Clone)]
pub struct Outgoing {
    pub link: String,
    pub text: String,
}

impl Outgoing {
    pub fn of(record: &Record, data: &Data) -> Outgoing {
        Outgoing { link: link_to(record, data), text: record.to_string() }
    }
}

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
    fn outgoing(&self, data: &Data) -> Option<Outgoing> {
        let on_table = data.session().filter(|session| !session.game().turns().is_empty());
        self.0.clone().or_else(|| Some(Outgoing::of(&record_of(on_table?), data)))
    }
}

impl Screen for ShareSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(control) = input.pressed() else { return Vec::new() };
        let output = match (control, self.outgoing(data)) {
            (Control::Paste, _) => Output::Paste,
            (Control::Open, _) => Output::OpenFile(MAX_RECORD_BYTES),
            (_, None) => return Vec::new(),
            (Control::ShareLink, Some(game)) => Output::Share(game.link),
            (Control::ShareRecord, Some(game)) => Output::Share(game.text),
            (Control::CopyLink, Some(game)) => Output::Copy(game.link),
            (Control::CopyRecord, Some(game)) => Output::Copy(game.text),
            (Control::Save, Some(game)) => Output::SaveFile("merels-game.txt".into(), game.text),
        };
        // Only copying closes the sheet. The rest take time, and an open sheet stops the clock.
        let close = matches!(output, Output::Copy(_)).then_some(Effect::CloseSheets);
        [output.into()].into_iter().chain(close).collect()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, mut rows) = (&data.words, Vec::new());
        let button = |icon, label, control| Button::new(icon, words.get(label), control);
        if self.outgoing(data).is_some() {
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
