//! The choices for the next game, and the buttons that start it. No choice here touches a game
//! that has started.

use super::start::show_new_game;
use super::variants::VariantsSheet;
use crate::engine::Level;
use crate::game::players::{Player, Players};
use crate::rules::{Game, Rules, Side};
use crate::ui::data::Data;
use crate::ui::screen::{Effect, Input, Screen, open};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::Direction;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct NewGameSheet;

#[derive(Clone, Copy, Hash)]
enum Control {
    PlayComputer,
    PlayTwo,
    PlayByLink,
    Level(Direction),
    Colour(Option<Side>),
    StandardGame,
}

impl Screen for NewGameSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        update(input, data)
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        sheet::draw(canvas, &Page { title: data.words.get(Key::NewGame), rows: rows(data, true) });
    }
}

fn next_level(level: Level, way: Direction) -> Option<Level> {
    Level::new(if way == Direction::Forward { level.number() + 1 } else { level.number() - 1 })
}

/// Handles the controls of [`rows`].
pub fn update(input: &Input, data: &mut Data) -> Vec<Effect> {
    let settings = &mut data.settings;
    match input.pressed() {
        Some(Control::PlayComputer) => {
            settings.last_colour = settings.next_colour();
            return start(
                Players::new(settings.last_colour, Player::Computer(settings.level)),
                data,
            );
        }
        Some(Control::PlayTwo) => return start(Players::BOTH_LOCAL, data),
        // A link needs a first move to carry.
        Some(Control::PlayByLink) => {
            return start(Players::new(settings.rules.first, Player::Friend), data);
        }
        Some(Control::Level(way)) => {
            settings.level = next_level(settings.level, way).unwrap_or(settings.level)
        }
        Some(Control::Colour(colour)) => settings.colour = colour,
        Some(Control::StandardGame) => settings.rules = Rules::default(),
        None => {}
    }
    Vec::new()
}

fn start(players: Players, data: &mut Data) -> Vec<Effect> {
    data.settings.tutorial_offered = true;
    let alternates = players.computer().is_some() && data.settings.colour.is_none();
    let session = data.new_session(players, Game::new(data.settings.rules));
    show_new_game(session.alternating(alternates), data)
}

/// With `leads`, the first button is the page's most prominent.
pub fn rows(data: &Data, leads: bool) -> Vec<Row> {
    let (words, settings) = (&data.words, &data.settings);
    let side = words.by_side(settings.next_colour(), Key::YouPlayWhite, Key::YouPlayBlack);
    let computer = Button::new(Icon::Computer, words.get(Key::PlayComputer), Control::PlayComputer)
        .detail(words.list(&[words.level(settings.level), side]));
    let colours = Side::BOTH.map(|side| (words.side(side), Some(side)));
    let colours = colours.into_iter().chain([(words.get(Key::Alternate), None)]);
    let can_step = |way| next_level(settings.level, way).is_some();
    let mut rows = vec![
        if leads { computer.prominent() } else { computer }.row(),
        Row::stepper(
            words.get(Key::Strength),
            words.numbered_level(settings.level),
            Control::Level,
            can_step,
        ),
        Row::choice(words.get(Key::YourColour), settings.colour, Control::Colour, colours),
        Row::Buttons(vec![
            Button::new(Icon::People, words.get(Key::TwoPlayers), Control::PlayTwo),
            Button::new(Icon::Link, words.get(Key::PlayByLink), Control::PlayByLink),
        ]),
        Button::new(Icon::Board, words.rules(&settings.rules), open::<VariantsSheet>())
            .detail(words.get(Key::OtherGames))
            .row(),
    ];
    if settings.rules != Rules::default() {
        rows.push(
            Button::new(Icon::Again, words.get(Key::StandardGame), Control::StandardGame).row(),
        );
    }
    rows
}
