//! Asks before a local player resigns. With two, either may.

use crate::game::command::Command;
use crate::game::players::Player;
use crate::rules::Side;
use crate::ui::data::Data;
use crate::ui::feedback;
use crate::ui::screen::{Effect, Input, Screen};
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct ResignSheet;

#[derive(Clone, Copy, Hash)]
struct Resign(Side);

impl Screen for ResignSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(Resign(side)) = input.pressed() else { return Vec::new() };
        let mut effects = feedback::command(data, side, Command::Resign);
        effects.push(Effect::CloseSheets);
        effects
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (Some(session), words) = (data.session(), &data.words) else { return };
        let button = |side, label| {
            Button::new(Icon::Flag, label, Resign(side))
                .enabled(session.check(side, Command::Resign).is_ok())
        };
        let own_side = session.players().own_side();
        let (text, mut answers) = if session.players().opponent() == Player::Local {
            let either = Side::BOTH.map(|side| {
                button(side, words.by_side(side, Key::WhiteResigns, Key::BlackResigns))
            });
            (words.get(Key::WhoResigns), either.into())
        } else {
            let text = words.by_side(own_side, Key::AskResignWhite, Key::AskResignBlack);
            (text, vec![button(own_side, words.get(Key::Resign))])
        };
        answers.push(Button::new(Icon::Close, words.get(Key::Cancel), Leave::Cancel));
        sheet::draw(canvas, &Page::question(words.get(Key::Resign), text, answers));
    }
}
