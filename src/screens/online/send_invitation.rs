//! Sends the open game's link, and shows its invitation and the state of its connection.

use macroquad::color::{BLACK, WHITE};
use macroquad::math::Rect;

use crate::game::links::owes_link;
use crate::game::session::Session;
use crate::net::messages::RelayStatus;
use crate::platform::Role;
use crate::screens::data::Data;
use crate::screens::screen::{Effect, Input, Output, Screen};
use crate::screens::shared::records::{link_to, record_of};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::events::KeyPress;
use crate::ui::toolkit::gfx::shape::{RoundedRect, square};
use crate::ui::toolkit::page::{Button, Page, Row};
use crate::ui::toolkit::sheet;
use crate::ui::toolkit::text::{Icon, Key};

const QR_SIZE: f32 = 272.0;
/// The white rim that a scanner needs, in modules.
const QR_RIM: f32 = 4.0;

/// Whether only a link can tell the friend what has happened.
pub fn needs_link(session: &Session, data: &Data) -> bool {
    let Some(game) = session.friend() else { return owes_link(session) };
    let is_cut_off = game.is_by_link() || data.friends.is_offline(game);
    let has_acted = game.own().is_some_and(|own| own.log.iter().any(|entry| entry.act.is_news()));
    let has_news = has_acted || session.may_move(session.players().own_side()).is_err();
    is_cut_off && has_news && !game.is_delivered() && game.kept().stranger.is_none()
}

/// Shares or copies the link to the game on the table.
pub fn send_link(session: &Session, data: &Data) -> Effect {
    let link = match session.friend() {
        Some(_) => data.friend_link().map(|link| link.address.clone()),
        None => Some(link_to(&record_of(session), data)),
    };
    match link {
        Some(link) if data.abilities.share_sheet => Output::Share(link).into(),
        Some(link) => Output::Copy(link).into(),
        None => Effect::remark(data.words.get(Key::NetworkMissing)),
    }
}

#[derive(Default)]
pub struct InviteSheet {
    /// Whether the friend had yet to accept when the sheet opened.
    is_invitation: Option<bool>,
    remark: Option<String>,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Share,
    Copy,
    Live,
}

impl Screen for InviteSheet {
    fn update(&mut self, input: &Input, data: &mut Data) -> Vec<Effect> {
        let Some(game) = data.friend_game() else { return Vec::new() };
        let is_waiting = game.own().is_some() && game.friend().is_none();
        if *self.is_invitation.get_or_insert(is_waiting) && !is_waiting {
            return vec![Effect::CloseSheets];
        }
        let (link, is_live) = (data.friend_link().map(|link| link.address.clone()), game.is_live());
        match (input, input.pressed(), link) {
            (Input::Remark(text), ..) => self.remark = Some(text.clone()),
            (_, Some(Control::Share), Some(link)) => return vec![Output::Share(link).into()],
            (_, Some(Control::Copy), Some(link)) => return vec![Output::Copy(link).into()],
            (_, Some(Control::Live), _) => {
                self.remark = None;
                data.session_mut().map(|it| it.change_friend(|game| game.set_live(!is_live)));
            }
            _ => {}
        }
        Vec::new()
    }

    fn view(&self, data: &Data, canvas: &mut Canvas) {
        let (Some(game), words, link) = (data.friend_game(), &data.words, data.friend_link())
        else {
            return;
        };
        let (is_invitation, mut rows) = (self.is_invitation == Some(true), Vec::new());
        let connection = data.friends.live(game).map(|live| live.connection);
        let status = words.get(match connection {
            _ if data.friends.has_failed => Key::NetworkMissing,
            _ if !game.is_live() => Key::ByLinkOnly,
            Some(RelayStatus::Offline) => Key::NoServer,
            Some(RelayStatus::WrongClock) => Key::WrongClock,
            Some(RelayStatus::Online) if is_invitation => Key::AwaitsFriend,
            Some(RelayStatus::Online) => Key::Connected,
            _ => Key::Connecting,
        });
        canvas.scene.speech.clone_from(self.remark.as_ref().unwrap_or(&status));
        if is_invitation {
            let code = link.map(|link| link.qr_code.clone()).unwrap_or_default();
            let draw = move |canvas: &mut Canvas, rect| draw_qr_code(canvas, &code, rect);
            let height = QR_SIZE.min(canvas.placement.area.h * 0.5);
            rows.push(Row::Drawing { height, draw: Box::new(draw) });
        }
        let button = |icon, label, control| {
            Button::new(icon, words.get(label), control).enabled(link.is_some())
        };
        let copy = match self.remark.clone() {
            Some(remark) => Button::new(Icon::Check, remark, Control::Copy),
            None => button(Icon::Copy, Key::CopyLink, Control::Copy),
        };
        rows.extend(game.own().map(|_| {
            Row::Buttons(match data.abilities.share_sheet {
                true => vec![button(Icon::Share, Key::ShareLink, Control::Share).prominent(), copy],
                false => vec![copy.prominent()],
            })
        }));
        rows.push(Row::Text(status));
        if !game.relays().is_empty() && !is_invitation {
            rows.push(Row::switch(words.get(Key::PlayLive), game.is_live(), Control::Live));
            rows.push(Row::Text(words.what_is_sent(game.relays())));
        }
        canvas.shortcut(KeyPress::Copy, Action::new(Control::Copy));
        let title = words.get(if is_invitation { Key::InviteFriend } else { Key::Connection });
        sheet::draw(canvas, &Page { title, rows });
    }
}

/// The code is black on white in every theme, as scanners expect.
fn draw_qr_code(canvas: &mut Canvas, code: &str, rect: Rect) {
    let card = square(rect.center(), rect.h.min(rect.w));
    canvas.paint(RoundedRect::new(card, 12.0, WHITE));
    canvas.describe(Role::Text, canvas.words.get(Key::QrCode), card);
    let module = card.w / (code.split(' ').count() as f32 + 2.0 * QR_RIM);
    for (y, row) in (0u8..).zip(code.split(' ')) {
        let mut x = QR_RIM;
        for run in row.as_bytes().chunk_by(u8::eq) {
            let (top, width) = (card.y + (QR_RIM + f32::from(y)) * module, run.len() as f32);
            if run[0] == b'1' {
                // Each bar is a little taller than its row, so that no seam shows between rows.
                let bar = Rect::new(card.x + x * module, top - 0.15, width * module, module + 0.3);
                canvas.paint(RoundedRect::new(bar, 0.0, BLACK));
            }
            x += width;
        }
    }
}
