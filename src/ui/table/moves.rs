//! The game's turns, as a list or as a strip. Pressing one gives a [`ShowTurns`].

use macroquad::math::{Rect, Vec2, vec2};

use super::view::{Cover, TableView, TurnMark};
use crate::rules::{Game, Side};
use crate::ui::board::marks::severity_sign;
use crate::ui::board::men::token;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Align, Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::scene::{Item, TOUCH_SIZE};
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::{BODY, IVORY, SMALL, TARGET, THREAT};
use crate::ui::wording::game::move_number;

/// Asks for the board as it stood after this many turns.
#[derive(Clone, Copy, Hash)]
pub struct ShowTurns(pub usize);

fn add_control(canvas: &mut Canvas, game: &Game, index: usize, rect: Rect) {
    let (number, turn) =
        (canvas.words.number(move_number(game, index)), game.turns()[index].to_string());
    let label = canvas.words.fill(Key::ShowTurn, &[("n", &number), ("turn", &turn)]);
    canvas.control(Item::button(Action::new(ShowTurns(index + 1)), label, rect));
}

/// The room that a turn's mark takes.
const MARK_WIDTH: f32 = 20.0;

fn mark_of<'a>(view: &'a TableView, index: usize) -> Option<&'a TurnMark> {
    view.turn_marks.iter().find(|mark| mark.0 == index).map(|mark| &mark.1)
}

fn draw_mark(canvas: &mut Canvas, mark: Option<&TurnMark>, centre: Vec2) {
    let (sign, colour) = match mark {
        Some(&TurnMark::Fault(severity)) => severity_sign(severity),
        Some(TurnMark::Sign(sign)) => {
            (&**sign, if sign.starts_with('!') { TARGET } else { THREAT })
        }
        Some(TurnMark::Branches) => {
            return canvas.icon(Icon::Branch, centre, 14.0, canvas.theme.accent);
        }
        None => return,
    };
    canvas.paint(RoundedRect::disc(centre, 8.5, colour));
    canvas.label(&format!("\u{2066}{sign}\u{2069}"), Style::body(10.5, IVORY), centre);
}

/// The caption replaces the turns before the first one, and while the men are hidden.
fn draw_caption(canvas: &mut Canvas, view: &TableView, rect: Rect) {
    canvas.text(
        &view.caption,
        Style::body(BODY, canvas.theme.soft_text).centred(),
        inset(rect, 3.0),
    );
}

/// Draws as many turns as fit in a line, up to a little past the one on the board.
pub fn draw_strip(canvas: &mut Canvas, view: &TableView, rect: Rect) {
    let (theme, (game, played)) = (canvas.theme, view.record);
    if game.turns().is_empty() || view.cover != Cover::None {
        return draw_caption(canvas, view, rect);
    }
    let mark_width = |index: usize| mark_of(view, index).map_or(0.0, |_| MARK_WIDTH);
    let width = |index: usize| {
        let text = canvas.ems(&game.turns()[index].to_string());
        (text * BODY + 36.0).max(TOUCH_SIZE) + mark_width(index)
    };
    let fits = |turns: std::ops::Range<usize>| turns.map(width).sum::<f32>() <= rect.w;
    let mut end = (played + 2).min(game.turns().len());
    let start = (0..end).rev().take_while(|&start| fits(start..end)).last().unwrap_or(end);
    while end < game.turns().len() && fits(start..end + 1) {
        end += 1;
    }
    let widths: Vec<f32> = (start..end).map(width).collect();
    let mut x = rect.center().x - widths.iter().sum::<f32>() / 2.0;
    for (index, w) in (start..end).zip(widths) {
        let chip = Rect::new(x, rect.center().y - 16.0, w, 32.0);
        if index + 1 == played {
            canvas.card(inset(chip, 1.0), 16.0, theme.card);
        }
        token(canvas, game.positions()[index].side_to_move(), vec2(x + 15.0, chip.center().y), 6.0);
        let style =
            Style::body(BODY, if index + 1 == played { theme.text } else { theme.soft_text });
        let centre = chip.center() + vec2(8.0 - mark_width(index) / 2.0, 0.0);
        canvas.label(&game.turns()[index].to_string(), style, centre);
        draw_mark(canvas, mark_of(view, index), vec2(chip.right() - 16.0, centre.y));
        add_control(canvas, game, index, Rect { x, w, ..rect });
        x += w;
    }
}

/// Draws as many turns as fit, two to a line, including the one on the board.
pub fn draw_list(canvas: &mut Canvas, view: &TableView, rect: Rect) {
    let (theme, (game, played)) = (canvas.theme, view.record);
    canvas.paint(RoundedRect::new(rect, 14.0, theme.border).outlined(1.0));
    if game.turns().is_empty() || view.cover != Cover::None {
        return draw_caption(canvas, view, inset(rect, 8.0));
    }
    let (row_height, inner) = (28.0 * canvas.text_scale(), inset(rect, 7.0));
    let rows = (inner.h / row_height) as usize;
    let number = |index: usize| move_number(game, index);
    let (current, last) = (number(played.saturating_sub(1)), number(game.turns().len() - 1));
    let first = ((current + rows / 2).min(last) + 1).saturating_sub(rows).max(1);
    for (index, turn) in game.turns().iter().enumerate() {
        let Some(row) = number(index).checked_sub(first).filter(|&row| row < rows) else {
            continue;
        };
        let line = Rect { y: inner.y + row as f32 * row_height, h: row_height, ..inner };
        let is_black = game.positions()[index].side_to_move() == Side::Black;
        if !is_black || index == 0 {
            let style = Style::body(SMALL, theme.soft_text).aligned(Align::Right);
            canvas.text(&canvas.words.number(number(index)), style, Rect { w: 34.0, ..line });
        }
        let width = (line.w - 46.0) / 2.0;
        let cell = Rect { x: line.x + 46.0 + if is_black { width } else { 0.0 }, w: width, ..line };
        if index + 1 == played {
            canvas.plate(cell, 12.0, theme.card);
        }
        let colour = if index < played { theme.text } else { theme.soft_text };
        let room = Rect { x: cell.x + 10.0, w: cell.w - 12.0, ..cell };
        canvas.text(&turn.to_string(), Style::body(BODY, colour).aligned(Align::Left), room);
        draw_mark(canvas, mark_of(view, index), vec2(cell.right() - 14.0, cell.center().y));
        add_control(canvas, game, index, cell);
    }
}
