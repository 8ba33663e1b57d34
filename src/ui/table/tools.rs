//! The row of tools.

use macroquad::math::{Rect, vec2};

use super::view::TableView;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::inset;
use crate::ui::toolkit::scene::Item;
use crate::ui::toolkit::theme::SMALL;

/// Two labels are at least this far apart.
const LABEL_GAP: f32 = 5.0;

/// Returns each label's box. A long label may use the space that shorter neighbours leave.
fn label_rooms(canvas: &Canvas, labels: &[String], cells: &[Rect]) -> Vec<Rect> {
    let widths: Vec<f32> = labels.iter().map(|it| canvas.ems(it)).collect();
    let room = |(index, (&own, cell)): (usize, (&f32, &Rect))| {
        let neighbours =
            [index.wrapping_sub(1), index + 1].map(|at| *widths.get(at).unwrap_or(&0.0));
        let share = own / (own + neighbours[0].max(neighbours[1]));
        let w = (2.0 * (cell.w - LABEL_GAP) * share).min(cell.w - 1.0);
        Rect::new(cell.center().x - w / 2.0, cell.y + cell.h * 0.58, w, cell.h * 0.36)
    };
    widths.iter().zip(cells).enumerate().map(room).collect()
}

pub fn draw(canvas: &mut Canvas, view: &TableView, cells: &[Rect]) {
    let theme = canvas.theme;
    let Some(bar) = cells.iter().copied().reduce(Rect::combine_with) else { return };
    // Tools that step through a game are never mirrored, since turns always run left to right.
    let mirrors = canvas.words.right_to_left() && view.panel.is_none();
    let labels: Vec<String> = view.tools.iter().map(|tool| canvas.words.get(tool.label)).collect();
    let style = |colour| Style::body(SMALL, colour).centred();
    let place = |&cell: &Rect| if mirrors { canvas.mirrored(cell, bar) } else { cell };
    let cells: Vec<Rect> = cells.iter().map(place).collect();
    let rooms = label_rooms(canvas, &labels, &cells);
    let texts = labels.iter().map(|label| [(&**label, style(theme.text))]);
    let shrink = canvas.shared_shrink(texts.zip(rooms.iter().map(Rect::size)));
    for (((tool, label), cell), room) in view.tools.iter().zip(labels).zip(cells).zip(rooms) {
        let colour = match (tool.enabled, tool.prominent && !canvas.placement.is_covered) {
            (false, _) => theme.disabled,
            (true, false) => theme.text,
            (true, true) => {
                canvas.card(inset(cell, 1.0), 12.0, theme.accent);
                theme.on_accent
            }
        };
        let icon = if mirrors { tool.icon.mirrored() } else { tool.icon };
        canvas.icon(icon, vec2(cell.center().x, cell.y + cell.h * 0.35), cell.h * 0.39, colour);
        canvas.shrunk_texts(&[(&label, style(colour))], room, shrink);
        canvas.control(Item::button(tool.action.clone(), label, cell).enabled(tool.enabled));
    }
}
