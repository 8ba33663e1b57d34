//! Puts the parts of the table together.

use macroquad::math::{Rect, Vec2};

use super::layout::{Layout, Needs};
use super::view::{Cover, TableView};
use super::{graph, men, panel, seats};
use crate::ui::board::entry::Hand;
use crate::ui::board::motion::Motion;
use crate::ui::board::{marks, points, surface};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::RoundedRect;
use crate::ui::toolkit::scene::{Handle, Item};
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::shadow;

pub fn draw(canvas: &mut Canvas, view: TableView) {
    let is_open = view.cover == Cover::None;
    // No time passes for a table under a sheet, where a man would hang in the air.
    let still = Motion::default();
    let moves = is_open && !canvas.placement.is_covered;
    let view = &if moves { view } else { TableView { motion: &still, lifted: None, ..view } };
    let needs = Needs {
        rules: *view.position.rules(),
        near: view.near,
        face_to_face: view.face_to_face,
        clocks: view.clocks.each_ref().map(Option::is_some),
        graph: view.graph.is_some(),
        tools: view.tools.len(),
        text_scale: canvas.text_scale(),
    };
    let layout = Layout::new(canvas.placement.area, &needs);

    panel::prompt(canvas, view, &layout);
    surface::draw(canvas, &layout.board, true);
    for side in [!view.near, view.near] {
        seats::draw(canvas, view, &layout.seats[side as usize], side);
    }
    if is_open {
        marks::draw_beneath_men(canvas, &layout.board, &view.marks);
    }
    men::draw_resting(canvas, view, &layout);
    if is_open {
        marks::draw_above_men(canvas, &layout.board, &view.marks, view.motion.arrivals());
        points::add_controls(canvas, &layout.board, &view.position, &view.marks);
        add_handles(canvas, view, &layout);
        layout.moves.iter().for_each(|&rect| panel::moves(canvas, view.record, rect));
    } else if let Cover::Paused(resume) = &view.cover {
        resume_button(canvas, layout.board.rect, resume);
    }
    if let Some((graph, rect)) = view.graph.as_ref().zip(layout.graph) {
        graph::draw(canvas, graph, rect);
    }
    panel::tools(canvas, view, &layout.tools);
    men::draw_moving(canvas, view, &layout);
    #[cfg(test)]
    canvas.scene.probes.push(Box::new(layout));
}

/// Lets the mover's men be dragged, from the board and from the hand.
fn add_handles(canvas: &mut Canvas, view: &TableView, layout: &Layout) {
    let Some(mover) = view.mover.filter(|_| view.takes_moves) else { return };
    let on_board = view.position.men(mover).iter().map(|man| (Action::new(man), Rect::default()));
    let tray = (view.position.in_hand(mover) > 0)
        .then(|| (Action::new(Hand), layout.seats[mover as usize].hand));
    let handles =
        on_board.chain(tray).map(|(action, rect)| Handle { action, rect, is_slider: false });
    canvas.scene.handles.extend(handles);
}

fn resume_button(canvas: &mut Canvas, board: Rect, action: &Action) {
    let theme = canvas.theme;
    canvas.paint(RoundedRect::new(board, board.w * surface::CORNER, shadow(0.45)));
    let size = Vec2::new((board.w * 0.7).min(240.0), 60.0);
    let corner = board.center() - size / 2.0;
    let button = Rect::new(corner.x, corner.y, size.x, size.y);
    canvas.card(button, 14.0, theme.accent);
    let label = canvas.words.get(Key::Resume);
    canvas.icon(Icon::Play, button.point() + size.y / 2.0, 22.0, theme.on_accent);
    let room = Rect { x: button.x + 48.0, w: button.w - 72.0, ..button };
    canvas.text(&label, Style::body(18.0, theme.on_accent).centred(), room);
    canvas.control(Item::button(action.clone(), label, button));
    canvas.scene.first_focus = Some(action.clone());
}
