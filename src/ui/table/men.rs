//! The men on the table, at rest and on their way.

use macroquad::math::Vec2;

use super::layout::Layout;
use super::view::{Cover, TableView};
use crate::rules::Side;
use crate::ui::board::men::{draw, token};
use crate::ui::board::motion::{Place, places};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::RoundedRect;
use crate::ui::toolkit::theme::rgb;

pub fn draw_resting(canvas: &mut Canvas, view: &TableView, layout: &Layout) {
    let open = view.cover == Cover::None;
    for side in Side::BOTH {
        for place in places(&view.position, side) {
            let away =
                view.motion.glides.iter().any(|glide| (glide.side, glide.to) == (side, place))
                    || view.lifted.is_some_and(|man| (man.side, man.from) == (side, place));
            let (centre, radius) = layout.locate(side, place);
            match place {
                Place::Board(_) if !open => {}
                _ if away || radius < 1.0 => {}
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
    canvas.paint(RoundedRect::disc(centre, 0.58 * radius, ground));
    canvas.upside_down = layout.seats[side as usize].upside_down;
    let count = canvas.words.number(view.position.in_hand(side));
    canvas.label(&count, Style::body(0.86 * radius, ink), centre);
    canvas.upside_down = false;
}

pub fn draw_moving(canvas: &mut Canvas, view: &TableView, layout: &Layout) {
    for glide in &view.motion.glides {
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
    if let Some(man) = view.lifted {
        draw(canvas, man.side, man.at, layout.board.man_radius(), 1.0);
    }
}
