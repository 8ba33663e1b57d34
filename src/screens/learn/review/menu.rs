//! The menu of a review.

use crate::game::players::Players;
use crate::record::{FullLink, OpensAs, Record};
use crate::rules::Game;
use crate::screens::data::Data;
use crate::screens::learn::play_on;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::share::ShareSheet;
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
                let link = FullLink {
                    shown: self.game.turns().len(),
                    ..FullLink::new(self.record.clone(), OpensAs::Review)
                };
                vec![Effect::Open(Box::new(ShareSheet::of_game(link)))]
            }
            None => play_on::update(input, &self.game, data),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let mut rows = vec![Button::new(Icon::Share, words.get(Key::Share), Share).row()];
        rows.extend(play_on::rows(&self.game, self.players, data));
        sheet::draw(canvas, &Page { title: words.get(Key::Review), rows });
    }
}
