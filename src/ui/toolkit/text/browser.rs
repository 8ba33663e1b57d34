//! Lettering by the browser, which shapes, orders and paints a whole line at once.

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::{RawId, RenderingBackend, TextureId};

use super::line::{Face, Line, Patch, Writing};
use crate::platform::lettering::{self, Run};

/// In a browser, a glyph is a whole line of text.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Glyph {
    text: String,
    face: Face,
    writing: Writing,
}

pub fn has_letter(c: char, writing: Writing) -> bool {
    lettering::has_letter(c, writing.language)
}

pub fn set(text: &str, face: Face, writing: Writing) -> Line<Glyph> {
    let glyph = Glyph { text: text.into(), face, writing };
    Line { width: glyph.run().measure()[0], glyphs: vec![(glyph, Vec2::ZERO)] }
}

impl Glyph {
    /// Sizes are rounded to this many pixels. A coarser step would change a long line's length.
    pub const SIZE_STEP: f32 = 1.0 / 64.0;

    fn run(&self) -> Run<'_> {
        let Writing { language, right_to_left } = self.writing;
        Run { text: &self.text, language, face: self.face as u32, right_to_left }
    }

    /// Returns the box that the ink covers around the origin, in ems.
    pub fn ink(&self) -> Option<Rect> {
        let [_, left, right, ascent, descent] = self.run().measure();
        let ink = Rect::new(-left, -ascent, left + right, ascent + descent);
        (ink.w > 0.0 && ink.h > 0.0).then_some(ink)
    }

    pub fn paint(&self, gl: &mut dyn RenderingBackend, atlas: TextureId, patch: &Patch) {
        // SAFETY: the page only writes into the texture, and restores what is bound.
        let RawId::OpenGl(texture) = unsafe { gl.texture_raw_id(atlas) };
        let Patch { area, origin, size } = *patch;
        self.run().paint(texture, &[area.x, area.y, area.w, area.h, origin.x, origin.y, size]);
    }
}
