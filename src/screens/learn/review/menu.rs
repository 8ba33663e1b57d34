//! The menu of a review.

use crate::game::players::Players;
use crate::record::Record;
use crate::rules::Game;
use crate::screens::data::Data;
use crate::screens::learn::play_on;
use crate::screens::play::share::{Outgoing, ShareSheet};
use crate::screens::screen::{Effect, Input, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

pub struct ReviewMenuSheet {
    pub record: Record,
    pub players: Players,
    /// The game up to the position on the board.
    pub game: Game,
}

#[derive(Clone, Copy, Hash)]
struct Share;

impl Screen for ReviewMenuSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match input.pressed() {
            Some(Share) => {
                vec![Effect::Open(Box::new(ShareSheet(Some(Outgoing::of(&self.record, data)))))]
            }
            None => play_on::update(input, &self.game, data),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let mut rows = vec![Button::new(Icon::Share, words.get(Key::ShareAndOpen), Share).row()];
        rows.extend(play_on::rows(&self.game, self.players, data));
        sheet::draw(canvas, &Page { title: words.get(Key::Review), rows });
    }
}
