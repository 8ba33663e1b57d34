//! Asks who plays on from a position under review.

use super::start::show_new_game;
use crate::game::players::{Player, Players};
use crate::rules::Game;
use crate::ui::data::Data;
use crate::ui::screen::{Effect, Input, Screen};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

/// With the game up to that position.
pub struct PlayOnSheet(pub Game);

/// Starts a game that goes on from `game`. It is practice, since its first turns were given.
pub fn play_on(game: Game, players: Players, data: &mut Data) -> Vec<Effect> {
    let session = data.new_session(players, game).for_practice();
    show_new_game(session, data)
}

impl Screen for PlayOnSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        input.pressed().map(|players| play_on(self.0.clone(), players, data)).unwrap_or_default()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (words, level, mover) =
            (&data.words, data.settings.level, self.0.position().side_to_move());
        let side = words.by_side(mover, Key::YouPlayWhite, Key::YouPlayBlack);
        let against_computer = Players::new(mover, Player::Computer(level));
        let rows = vec![
            Button::new(Icon::People, words.get(Key::TwoPlayers), Players::BOTH_LOCAL).row(),
            Button::new(Icon::Computer, words.get(Key::PlayComputer), against_computer)
                .detail(words.list(&[words.level(level), side]))
                .row(),
        ];
        sheet::draw(canvas, &Page { title: words.get(Key::PlayFromHere), rows });
    }
}
