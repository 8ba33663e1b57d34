//! The row of tools.

use macroquad::math::{Rect, vec2};

use super::view::TableView;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::inset;
use crate::ui::toolkit::scene::Item;
use crate::ui::toolkit::theme::SMALL;

pub fn draw(canvas: &mut Canvas, view: &TableView, cells: &[Rect]) {
    let theme = canvas.theme;
    let Some(bar) = cells.iter().copied().reduce(Rect::combine_with) else { return };
    // Tools that step through a game run the way of its turns, in every language.
    let mirrors = canvas.words.right_to_left() && view.panel.is_none();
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
        canvas.text(&label, Style::body(SMALL, colour).centred(), room);
        canvas.control(Item::button(tool.action.clone(), label, cell).enabled(tool.enabled));
    }
}
