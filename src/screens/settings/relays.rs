//! The list of relays that live games use.

use crate::net::addresses::{LONGEST_LIST, PUBLIC_WORD};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;
use crate::ui::toolkit::typing::TextLimits;

const EXAMPLE: &str = "\u{2066}wss://relay.example.org\u{2069}";

#[derive(Default)]
pub struct RelaysSheet;

#[derive(Clone, Copy, Hash)]
struct List;

impl Screen for RelaysSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        if let Some((List, text)) = input.edited() {
            // A phone's keyboard capitalises the first letter.
            let text = text.replace("Ws", "ws").replace("Public", PUBLIC_WORD);
            data.settings.relays = text.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, limits) =
            (&data.words, TextLimits { letters: LONGEST_LIST, is_multiline: true });
        let verdict = match data.relays() {
            Ok(relays) if !relays.is_empty() => words.what_is_sent(&relays),
            _ => data.why_not_live().unwrap_or_default(),
        };
        let rows = vec![
            Row::Text(words.fill(Key::RelaysHelp, &[("address", EXAMPLE)])),
            Row::field(words.get(Key::RelayList), &data.settings.relays, limits, List),
            Row::Text(verdict),
        ];
        sheet::draw(canvas, &Page { title: words.get(Key::Relays), rows });
    }
}
