//! The end of the lessons on the rules, which leads to a first game.

use crate::engine::Level;
use crate::game::players::{Player, Players};
use crate::rules::{Game, Rules, Side};
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Reply, Screen};
use crate::screens::shared::start::show_new_game;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Card, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

const EASIEST: Level = Level::new(1).unwrap();

/// The reply asks for more lessons.
pub struct FirstGameSheet(pub Reply<()>);

#[derive(Clone, Copy, Hash)]
enum Control {
    Play,
    MoreLessons,
}

impl Screen for FirstGameSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match input.pressed() {
            Some(Control::Play) => {
                let players = Players::new(Side::White, Player::Computer(EASIEST));
                show_new_game(data.new_session(players, Game::new(Rules::default())), data)
            }
            Some(Control::MoreLessons) => self.0.close_with(()),
            None => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let play = Button::new(
            None,
            words.fill(Key::NowPlay, &[("name", &words.level(EASIEST))]),
            Control::Play,
        );
        let rows: Vec<Row> = vec![
            Card::badge(
                Emblem::of_level(EASIEST).picture(),
                play.detail(words.manner(EASIEST)).prominent(),
            )
            .row(),
            Button::new(Icon::Learn, words.get(Key::MoreLessons), Control::MoreLessons).row(),
        ];
        sheet::draw(canvas, &Page { title: words.get(Key::RulesLearnt), rows });
    }
}
