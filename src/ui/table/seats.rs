//! Each player's card, with their emblem, name, score and clock.

use macroquad::math::{Rect, Vec2};

use super::layout::Seat;
use super::view::TableView;
use crate::game::clock::ClockReading;
use crate::platform::Role;
use crate::rules::Side;
use crate::ui::toolkit::canvas::{Align, Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::scene::{Item, TOUCH_SIZE};
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::{BODY, LEAD, rgb, translucent};

pub fn draw(canvas: &mut Canvas, view: &TableView, seat: &Seat, side: Side) {
    let (theme, words, player) = (canvas.theme, canvas.words, &view.players[side as usize]);
    let active = view.mover == Some(side);
    let radius = (seat.card.h * 0.24).min(14.0);
    canvas.card(seat.card, radius, theme.card);
    if active {
        let width = if theme.outlined { 4.0 } else { 2.5 };
        canvas.paint(RoundedRect::new(seat.card, radius, theme.accent).outlined(width));
    }

    canvas.upside_down = seat.upside_down;
    player.emblem.draw_on_man(canvas, side, seat.emblem.center(), seat.emblem.w / 2.0);
    let colour = if active || view.mover.is_none() { theme.text } else { theme.soft_text };
    let style =
        Style::body(if seat.card.h > 52.0 { LEAD } else { BODY }, colour).aligned(Align::Left);
    let room =
        if view.taken_by(side) == 0 { seat.name.combine_with(seat.captured) } else { seat.name };
    let score = player.score.as_ref().map(|score| format!(" ({score})")).unwrap_or_default();
    let presence = player.is_here.map(|is_here| {
        draw_presence(canvas, seat.emblem, is_here);
        words.get(if is_here { Key::Here } else { Key::Away })
    });
    let away = presence.as_ref().filter(|_| player.is_here == Some(false));
    let suffix = away.map(|away| format!("{score} · {away}")).unwrap_or(score);
    match &player.summary {
        Some(summary) => {
            let room = seat.name.combine_with(seat.captured);
            let name = Rect { w: room.w * 0.36, ..room };
            canvas.one_line(&player.name, &suffix, style, name);
            let rest = Rect { x: name.right(), w: room.w - name.w - 6.0, ..room };
            canvas.one_line(summary, "", Style::body(BODY, theme.text).aligned(Align::Right), rest);
        }
        None => canvas.one_line(&player.name, &suffix, style, room),
    }
    describe(canvas, view, seat, side, &presence.unwrap_or_default());

    if let Some(beat) = player.thinking {
        draw_thinking(canvas, seat.clock, beat);
    }
    if let Some((clock, action)) = &player.clock {
        let is_lit = active || clock.seconds_left() == 0;
        draw_clock(canvas, *clock, seat.clock, is_lit);
        let label = match active {
            true => words.time_left(*clock),
            false => format!("{}: {}", words.get(Key::Clock), words.clock_face(*clock)),
        };
        // The clock's touch area reaches past a slim card, to be large enough for a finger.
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

/// Draws a green dot if the friend is here, and an empty ring if not.
fn draw_presence(canvas: &mut Canvas, emblem: Rect, is_here: bool) {
    let (theme, centre) = (canvas.theme, emblem.center() + 0.36 * emblem.size());
    canvas.paint(RoundedRect::disc(centre, 8.0, theme.card));
    canvas.paint(match is_here {
        true => RoundedRect::disc(centre, 6.0, rgb(0x2E9E4F)),
        false => RoundedRect::disc(centre, 5.5, theme.soft_text).outlined(2.0),
    });
}

fn describe(canvas: &mut Canvas, view: &TableView, seat: &Seat, side: Side, presence: &str) {
    let (words, position, player) = (canvas.words, &view.position, &view.players[side as usize]);
    let (colour, hand, board) = (
        words.side(side),
        words.number(position.in_hand(side)),
        words.number(position.men(side).len()),
    );
    let men = words.fill(Key::SeatMen, &[("hand", &hand), ("board", &board)]);
    let taken = words.fill(Key::SeatTaken, &[("n", &words.number(view.taken_by(side)))]);
    let score = player
        .score
        .as_ref()
        .map(|score| words.fill(Key::SeatScore, &[("n", score)]))
        .unwrap_or_default();
    let name = if player.name == colour { "" } else { &player.name };
    let taken = if position.rules().first_line_wins { "" } else { &taken };
    canvas.describe(
        Role::Text,
        words.sentences([
            name,
            presence,
            &colour,
            player.summary.as_deref().unwrap_or_default(),
            &men,
            taken,
            &score,
        ]),
        seat.card,
    );
}

/// Draws three dots, of which the one at `beat` stands out.
fn draw_thinking(canvas: &mut Canvas, rect: Rect, beat: u8) {
    let accent = canvas.theme.accent;
    for dot in 0..3 {
        let centre = rect.center() + Vec2::X * 14.0 * (f32::from(dot) - 1.0);
        let (radius, strength) = if dot == beat % 3 { (5.0, 1.0) } else { (4.0, 0.45) };
        canvas.paint(RoundedRect::disc(centre, radius, translucent(accent, strength)));
    }
}

fn draw_clock(canvas: &mut Canvas, clock: ClockReading, rect: Rect, active: bool) {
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
        let w = track.w * (left as f32 / limit as f32).min(1.0);
        let x = if canvas.upside_down { track.right() - w } else { track.x };
        canvas.paint(RoundedRect::new(Rect { x, w, ..track }, 1.5, ink));
    }
}
