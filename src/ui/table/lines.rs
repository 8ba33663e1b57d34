//! The engine's best lines. Pressing them gives [`AllMoves`].

use macroquad::math::{Rect, vec2};

use crate::engine::GameResult;
use crate::ui::board::worth::Worth;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::inset;
use crate::ui::toolkit::scene::Item;
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::{BODY, SMALL};

const HEADING: f32 = 18.0;
/// A mark in the legend takes this much width, with the gaps around it.
const KEY_MARK: f32 = 25.0;
const LEAST_LINE: f32 = 22.0;

pub struct Lines {
    /// The best lines, each with its worth and its turns.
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
    let title = words.get(Key::AllMoves);
    let has_results = lines.best.iter().any(|(worth, _)| worth.lead.is_none());
    let key_end = if has_results { draw_key(canvas, heading) } else { heading.x };
    let status = canvas.ems(&lines.status) * SMALL;
    if key_end + status < heading.right() {
        let centre = vec2(heading.right() - status / 2.0, heading.center().y);
        canvas.label(&lines.status, Style::body(SMALL, theme.soft_text), centre);
    }
    if !lines.best.is_empty() {
        canvas.icon(Icon::Right, vec2(rect.right() - 14.0, heading.center().y), 17.0, theme.text);
    }
    let count = (((inner.h - HEADING) / LEAST_LINE) as usize).clamp(1, 3);
    let height = (inner.h - HEADING) / count as f32;
    let mut spoken = vec![title, lines.status.clone()];
    for (index, (worth, turns)) in lines.best.iter().take(count).enumerate() {
        let y = heading.bottom() + height * (index as f32 + 0.5);
        worth.draw(canvas, vec2(rect.x + 22.0, y), (height * 0.36).min(10.0));
        let mut x = rect.x + 42.0;
        for (place, turn) in turns.iter().enumerate() {
            let width = canvas.ems(turn) * BODY;
            if x + width > rect.right() - 8.0 {
                break;
            }
            let colour = if place == 0 { theme.text } else { theme.soft_text };
            canvas.label(turn, Style::body(BODY, colour), vec2(x + width / 2.0, y));
            x += width + 9.0;
        }
        spoken.push(format!("{}: {}", turns[..turns.len().min(4)].join(" "), worth.text(words)));
    }
    let label = words.sentences(spoken.iter().map(String::as_str));
    canvas
        .control(Item::button(Action::new(AllMoves), label, rect).enabled(!lines.best.is_empty()));
}

/// Draws the legend of the three shapes, and returns the x at which it ends.
fn draw_key(canvas: &mut Canvas, row: Rect) -> f32 {
    let key = [GameResult::Win, GameResult::Draw, GameResult::Loss].map(|result| {
        let worth = Worth { result, proved: true, moves: None, lead: None };
        let name = worth.name(canvas.words);
        (worth, canvas.ems(&name), name)
    });
    let ems: f32 = key.iter().map(|entry| entry.1).sum();
    let (size, mut x) = (((row.w - 3.0 * KEY_MARK) / ems).min(SMALL), row.x);
    for (worth, ems, name) in key {
        worth.draw(canvas, vec2(x + 6.0, row.center().y), 6.0);
        let centre = vec2(x + 16.0 + ems * size / 2.0, row.center().y);
        canvas.label(&name, Style::body(size, canvas.theme.soft_text), centre);
        x += KEY_MARK + ems * size;
    }
    x
}
