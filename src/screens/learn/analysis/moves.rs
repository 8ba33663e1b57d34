//! Every move of the position under analysis, with its worth and its line.

use super::control::Control;
use crate::rules::{Game, Turn};
use crate::screens::data::Data;
use crate::screens::learn::choice_rows::{self, Listing};
use crate::screens::learn::deepening::Deepening;
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;

/// The search pauses while this sheet is open, so that no row moves under the finger.
pub struct MovesSheet {
    pub game: Game,
    pub deepening: Deepening,
    pub reply: Reply<Control>,
}

impl Screen for MovesSheet {
    fn update(&mut self, input: &Input, _data: &mut Data) -> Vec<Effect> {
        input
            .pressed::<Turn>()
            .map(|turn| self.reply.close_with(Control::Play(turn)))
            .unwrap_or_default()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, position) = (&data.words, self.game.position());
        let mut rows = vec![Row::Text(words.get(Key::WorthLegend))];
        let has_leads = self.deepening.turns().iter().any(|verdict| !verdict.has_result);
        rows.extend(has_leads.then(|| Row::Text(words.get(Key::LeadLegend))));
        rows.extend(choice_rows::rows(
            position,
            &self.deepening,
            Listing::Lines,
            |turn| turn,
            words,
        ));
        sheet::draw(canvas, &Page { title: words.get(Key::AllMoves), rows });
    }
}
