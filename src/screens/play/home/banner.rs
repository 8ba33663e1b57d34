//! The game's name, with a picture of a board.

use macroquad::math::{Rect, Vec2};

use crate::platform::Role;
use crate::ui::board::diagram::sample_game;
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::square;
use crate::ui::toolkit::text::Key;
use crate::ui::toolkit::theme::{BODY, DISPLAY};

/// The board is tilted by this many radians.
const TILT: f32 = -0.11;
/// The tilted board needs this many times its own width.
const TILTED_SIZE: f32 = 1.12;

pub fn draw(canvas: &mut Canvas, rect: Rect) {
    let (theme, name, line) =
        (canvas.theme, canvas.words.get(Key::AppName), canvas.words.get(Key::VariantNine));
    // Some languages call the app by the game's name, which should not appear twice.
    let line = if line == name { "Merels".into() } else { line };
    let mut texts =
        [(&*name, Style::title(DISPLAY, theme.text)), (&*line, Style::body(BODY, theme.soft_text))];
    let (picture, words) = if rect.h >= 250.0 {
        texts.iter_mut().for_each(|(_, style)| *style = style.centred());
        let height = canvas.measure(&texts, rect.w) + 12.0;
        let side = (rect.h - height - 16.0).min(rect.w - 24.0).min(560.0);
        let top = rect.center().y - (side + height) / 2.0;
        (
            Rect::new(rect.center().x - side / 2.0, top, side, side),
            Rect { y: top + side, h: height, ..rect },
        )
    } else {
        let side = rect.h.min(rect.w * 0.52);
        let picture = Rect::new(rect.right() - side, rect.center().y - side / 2.0, side, side);
        (
            canvas.mirrored(picture, rect),
            canvas.mirrored(Rect { x: rect.x + 6.0, w: rect.w - side - 12.0, ..rect }, rect),
        )
    };
    canvas.rotated(picture.center(), Vec2::from_angle(TILT), |canvas| {
        sample_game()(canvas, square(picture.center(), picture.w / TILTED_SIZE));
    });
    canvas.texts(&texts, words);
    canvas.describe(Role::Heading, name.clone(), words);
    canvas.scene.speech = name;
}
