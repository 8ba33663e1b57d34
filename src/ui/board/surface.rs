//! The board itself: frame, face, inlaid lines and coordinates.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::geometry::{BoardGeometry, FRAME};
use crate::rules::Point;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::{Paint, RoundedRect, inset};
use crate::ui::toolkit::materials::Materials;
use crate::ui::toolkit::theme::{IVORY, shadow, translucent};

/// The radius of the frame's corners, as a share of the board's width.
pub const CORNER: f32 = 0.022;

/// A piece of the board's material, with any grain along its length. `cut` chooses where in the
/// plank it comes from, and `plank` is the size in dp of the whole pattern.
pub fn piece(
    materials: &Materials,
    rect: Rect,
    radius: f32,
    ramp: [Color; 2],
    cut: f32,
    plank: f32,
) -> RoundedRect {
    let upright = rect.h > rect.w + 1.0;
    let size = if upright { vec2(rect.h, rect.w) } else { rect.size() };
    let area = Rect::new(cut, cut * 0.7, size.x / plank, size.y / plank);
    let shape =
        RoundedRect::new(rect, radius, Paint::Pattern { pattern: materials.texture, area, ramp });
    RoundedRect {
        half_size: size / 2.0,
        direction: if upright { Vec2::Y } else { Vec2::X },
        ..shape
    }
}

/// Lights the upper edge of `rect` and shades the lower, or the reverse for a hollow.
pub fn bevel(canvas: &mut Canvas, rect: Rect, radius: f32, width: f32, hollow: bool) {
    let (light, shade) = (translucent(IVORY, 0.3), shadow(0.5));
    let fade = if hollow { [shade, shadow(0.12)] } else { [light, shade] };
    if !canvas.materials.is_flat {
        canvas.paint(RoundedRect::new(rect, radius, Paint::Fade(fade)).outlined(width));
    }
}

/// The frame's left side is `left_rim` wide, or else as wide as the others.
pub fn draw(canvas: &mut Canvas, geometry: &BoardGeometry, left_rim: Option<f32>) {
    let (materials, step, plank) = (canvas.materials, geometry.step(), geometry.rect.w * 0.6);
    let (corner, frame) = (geometry.rect.w * CORNER, FRAME * step);
    let (face, left_rim) = (inset(geometry.rect, frame), left_rim.unwrap_or(frame));
    let rect = Rect { x: face.x - left_rim, w: face.w + frame + left_rim, ..geometry.rect };
    // The shadow and the frame are drawn as outlines, since the face covers their middles.
    let cast =
        RoundedRect::new(rect, corner, shadow(0.42)).blurred(0.4 * step).outlined(0.4 * step);
    canvas.paint(cast.moved(vec2(0.0, 0.07 * step)));
    canvas
        .paint(piece(materials, rect, corner, materials.frame, 0.37, plank).outlined(1.2 * frame));
    for (x, w, cut) in [(rect.x, left_rim + 1.0, 0.11), (face.right(), frame, 0.58)] {
        canvas.paint(piece(materials, Rect { x, w, ..face }, 0.0, materials.frame, cut, plank));
    }
    bevel(canvas, rect, corner, (0.025 * step).max(1.0), false);
    if canvas.theme.outlined {
        canvas.paint(RoundedRect::new(rect, corner, canvas.theme.border).outlined(1.5));
    }

    canvas.paint(piece(materials, face, 0.05 * step, materials.board, 0.0, face.w));
    if !materials.is_flat {
        let shade = RoundedRect::new(inset(face, -0.05 * step), 0.0, shadow(0.22));
        canvas.paint(shade.outlined(0.13 * step).blurred(0.12 * step));
    }
    bevel(canvas, face, 0.05 * step, (0.02 * step).max(1.0), true);
    inlay(canvas, geometry);
}

/// Draws the dark lines and points, each with a thin pale edge.
fn inlay(canvas: &mut Canvas, geometry: &BoardGeometry) {
    let (board, step) = (geometry.board, geometry.step());
    let stringing = canvas.materials.stringing;
    let edge = (0.016 * step).max(0.6);
    for (colour, grow) in [(stringing, edge), (canvas.materials.inlay, 0.0)] {
        for from in board.points().iter() {
            for to in board.neighbours(from).iter().filter(|&to| to > from) {
                let width = (0.062 * step).max(1.5) + 2.0 * grow;
                canvas.paint(RoundedRect::line(geometry.at(from), geometry.at(to), width, colour));
            }
            canvas.paint(RoundedRect::disc(geometry.at(from), 0.135 * step + grow, colour));
        }
    }
}

/// Draws the file letters along the foot of the frame, and the rank numbers up its right side.
pub fn draw_coordinates(canvas: &mut Canvas, geometry: &BoardGeometry) {
    let middle = inset(geometry.rect, FRAME * geometry.step() / 2.0);
    let style = Style::body(
        0.215 * geometry.step().min(30.0 + 0.4 * geometry.step()),
        canvas.materials.on_frame,
    );
    // Every file and rank that is in use has a point on the diagonal from a1, or is the middle.
    let points = geometry.board.points();
    for point in points.iter().filter(|point| point.file() == point.rank()) {
        let (name, at) = (point.to_string(), geometry.at(point));
        canvas.label(&name[..1], style, vec2(at.x, middle.bottom() - 0.06 * style.size));
        canvas.label(&name[1..], style, vec2(middle.right(), at.y));
    }
    if !points.contains(Point::CENTRE) {
        canvas.label("d", style, vec2(middle.center().x, middle.bottom() - 0.06 * style.size));
        canvas.label("4", style, vec2(middle.right(), middle.center().y));
    }
}
