//! The menu of the game on the table.

use super::draw_offer::DrawOfferSheet;
use super::new_game::{NewGameSheet, Opponent};
use super::resign::ResignSheet;
use super::time::TimeSheet;
use crate::game::command::Command;
use crate::game::players::Player;
use crate::game::session::Session;
use crate::net::messages::Signer;
use crate::record::{FullLink, OpensAs};
use crate::screens::data::Data;
use crate::screens::learn::analysis::AnalysisScreen;
use crate::screens::learn::rules::RulesSheet;
use crate::screens::online::send_invitation::InviteSheet;
use crate::screens::screen::{Effect, Input, Screen, open};
use crate::screens::settings::board_look::BoardSheet;
use crate::screens::share::ShareSheet;
use crate::screens::shared::feedback;
use crate::screens::shared::records::record_of;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key, Translations};

#[derive(Default)]
pub struct MenuSheet;

#[derive(Clone, Copy, Hash)]
enum Control {
    NewGame,
    OfferDraw,
    Analyse,
    Share,
    Rules,
    Block(Signer),
    Home,
}

impl Screen for MenuSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        match (input.pressed(), data.session()) {
            (Some(Control::OfferDraw), Some(session)) => {
                feedback::command_and_close(data, session.side_at_screen(), Command::OfferDraw)
            }
            (Some(Control::Analyse), Some(session)) => {
                let (record, side) = (record_of(session), session.side_at_screen());
                let (id, played) = (Some(session.id()), record.game.turns().len());
                let mut effects = match session.mover() {
                    Some(_) => feedback::command(data, side, Command::TakeHint),
                    None => Vec::new(),
                };
                effects.push(Effect::CloseSheets);
                effects.extend(AnalysisScreen::opening_game(id, &record, played, data));
                effects
            }
            (Some(Control::NewGame), Some(session)) => {
                vec![Effect::Open(NewGameSheet::against(match session.players().opponent() {
                    Player::Computer(_) => Opponent::Computer,
                    Player::Local => Opponent::Local,
                    Player::Friend => Opponent::Friend,
                }))]
            }
            (Some(Control::Share), Some(session)) => {
                let sheet = ShareSheet::of_game(FullLink::new(record_of(session), OpensAs::Game));
                vec![Effect::Open(Box::new(sheet))]
            }
            (Some(Control::Rules), Some(session)) => {
                vec![Effect::Open(Box::new(RulesSheet::of(session.game(), session.time_control())))]
            }
            (Some(Control::Block(player)), _) => {
                data.settings.blocked.push(player);
                vec![Effect::CloseSheets, Effect::remark(data.words.get(Key::Blocked))]
            }
            (Some(Control::Home), _) => vec![Effect::CloseSheets, Effect::Back],
            _ => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let words = &data.words;
        let mut rows = vec![Row::Buttons(vec![
            Button::new(Icon::Plus, words.get(Key::NewGame), Control::NewGame).prominent(),
            Button::new(Icon::Home, words.get(Key::Home), Control::Home),
        ])];
        let mut buttons =
            data.session().map(|session| game_buttons(session, words)).unwrap_or_default();
        let connection = Button::new(Icon::Link, words.get(Key::Connection), open::<InviteSheet>());
        buttons.extend(data.friend_game().map(|game| {
            match &game.kept().stranger {
                Some(stranger) => {
                    Button::new(Icon::Ban, words.get(Key::Block), Control::Block(stranger.player))
                        .enabled(!data.is_blocked(game))
                }
                None => connection,
            }
        }));
        let has_turns = data.session().is_some_and(|it| !it.game().turns().is_empty());
        buttons.extend([
            Button::new(Icon::Share, words.get(Key::Share), Control::Share).enabled(has_turns),
            Button::new(Icon::Book, words.get(Key::Rules), Control::Rules),
            Button::new(Icon::Palette, words.get(Key::BoardLook), open::<BoardSheet>()),
        ]);
        rows.push(Row::Buttons(buttons));
        sheet::draw(canvas, &Page { title: words.get(Key::Menu), rows });
    }
}

/// Returns the buttons for what the game allows now.
fn game_buttons(session: &Session, words: &Translations) -> Vec<Button> {
    let offer = match session.players().opponent() {
        Player::Local => {
            Button::new(Icon::Handshake, words.get(Key::OfferDraw), open::<DrawOfferSheet>())
        }
        _ => Button::new(Icon::Handshake, words.get(Key::OfferDraw), Control::OfferDraw),
    };
    let buttons = [
        (Command::OfferDraw, offer),
        (Command::Resign, Button::new(Icon::Flag, words.get(Key::Resign), open::<ResignSheet>())),
        (
            Command::SetTimeControl(session.time_control()),
            Button::new(Icon::Timer, words.get(Key::Clock), open::<TimeSheet>()),
        ),
    ];
    let is_allowed = |command| session.check(session.side_at_screen(), command).is_ok();
    let analyse = Button::new(Icon::Analyse, words.get(Key::Analyse), Control::Analyse);
    let analyse = match session.mover() {
        Some(_) if session.players().computer().is_some() => {
            is_allowed(Command::TakeHint).then(|| analyse.detail(words.get(Key::AnalysisIsHelp)))
        }
        Some(_) => is_allowed(Command::TakeHint).then_some(analyse),
        None => Some(analyse),
    };
    let allowed = buttons.into_iter().filter(|button| is_allowed(button.0));
    allowed.map(|button| button.1).chain(analyse).collect()
}
