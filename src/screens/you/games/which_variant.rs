//! Asks for the variant of a record that fits several, with different results.

use crate::game::players::Players;
use crate::record::{GameText, Reading};
use crate::rules::Variant;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::ui::board::diagram::diagram_of;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::Key;

type OpenReading = fn(Reading, &GameText, &mut Data) -> Vec<Effect>;

pub struct WhichVariantSheet {
    game: GameText,
    /// The record as read under each variant that fits.
    readings: Vec<Reading>,
    open: OpenReading,
}

#[derive(Clone, Copy, Hash)]
struct Choose(usize);

impl WhichVariantSheet {
    pub fn new(game: GameText, variants: &[Variant], open: OpenReading) -> WhichVariantSheet {
        let readings = variants.iter().map(|&variant| game.read(Some(variant))).collect();
        WhichVariantSheet { game, readings, open }
    }
}

impl Screen for WhichVariantSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(Choose(index)) = input.pressed() else { return Vec::new() };
        let opened = (self.open)(self.readings[index].clone(), &self.game, data);
        [Effect::Back].into_iter().chain(opened).collect()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let option = |(index, reading): (usize, &Reading)| {
            let game = &reading.record.as_ref().ok()?.game;
            let result = match game.outcome() {
                Some(outcome) => {
                    let result = words.result(outcome, Players::BOTH_LOCAL, ["", ""]);
                    words.list(&[result, words.cause(outcome, game.rules())])
                }
                None => words.to_play(game.position().side_to_move()),
            };
            let button = Button::new(None, words.rules(game.rules()), Choose(index)).detail(result);
            Some(Card::badge(diagram_of(game.position()), button).row())
        };
        let options = self.readings.iter().enumerate().filter_map(option);
        let rows =
            [Row::Text(words.get(Key::WhichVariantHelp))].into_iter().chain(options).collect();
        sheet::draw(canvas, &Page { title: words.get(Key::WhichVariant), rows });
    }
}
