//! The engine's best lines. Pressing them gives [`AllMoves`].

use macroquad::math::{Rect, vec2};

use crate::ui::board::worth::Worth;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Align, Canvas, Style};
use crate::ui::toolkit::gfx::shape::inset;
use crate::ui::toolkit::scene::{Item, sentences};
use crate::ui::toolkit::text::{Face, Icon, Key};
use crate::ui::toolkit::theme::{BODY, SMALL};

const HEADING: f32 = 18.0;
const LEAST_LINE: f32 = 22.0;

pub struct Lines {
    /// Each with its turns.
    pub best: Vec<(Worth, Vec<String>)>,
    /// How far the engine has looked.
    pub status: String,
}

#[derive(Clone, Copy, Hash)]
pub struct AllMoves;

pub fn draw(canvas: &mut Canvas, lines: &Lines, rect: Rect) {
    let (theme, words) = (canvas.theme, canvas.words);
    canvas.card(rect, 12.0, theme.card);
    let inner = inset(rect, (rect.h * 0.06).min(8.0));
    let heading = Rect { x: rect.x + 12.0, w: rect.w - 38.0, h: HEADING, ..inner };
    let (small, title) = (Style::body(SMALL, theme.soft_text), words.get(Key::AllMoves));
    canvas.one_line(
        &lines.status,
        "",
        small.aligned(Align::Left),
        Rect { w: heading.w * 0.45, ..heading },
    );
    if !lines.best.is_empty() {
        let right = Rect { x: heading.x + heading.w * 0.45, w: heading.w * 0.55, ..heading };
        canvas.one_line(&title, "", small.aligned(Align::Right), right);
        canvas.icon(
            Icon::Right,
            vec2(rect.right() - 16.0, heading.center().y),
            15.0,
            theme.soft_text,
        );
    }
    let count = (((inner.h - HEADING) / LEAST_LINE) as usize).clamp(1, 3);
    let height = (inner.h - HEADING) / count as f32;
    let mut spoken = vec![title, lines.status.clone()];
    for (index, (worth, turns)) in lines.best.iter().take(count).enumerate() {
        let y = heading.bottom() + height * (index as f32 + 0.5);
        worth.draw(canvas, vec2(rect.x + 22.0, y), (height * 0.36).min(10.0));
        let mut x = rect.x + 42.0;
        for (place, turn) in turns.iter().enumerate() {
            let width = canvas.typesetter.line(turn, Face::Body).width * BODY;
            if x + width > rect.right() - 8.0 {
                break;
            }
            let colour = if place == 0 { theme.text } else { theme.soft_text };
            canvas.label(turn, Style::body(BODY, colour), vec2(x + width / 2.0, y));
            x += width + 9.0;
        }
        spoken.push(format!("{}: {}", turns[..turns.len().min(4)].join(" "), worth.text(words)));
    }
    let label = sentences(spoken.iter().map(String::as_str));
    canvas
        .control(Item::button(Action::new(AllMoves), label, rect).enabled(!lines.best.is_empty()));
}
