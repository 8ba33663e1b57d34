//! How one man looks.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use crate::rules::Side;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::{Paint, RoundedRect};
use crate::ui::toolkit::theme::{rgb, shadow};

fn face(canvas: &mut Canvas, side: Side, centre: Vec2, radius: f32) {
    let (pattern, ramp, _) = canvas.materials.men[side as usize];
    let area = Rect::new(0.0, 0.0, 1.0, 1.0);
    canvas.paint(RoundedRect::disc(centre, radius, Paint::Pattern { pattern, area, ramp }));
}

/// Draws one man. `lift` runs from 0, on the board, to 1, picked up.
pub fn draw(canvas: &mut Canvas, side: Side, centre: Vec2, radius: f32, lift: f32) {
    let (is_flat, (.., flank)) = (canvas.materials.is_flat, canvas.materials.men[side as usize]);
    if !is_flat || lift > 0.0 {
        let cast = vec2(0.07 + 0.12 * lift, 0.17 + 0.24 * lift) * radius;
        let blur = (0.42 + 0.5 * lift) * radius;
        canvas.paint(
            RoundedRect::disc(centre + cast, radius * 1.02, shadow(0.55 - 0.17 * lift))
                .blurred(blur),
        );
    }
    let radius = radius * (0.97 + 0.1 * lift);
    let top = centre - Vec2::Y * radius * (0.04 + 0.1 * lift);
    if !is_flat {
        canvas.paint(RoundedRect::disc(top + Vec2::Y * radius * 0.09, radius, flank));
    }
    face(canvas, side, top, radius);
    if is_flat {
        canvas.paint(RoundedRect::disc(top, radius, flank).outlined((radius * 0.1).max(1.2)));
    }
}

/// Draws a man on a card. A ring keeps a black man visible on a dark card.
pub fn token(canvas: &mut Canvas, side: Side, centre: Vec2, radius: f32) {
    if canvas.theme.dark && side == Side::Black {
        canvas.paint(RoundedRect::disc(centre, radius + 0.9, canvas.theme.soft_text));
    }
    face(canvas, side, centre, radius);
    canvas.paint(RoundedRect::disc(centre, radius, shadow(0.55)).outlined(0.8));
}

/// Returns the background and text colours for writing on a man.
pub fn inscription(side: Side) -> (Color, Color) {
    [(rgb(0xEFE4CC), rgb(0x3B2110)), (rgb(0x241B16), rgb(0xF1DBB2))][side as usize]
}
