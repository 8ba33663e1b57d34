//! The men, at rest and on their way.

use macroquad::math::{Rect, Vec2, vec2};

use super::motion::places;
use super::{Cover, Drag, Layout, Motion, Place, TableView};
use crate::rules::Side;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::gfx::shape::{Paint, Pattern, Slab};
use crate::ui::theme::{rgb, shadow};

/// One man. `lift` runs from 0, on the board, to 1, in the fingers.
pub fn draw(canvas: &mut Canvas, side: Side, centre: Vec2, radius: f32, lift: f32) {
    let cast = vec2(0.07 + 0.12 * lift, 0.17 + 0.24 * lift) * radius;
    let blur = (0.42 + 0.5 * lift) * radius;
    canvas.slab(Slab::disc(centre + cast, radius * 1.02, shadow(0.55 - 0.17 * lift)).blurred(blur));

    let radius = radius * (0.97 + 0.1 * lift);
    let top = centre - Vec2::Y * radius * (0.04 + 0.1 * lift);
    let (pattern, flank, outline) = match side {
        Side::White => (Pattern::PaleMan, rgb(0x94774B), rgb(0x000000)),
        Side::Black => (Pattern::DarkMan, rgb(0x0C0705), rgb(0xFFFFFF)),
    };
    let (area, ramp) = (Rect::new(0.0, 0.0, 1.0, 1.0), canvas.theme.men[side as usize]);
    if !canvas.theme.outlined {
        canvas.slab(Slab::disc(top + Vec2::Y * radius * 0.09, radius, flank));
    }
    canvas.slab(Slab::disc(top, radius, Paint::Pattern { pattern, area, ramp }));
    if canvas.theme.outlined {
        canvas.slab(Slab::disc(top, radius, outline).outlined((radius * 0.1).max(1.2)));
    }
}

/// A small man beside text. Its ring keeps a dark one visible on a dark card.
pub fn token(canvas: &mut Canvas, side: Side, centre: Vec2, radius: f32) {
    if canvas.theme.dark && side == Side::Black {
        canvas.slab(Slab::disc(centre, radius + 0.9, canvas.theme.soft_text));
    }
    let (area, ramp) = (Rect::new(0.0, 0.0, 1.0, 1.0), canvas.theme.men[side as usize]);
    let pattern = [Pattern::PaleMan, Pattern::DarkMan][side as usize];
    canvas.slab(Slab::disc(centre, radius, Paint::Pattern { pattern, area, ramp }));
    canvas.slab(Slab::disc(centre, radius, shadow(0.55)).outlined(0.8));
}

pub fn draw_resting(
    canvas: &mut Canvas,
    view: &TableView,
    layout: &Layout,
    motion: &Motion,
    drag: Option<Drag>,
) {
    let open = view.cover == Cover::None;
    for side in Side::BOTH {
        for place in places(&view.position, side) {
            let away = motion.glides.iter().any(|glide| (glide.side, glide.to) == (side, place))
                || drag.is_some_and(|drag| (drag.side, drag.from) == (side, place));
            let (centre, radius) = layout.locate(side, place);
            match place {
                Place::Board(_) if !open => {}
                _ if away && open || radius < 1.0 => {}
                Place::Captured(_) => token(canvas, side, centre, radius),
                _ => {
                    let lifted = view.marks.selected.map(Place::Board) == Some(place);
                    draw(canvas, side, centre, radius, if lifted { 0.7 } else { 0.0 });
                    if place == Place::Hand(view.position.in_hand(side).wrapping_sub(1)) {
                        count_hand(canvas, view, layout, side, (centre, radius));
                    }
                }
            }
        }
    }
}

/// Men that overlap are hard to count, so the top one bears their number.
fn count_hand(
    canvas: &mut Canvas,
    view: &TableView,
    layout: &Layout,
    side: Side,
    (centre, radius): (Vec2, f32),
) {
    let (ground, ink) =
        [(rgb(0xEFE4CC), rgb(0x3B2110)), (rgb(0x241B16), rgb(0xF1DBB2))][side as usize];
    let centre = centre - Vec2::Y * 0.04 * radius;
    canvas.slab(Slab::disc(centre, 0.58 * radius, ground));
    canvas.upside_down = layout.seats[side as usize].upside_down;
    let count = canvas.words.number(view.position.in_hand(side));
    canvas.label(&count, Style::body(0.86 * radius, ink), centre);
    canvas.upside_down = false;
}

pub fn draw_moving(canvas: &mut Canvas, layout: &Layout, motion: &Motion, drag: Option<Drag>) {
    for glide in &motion.glides {
        let [from, to] = [glide.from, glide.to].map(|place| layout.locate(glide.side, place));
        let done = glide.eased();
        let lift = match (glide.from, glide.to) {
            (Place::Loose(_), _) => 1.0 - done,
            (Place::Board(a), Place::Board(b)) if layout.board.board.neighbours(a).contains(b) => {
                0.0
            }
            _ => 4.0 * done * (1.0 - done),
        };
        draw(canvas, glide.side, from.0.lerp(to.0, done), from.1 + (to.1 - from.1) * done, lift);
    }
    if let Some(drag) = drag {
        draw(canvas, drag.side, drag.at, layout.board.man_radius(), 1.0);
    }
}
