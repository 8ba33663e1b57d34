//! Each player's card, tray and clock.

use macroquad::math::{Rect, Vec2};

use super::layout::Seat;
use super::view::TableView;
use crate::game::clock::{Reading, TimeControl};
use crate::platform::Role;
use crate::rules::Side;
use crate::ui::board::men::token;
use crate::ui::board::surface::{bevel, wood};
use crate::ui::toolkit::canvas::{Align, Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::scene::{Item, TOUCH_SIZE};
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::translucent;

pub fn draw(canvas: &mut Canvas, view: &TableView, seat: &Seat, side: Side) {
    let (theme, words) = (canvas.theme, canvas.words);
    let active = view.mover == Some(side);
    let radius = (seat.card.h * 0.24).min(14.0);
    canvas.card(seat.card, radius, theme.card);
    if active {
        let width = if theme.outlined { 4.0 } else { 2.5 };
        canvas.paint(RoundedRect::new(seat.card, radius, theme.accent).outlined(width));
    }
    let tray_radius = seat.hand.size().min_element() * 0.2;
    canvas.paint(wood(seat.hand, tray_radius, theme.tray, 0.2 + 0.4 * side as u8 as f32, 420.0));
    bevel(canvas, seat.hand, tray_radius, 1.5, true);

    canvas.upside_down = seat.upside_down;
    let name = &view.names[side as usize];
    let colour = if active || view.mover.is_none() { theme.text } else { theme.soft_text };
    let size = (seat.card.h * 0.27).clamp(14.0, 17.0);
    let position = &view.position;
    let taken = position.rules().men() - position.men_left(!side);
    let room = if taken == 0 { seat.name.combine_with(seat.captured) } else { seat.name };
    token(canvas, side, seat.token.center(), seat.token.w / 2.0);
    canvas.text(name, Style::body(size, colour).aligned(Align::Left), room);

    let summary = words.fill(
        if side == Side::White { Key::SeatWhite } else { Key::SeatBlack },
        &[
            ("hand", &words.number(position.in_hand(side))),
            ("board", &words.number(position.men(side).len())),
            ("taken", &words.number(taken)),
        ],
    );
    canvas.describe(Role::Text, summary, seat.card);
    if let Some((clock, action)) = &view.clocks[side as usize] {
        draw_clock(canvas, *clock, seat.clock, active);
        let label = match active {
            true => words.time_left(*clock),
            false => format!(
                "{}: {}",
                words.get(Key::Clock),
                words.time_control(TimeControl::PerTurn(clock.limit))
            ),
        };
        // It reaches past a slim card, to be large enough for a finger.
        let h = seat.clock.h.max(TOUCH_SIZE);
        let target = Rect { y: seat.clock.center().y - h / 2.0, h, ..seat.clock };
        match action {
            Some(action) => canvas.control(Item::button(action.clone(), label, target)),
            None if active => canvas.describe(Role::Text, label, seat.clock),
            None => {}
        }
    }
    canvas.upside_down = false;
}

fn draw_clock(canvas: &mut Canvas, clock: Reading, rect: Rect, active: bool) {
    let (theme, words) = (canvas.theme, canvas.words);
    let (limit, left) = (clock.limit, clock.seconds_left());
    let (ground, ink) = match (active, clock.is_low()) {
        (true, true) => (theme.danger, theme.on_danger),
        (true, false) => (theme.accent, theme.on_accent),
        (false, _) => (theme.raised, theme.soft_text),
    };
    canvas.paint(RoundedRect::new(rect, rect.h * 0.2, ground));
    let size = (rect.h * 0.44).clamp(16.0, 23.0);
    let shown = words.clock_face(clock);
    let up = if canvas.upside_down { -1.0 } else { 1.0 };
    let centre = rect.center() - Vec2::Y * up * if active { 2.0 } else { 0.0 };
    if active && clock.is_low() {
        let apart = Vec2::X * up * size * 0.65;
        canvas.icon(Icon::Warning, centre - apart, size, ink);
        canvas.label(&words.number(left), Style::body(size * 1.1, ink), centre + apart);
    } else {
        canvas.label(&shown, Style::body(size, ink), centre);
    }
    if active {
        let inner = inset(rect, rect.h * 0.14);
        let y = if canvas.upside_down { inner.y - 1.0 } else { inner.bottom() - 2.0 };
        let track = Rect { y, h: 3.0, ..inner };
        canvas.paint(RoundedRect::new(track, 1.5, translucent(ink, 0.28)));
        let w = track.w * left as f32 / limit as f32;
        let x = if canvas.upside_down { track.right() - w } else { track.x };
        canvas.paint(RoundedRect::new(Rect { x, w, ..track }, 1.5, ink));
    }
}
