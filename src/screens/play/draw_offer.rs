//! A draw between two local players: either offers it, and the other answers.

use crate::game::command::Command;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Screen};
use crate::screens::shared::feedback;
use crate::ui::toolkit::action::{Action, Leave};
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::page::{Button, Page};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

#[derive(Default)]
pub struct DrawOfferSheet;

#[derive(Clone, Copy, Hash)]
enum Control {
    Offer(Side),
    Accept,
    PlayOn,
}

impl Screen for DrawOfferSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let offerer = data.session().and_then(|session| session.draw_offer());
        match (input, input.pressed(), offerer) {
            (_, Some(Control::Offer(side)), _) => feedback::command(data, side, Command::OfferDraw),
            (_, Some(Control::Accept), Some(side)) => {
                feedback::command_and_close(data, !side, Command::AcceptDraw)
            }
            (_, Some(Control::PlayOn), _) => vec![Effect::CloseSheets],
            // Closing the sheet without accepting declines the offer.
            (Input::Closed, _, Some(side)) => feedback::command(data, !side, Command::DeclineDraw),
            _ => Vec::new(),
        }
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (Some(session), words) = (data.session(), &data.words) else { return };
        let title = words.get(Key::OfferDraw);
        let Some(side) = session.draw_offer() else {
            let offer = |side| {
                Button::new(
                    Icon::Handshake,
                    words.about_side(
                        session,
                        side,
                        [Key::NameOffers, Key::WhiteOffers, Key::BlackOffers],
                    ),
                    Control::Offer(side),
                )
                .enabled(session.check(side, Command::OfferDraw).is_ok())
            };
            let cancel = Button::new(Icon::Close, words.get(Key::Cancel), Leave::Cancel);
            let answers = vec![offer(Side::White), offer(Side::Black), cancel];
            return sheet::draw(canvas, &Page::question(title, words.get(Key::WhoOffers), answers));
        };
        let answers = vec![
            Button::new(Icon::Check, words.get(Key::AcceptDraw), Control::Accept),
            Button::new(Icon::Play, words.get(Key::PlayOn), Control::PlayOn),
        ];
        let name = words.name(session.name(side)).unwrap_or_else(|| words.side(side));
        let text = words.fill(Key::AskDrawName, &[("name", &name)]);
        sheet::draw_facing(canvas, &Page::question(title, text, answers), data.is_across(!side));
        canvas.scene.first_focus = Some(Action::new(Control::PlayOn));
    }
}
