//! The prompt, the list of turns and the row of tools.

use macroquad::math::{Rect, vec2};

use super::layout::Layout;
use super::view::{TableView, Tone};
use crate::platform::Role;
use crate::rules::{Game, Side};
use crate::ui::toolkit::canvas::{Align, Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::scene::{Item, sentences};
use crate::ui::wording::move_number;

pub fn prompt(canvas: &mut Canvas, view: &TableView, layout: &Layout) {
    let (theme, prompt, rect) = (canvas.theme, &view.prompt, layout.prompt);
    let (title, detail, note) = match prompt.tone {
        Tone::Plain => (theme.text, theme.soft_text, theme.text),
        Tone::Warning => (theme.text, theme.soft_text, theme.danger),
        Tone::Refusal => (theme.text, theme.danger, theme.soft_text),
        Tone::Finale => {
            canvas.card(rect, 14.0, theme.accent);
            (theme.on_accent, theme.on_accent, theme.on_accent)
        }
    };
    let size = (rect.h * 0.24).min(rect.w / 12.0).clamp(17.0, 23.0);
    let texts = [
        (&*prompt.title, Style::title(size, title).centred()),
        (&*prompt.detail, Style::body((size * 0.7).max(14.0), detail).centred()),
        (&*prompt.note, Style::body((size * 0.7).max(14.0), note).centred()),
    ];
    canvas.upside_down = view.mover.is_some_and(|side| layout.seats[side as usize].upside_down);
    canvas.texts(&texts, Rect { x: rect.x + 6.0, w: rect.w - 12.0, ..rect });
    canvas.upside_down = false;
    canvas.scene.speech = sentences(texts.map(|(text, _)| text));
    canvas.describe(Role::Heading, prompt.title.clone(), Rect { h: rect.h / 2.0, ..rect });
    let rest = format!("{} {}", prompt.detail, prompt.note).trim().into();
    canvas.describe(Role::Text, rest, Rect { y: rect.center().y, h: rect.h / 2.0, ..rect });
}

/// As many of the turns as fit, with the one last played on the board among them.
pub fn moves(canvas: &mut Canvas, (game, played): (&Game, usize), rect: Rect) {
    if game.turns().is_empty() {
        return;
    }
    let theme = canvas.theme;
    let row_height = 26.0 * canvas.text_scale();
    let inner = inset(rect, 8.0);
    let rows = (inner.h / row_height) as usize;
    let numbers = |index: usize| move_number(game, index);
    let (current, last) = (numbers(played.saturating_sub(1)), numbers(game.turns().len() - 1));
    let first = ((current + rows / 2).min(last) + 1).saturating_sub(rows).max(1);
    canvas.paint(RoundedRect::new(rect, 14.0, theme.border).outlined(1.0));
    for (index, turn) in game.turns().iter().enumerate() {
        let Some(row) = numbers(index).checked_sub(first).filter(|&row| row < rows) else {
            continue;
        };
        let line = Rect { y: inner.y + row as f32 * row_height, h: row_height, ..inner };
        let is_black = game.positions()[index].side_to_move() == Side::Black;
        if !is_black || index == 0 {
            let style = Style::body(13.0, theme.soft_text).aligned(Align::Right);
            canvas.text(&canvas.words.number(numbers(index)), style, Rect { w: 34.0, ..line });
        }
        let width = (line.w - 46.0) / 2.0;
        let cell = Rect { x: line.x + 46.0 + if is_black { width } else { 0.0 }, w: width, ..line };
        if index + 1 == played {
            canvas.plate(cell, 7.0, theme.card);
        }
        let colour = if index < played { theme.text } else { theme.soft_text };
        let room = Rect { x: cell.x + 8.0, w: cell.w - 10.0, ..cell };
        canvas.text(&turn.to_string(), Style::body(14.0, colour).aligned(Align::Left), room);
    }
}

pub fn tools(canvas: &mut Canvas, view: &TableView, cells: &[Rect]) {
    let theme = canvas.theme;
    let Some(bar) = cells.iter().copied().reduce(Rect::combine_with) else { return };
    // A review's tools run the way of its graph, in every language.
    let mirrors = canvas.words.right_to_left() && view.graph.is_none();
    for (tool, &cell) in view.tools.iter().zip(cells) {
        let cell = if mirrors { canvas.mirrored(cell, bar) } else { cell };
        let colour = match (tool.enabled, tool.prominent) {
            (false, _) => theme.disabled,
            (true, false) => theme.text,
            (true, true) => {
                canvas.card(inset(cell, 1.0), 12.0, theme.accent);
                theme.on_accent
            }
        };
        let label = canvas.words.get(tool.label);
        let icon = if mirrors { tool.icon.mirrored() } else { tool.icon };
        canvas.icon(icon, vec2(cell.center().x, cell.y + cell.h * 0.35), cell.h * 0.39, colour);
        let room = Rect::new(cell.x + 1.0, cell.y + cell.h * 0.58, cell.w - 2.0, cell.h * 0.36);
        canvas.text(&label, Style::body(12.0, colour).centred(), room);
        canvas.control(Item::button(tool.action.clone(), label, cell).enabled(tool.enabled));
    }
}
