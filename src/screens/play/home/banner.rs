//! Pictures of a board for the Play page.

use macroquad::math::{Rect, Vec2};

use crate::ui::board::diagram::sample_game;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::square;
use crate::ui::toolkit::page::Picture;

/// The board is tilted by this many radians.
const TILT: f32 = -0.11;
/// The tilted board needs this many times its own width.
const TILTED_SIZE: f32 = 1.16;

pub fn draw(canvas: &mut Canvas, rect: Rect) {
    canvas.rotated(rect.center(), Vec2::from_angle(TILT), |canvas| {
        sample_game()(canvas, square(rect.center(), rect.size().min_element() / TILTED_SIZE));
    });
}

/// A board with the opponent's emblem at its corner.
pub fn with_opponent(emblem: Emblem) -> Picture {
    Box::new(move |canvas, rect| {
        sample_game()(canvas, rect);
        emblem.picture()(canvas, square(rect.point() + 0.8 * rect.size(), 0.48 * rect.w));
    })
}
