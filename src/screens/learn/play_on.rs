//! What can be done with a position under study: play on from it, or send it.

use crate::game::players::{Player, Players};
use crate::record::Record;
use crate::record::{FullLink, OpensAs};
use crate::rules::{Game, Position, Rules};
use crate::screens::data::Data;
use crate::screens::play::new_game::NewGameSheet;
use crate::screens::screen::{Effect, Input, Output};
use crate::screens::shared::records::address_of;
use crate::screens::shared::start::show_new_game;
use crate::ui::toolkit::page::{Button, Row};
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Clone, Copy, Hash)]
enum Control {
    Play(Players),
    Invite,
    CopyText,
    SendLink,
}

/// A position's own text names no rules, so any but the standard ones need a record's tags.
fn text_of(position: &Position) -> String {
    match *position.rules() == Rules::default() {
        true => position.to_string(),
        false => Record::new(Game::from_position(*position)).to_string(),
    }
}

/// The rows for the last position of `game`. `players` are those of the game that it comes from.
pub fn rows(game: &Game, players: Players, data: &Data) -> Vec<Row> {
    let (words, mover) = (&data.words, game.position().side_to_move());
    let (own, level) =
        players.computer().map_or((mover, data.settings.level), |(side, level)| (!side, level));
    let button = |icon, label, control| Button::new(icon, words.get(label), control);
    let side = |side| words.by_side(side, Key::YouPlayWhite, Key::YouPlayBlack);
    let computer = Control::Play(Players::new(own, Player::Computer(level)));
    let mut rows = Vec::new();
    if game.outcome().is_none() {
        rows.extend([
            Row::Heading(words.get(Key::PlayFromHere)),
            button(Icon::Computer, Key::PlayComputer, computer)
                .detail(words.list(&[words.level(level), side(own)]))
                .row(),
            Row::Buttons(vec![
                button(Icon::People, Key::TwoPlayers, Control::Play(Players::BOTH_LOCAL)),
                button(Icon::Link, Key::InviteFriend, Control::Invite),
            ]),
        ]);
    }
    rows.extend([
        Row::Heading(words.get(Key::ThisPosition)),
        Row::Buttons(vec![
            button(Icon::Copy, Key::CopyPosition, Control::CopyText),
            button(Icon::Link, Key::LinkToPosition, Control::SendLink),
        ]),
    ]);
    rows
}

/// What a press on one of those rows does.
pub fn update(input: &Input, game: &Game, data: &mut Data) -> Vec<Effect> {
    let position = *game.position();
    let output = match input.pressed() {
        Some(Control::Play(players)) => {
            // The game counts as practice, since its first turns were given.
            let session = data.new_session(players, game.clone()).for_practice();
            return show_new_game(session, data);
        }
        Some(Control::Invite) => return vec![Effect::Open(NewGameSheet::inviting_to(position))],
        Some(Control::CopyText) => Output::Copy(text_of(&position)),
        Some(Control::SendLink) => {
            let link = FullLink::new(Record::new(Game::from_position(position)), OpensAs::Analysis);
            let link = address_of(&link, data).unwrap_or_default();
            if data.abilities.share_sheet { Output::Share(link) } else { Output::Copy(link) }
        }
        None => return Vec::new(),
    };
    vec![output.into(), Effect::CloseSheets]
}
