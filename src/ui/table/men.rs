//! The men on the table, at rest and on their way, and the rack that holds the unplaced ones.

use macroquad::math::Vec2;

use super::layout::Layout;
use super::view::{Cover, TableView};
use crate::rules::Side;
use crate::ui::board::men::{draw, inscription, token};
use crate::ui::board::motion::{Place, places};
use crate::ui::board::surface::{bevel, piece};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::RoundedRect;

pub fn draw_rack(canvas: &mut Canvas, view: &TableView, layout: &Layout) {
    let materials = canvas.materials;
    for side in Side::BOTH {
        let (seat, in_hand) = (&layout.seats[side as usize], view.position.in_hand(side));
        let (radius, cut) = (seat.hand.w / 2.0, 0.2 + 0.4 * f32::from(side as u8));
        // An empty groove takes the frame's colour, so that it looks like part of the rim.
        let ramp = if in_hand > 0 { materials.rack } else { materials.frame };
        canvas.paint(piece(materials, seat.hand, radius, ramp, cut, 420.0));
        bevel(canvas, seat.hand, radius, 1.5, true);
        if in_hand > 0 {
            let (size, centre) = ((seat.count.w * 0.62).clamp(14.0, 24.0), seat.count.center());
            canvas.upside_down = seat.upside_down;
            canvas.label(
                &canvas.words.number(in_hand),
                Style::body(size, materials.on_frame),
                centre,
            );
            canvas.upside_down = false;
            // The number is underlined, since across the table a 9 would read as a 6.
            if view.face_to_face {
                let under = centre + Vec2::Y * size * if seat.upside_down { -0.52 } else { 0.52 };
                canvas.paint(RoundedRect::line(
                    under - Vec2::X * size * 0.28,
                    under + Vec2::X * size * 0.28,
                    1.4,
                    materials.on_frame,
                ));
            }
        }
    }
}

pub fn draw_resting(canvas: &mut Canvas, view: &TableView, layout: &Layout) {
    for side in Side::BOTH {
        let all = places(&view.position, side);
        for &place in &all {
            let away =
                view.motion.glides.iter().any(|glide| (glide.side, glide.to) == (side, place))
                    || view.lifted.is_some_and(|man| (man.side, man.from) == (side, place));
            let (centre, radius) = layout.locate(side, place);
            match place {
                Place::Board(_) if view.cover != Cover::None => {}
                _ if away || radius < 1.0 => {}
                Place::Captured(_) if view.players[!side as usize].summary.is_some() => {}
                Place::Captured(_) => {
                    token(canvas, side, centre, radius);
                    if all.last() == Some(&place) {
                        count_pile(canvas, view, layout, side, (centre, radius));
                    }
                }
                _ => {
                    let lifted = view.marks.selected.map(Place::Board) == Some(place);
                    draw(canvas, side, centre, radius, if lifted { 0.7 } else { 0.0 });
                }
            }
        }
    }
}

/// Captured men that overlap are hard to count, so the top one bears their number.
fn count_pile(
    canvas: &mut Canvas,
    view: &TableView,
    layout: &Layout,
    side: Side,
    (centre, radius): (Vec2, f32),
) {
    let (seat, taken) = (&layout.seats[!side as usize], view.taken_by(!side));
    if taken > 1 && seat.captured.w < 1.6 * radius * f32::from(view.position.rules().men() - 2) {
        let (ground, ink) = inscription(side);
        canvas.paint(RoundedRect::disc(centre, 0.72 * radius, ground));
        canvas.upside_down = seat.upside_down;
        canvas.label(&canvas.words.number(taken), Style::body(1.1 * radius, ink), centre);
        canvas.upside_down = false;
    }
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
