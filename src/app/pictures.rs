//! Draws the pictures that the top screen wants for a file, and has them encoded.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use super::App;
use crate::platform::Host;
use crate::screens::screen::{Effect, Input, Still};
use crate::ui::toolkit::gfx::shape::Shape;
use crate::ui::toolkit::text::Key;

/// So many are made between two frames, which show the progress.
const STILLS_PER_FRAME: usize = 6;

/// Draws shapes on a background, at a scale and a size in pixels, and returns them as RGBA.
pub type Camera<'a> = &'a mut dyn FnMut(&[Shape], Color, f32, Vec2) -> Vec<u8>;

impl App {
    /// Returns whether it has done anything, so that another frame is due.
    pub fn take_stills(&mut self, host: &mut dyn Host, camera: Camera) -> bool {
        for taken in 0..STILLS_PER_FRAME {
            let wanted = self.stack.top().screen.wanted_still().filter(|_| self.encoder.is_ready());
            let Some(Still { picture, size, scale, index, count }) = wanted else {
                return taken > 0;
            };
            let mut canvas = self.display.canvas(&self.data);
            canvas.large_text = false;
            picture(&mut canvas, Rect::new(0.0, 0.0, size.x, size.y));
            let size = size * scale;
            let pixels = camera(&canvas.scene.shapes, canvas.theme.background, scale, size);
            let effects =
                match self.encoder.add(pixels, [size.x as u16, size.y as u16], index, count) {
                    Ok(file) => vec![Effect::Tell(Input::Photographed(file))],
                    Err(error) => {
                        let notice = self
                            .data
                            .words
                            .with_detail(Key::NoticeTransferFailed, &error.to_string());
                        vec![Effect::Back, Effect::Notice(notice)]
                    }
                };
            self.carry_out(host, effects);
        }
        true
    }
}
