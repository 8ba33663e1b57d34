//! Paper that falls over the whole window, for a celebration.

use macroquad::math::{Rect, Vec2};

use super::canvas::Canvas;
use super::gfx::shape::RoundedRect;
use super::theme::{GOLD, IVORY, rgb};

/// By then every piece has left the window.
pub const SECONDS: f64 = 3.5;
const PIECES: usize = 110;

/// Draws the pieces as they are so many `seconds` after the start.
pub fn draw(canvas: &mut Canvas, seconds: f64) {
    let (window, time) = (canvas.placement.window, seconds as f32);
    let colours = [GOLD, IVORY, rgb(0xD9482B), rgb(0x2E9E4F), rgb(0x2F7BD9)];
    // The same seed gives each piece the same path in every frame.
    let mut random = fastrand::Rng::with_seed(1);
    for colour in colours.into_iter().cycle().take(PIECES) {
        let [across, delay, speed, spin] = [(); 4].map(|()| random.f32());
        let angle = (3.0 + 5.0 * spin) * time + 9.0 * across;
        let x = window.w * across + 18.0 * (0.6 * angle).sin();
        let y = window.h * (time - 1.1 * delay) * (0.45 + 0.3 * speed) - 20.0;
        let piece =
            RoundedRect::new(Rect::new(x, y, 12.0, 2.0 + 6.0 * angle.cos().abs()), 1.5, colour);
        canvas.paint(RoundedRect { direction: Vec2::from_angle(angle / 2.0), ..piece });
    }
}
