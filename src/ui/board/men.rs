//! How one man looks.

use macroquad::math::{Rect, Vec2, vec2};

use crate::rules::Side;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::{Paint, Pattern, RoundedRect};
use crate::ui::toolkit::theme::{rgb, shadow};

/// One man. `lift` runs from 0, on the board, to 1, in the fingers.
pub fn draw(canvas: &mut Canvas, side: Side, centre: Vec2, radius: f32, lift: f32) {
    let cast = vec2(0.07 + 0.12 * lift, 0.17 + 0.24 * lift) * radius;
    let blur = (0.42 + 0.5 * lift) * radius;
    canvas.paint(
        RoundedRect::disc(centre + cast, radius * 1.02, shadow(0.55 - 0.17 * lift)).blurred(blur),
    );

    let radius = radius * (0.97 + 0.1 * lift);
    let top = centre - Vec2::Y * radius * (0.04 + 0.1 * lift);
    let (pattern, flank, outline) = match side {
        Side::White => (Pattern::PaleMan, rgb(0x94774B), rgb(0x000000)),
        Side::Black => (Pattern::DarkMan, rgb(0x0C0705), rgb(0xFFFFFF)),
    };
    let (area, ramp) = (Rect::new(0.0, 0.0, 1.0, 1.0), canvas.theme.men[side as usize]);
    if !canvas.theme.outlined {
        canvas.paint(RoundedRect::disc(top + Vec2::Y * radius * 0.09, radius, flank));
    }
    canvas.paint(RoundedRect::disc(top, radius, Paint::Pattern { pattern, area, ramp }));
    if canvas.theme.outlined {
        canvas.paint(RoundedRect::disc(top, radius, outline).outlined((radius * 0.1).max(1.2)));
    }
}

/// A small man beside text. Its ring keeps a dark one visible on a dark card.
pub fn token(canvas: &mut Canvas, side: Side, centre: Vec2, radius: f32) {
    if canvas.theme.dark && side == Side::Black {
        canvas.paint(RoundedRect::disc(centre, radius + 0.9, canvas.theme.soft_text));
    }
    let (area, ramp) = (Rect::new(0.0, 0.0, 1.0, 1.0), canvas.theme.men[side as usize]);
    let pattern = [Pattern::PaleMan, Pattern::DarkMan][side as usize];
    canvas.paint(RoundedRect::disc(centre, radius, Paint::Pattern { pattern, area, ramp }));
    canvas.paint(RoundedRect::disc(centre, radius, shadow(0.55)).outlined(0.8));
}
