//! Puts the parts of the table together.

use macroquad::math::{Rect, Vec2};

use super::layout::Layout;
use super::view::{Cover, TableView, Tone};
use super::{men, moves, panel, prompt, seats, tools};
use crate::ui::board::entry::Hand;
use crate::ui::board::motion::Motion;
use crate::ui::board::{marks, points, surface};
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::scene::{Handle, Item};
use crate::ui::toolkit::text::{Icon, Key};
use crate::ui::toolkit::theme::{LEAD, shadow};

pub fn draw(canvas: &mut Canvas, view: TableView) {
    let layout = Layout::new(canvas.placement.area, &view, canvas.text_scale());
    draw_in(canvas, view, layout);
}

pub fn draw_in(canvas: &mut Canvas, view: TableView, layout: Layout) {
    let is_open = view.cover == Cover::None;
    // A table under a sheet is not animated, so a gliding man would hang in the air.
    let still = Motion::default();
    let is_moving = is_open && !canvas.placement.is_covered;
    let view = &if is_moving { view } else { TableView { motion: &still, lifted: None, ..view } };

    canvas.placement.column = Some(layout.column);

    // The result's sheet says the same, and a bright card would show beside it.
    if !canvas.placement.is_covered || view.prompt.tone != Tone::Finale {
        prompt::draw(canvas, view, &layout);
    }
    surface::draw(canvas, &layout.board, Some(layout.rack.w));
    if view.has_coordinates {
        surface::draw_coordinates(canvas, &layout.board);
    }
    men::draw_rack(canvas, view, &layout);
    if view.prompt.tone == Tone::Alarm {
        let rim = inset(layout.board.rect.combine_with(layout.rack), -3.0);
        canvas.paint(RoundedRect::new(rim, 12.0, canvas.theme.danger).outlined(7.0));
    }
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
    } else if let Cover::Paused(resume) = &view.cover {
        let whole = layout.board.rect.combine_with(layout.rack);
        canvas.paint(RoundedRect::new(whole, layout.board.rect.w * surface::CORNER, shadow(0.45)));
        let (board, draw) = (layout.board.rect, |canvas: &mut Canvas| {
            resume_button(canvas, layout.board.rect, resume)
        });
        match view.mover.is_some_and(|side| layout.seats[side as usize].upside_down) {
            true => canvas.rotated(board.center(), Vec2::NEG_X, draw),
            false => draw(canvas),
        }
    }
    if let Some((panel, rect)) = view.panel.as_ref().zip(layout.panel) {
        panel::draw(canvas, panel, rect);
    }
    tools::draw(canvas, view, &layout.tools);
    layout.strip.iter().for_each(|&rect| moves::draw_strip(canvas, view, rect));
    layout.moves.iter().for_each(|&rect| moves::draw_list(canvas, view, rect));
    men::draw_moving(canvas, view, &layout);
    if is_moving {
        view.pulses.draw(canvas, &layout.board);
    }
    #[cfg(test)]
    canvas.scene.probes.push(Box::new(layout));
}

/// Lets the mover's men be dragged, from the board and from the hand.
fn add_handles(canvas: &mut Canvas, view: &TableView, layout: &Layout) {
    let Some(mover) = view.mover.filter(|_| view.takes_moves) else { return };
    canvas.scene.shares_edge = !view.position.movable_men().is_empty();
    let on_board = view.position.men(mover).iter().map(|man| (Action::new(man), Rect::default()));
    let tray = (view.position.in_hand(mover) > 0)
        .then(|| (Action::new(Hand), layout.seats[mover as usize].hand));
    let handles =
        on_board.chain(tray).map(|(action, rect)| Handle { action, rect, is_slider: false });
    canvas.scene.handles.extend(handles);
}

fn resume_button(canvas: &mut Canvas, board: Rect, action: &Action) {
    let theme = canvas.theme;
    let size = Vec2::new((board.w * 0.7).min(240.0), 60.0);
    let corner = board.center() - size / 2.0;
    let button = Rect::new(corner.x, corner.y, size.x, size.y);
    canvas.card(button, 14.0, theme.accent);
    let label = canvas.words.get(Key::Resume);
    canvas.icon(Icon::Play, button.point() + size.y / 2.0, 22.0, theme.on_accent);
    let room = Rect { x: button.x + 48.0, w: button.w - 72.0, ..button };
    canvas.text(&label, Style::body(LEAD, theme.on_accent).centred(), room);
    canvas.control(Item::button(action.clone(), label, button));
    canvas.scene.first_focus = Some(action.clone());
}
