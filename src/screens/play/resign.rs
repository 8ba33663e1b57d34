//! Asks before a local player resigns. With two, either may.

use crate::game::command::Command;
use crate::game::players::Player;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::feedback;
use crate::ui::toolkit::action::Leave;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct ResignSheet {
    /// The player across the table, once chosen. The question is then turned to face them.
    across: Option<Side>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Resign(Side),
    AskAcross(Side),
}

impl Screen for ResignSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let side = match input.pressed() {
            Some(Control::Resign(side)) => side,
            Some(Control::AskAcross(side)) => {
                self.across = Some(side);
                return Vec::new();
            }
            None => return Vec::new(),
        };
        feedback::command_and_close(data, side, Command::Resign)
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (Some(session), words) = (data.session(), &data.words) else { return };
        let button = |side, label| {
            let control = if data.is_across(side) && self.across.is_none() {
                Control::AskAcross(side)
            } else {
                Control::Resign(side)
            };
            Button::new(Icon::Flag, label, control)
                .enabled(session.check(side, Command::Resign).is_ok())
        };
        let own_side = self.across.unwrap_or(session.players().own_side());
        let (text, mut answers) =
            if session.players().opponent() == Player::Local && self.across.is_none() {
                let either = Side::BOTH.map(|side| {
                    button(
                        side,
                        words.about_side(
                            session,
                            side,
                            [Key::NameResigns, Key::WhiteResigns, Key::BlackResigns],
                        ),
                    )
                });
                (words.get(Key::WhoResigns), either.into())
            } else {
                let text = words.get(Key::AskResign);
                (text, vec![button(own_side, words.get(Key::Resign))])
            };
        answers.push(Button::new(Icon::Close, words.get(Key::Cancel), Leave::Cancel));
        sheet::draw_facing(
            canvas,
            &Page::question(words.get(Key::Resign), text, answers),
            self.across.is_some(),
        );
    }
}
