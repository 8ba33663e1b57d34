//! Paints a glyph from its outline.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::{RenderingBackend, TextureId};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};

use super::fonts::Font;
use crate::ui::toolkit::text::line::Patch;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub(super) font: Font,
    pub(super) id: u16,
}

impl Glyph {
    /// Sizes are rounded to this many pixels, so that resizing does not fill the atlas.
    pub const SIZE_STEP: f32 = 0.5;

    /// Returns the box that the ink covers around the origin, in ems.
    pub fn ink(&self) -> Option<Rect> {
        let extent = self.font.data.glyph_bounding_box(GlyphId(self.id))?;
        let [left, top, right, bottom] = [extent.x_min, extent.y_max, extent.x_max, extent.y_min]
            .map(|units| f32::from(units) * self.font.unit);
        Some(Rect::new(left, -top, right - left, top - bottom))
    }

    pub fn paint(&self, gl: &mut dyn RenderingBackend, atlas: TextureId, patch: &Patch) {
        let pixels: Vec<u8> = self.cover(patch).into_iter().flat_map(|cover| [cover; 4]).collect();
        let Rect { x, y, w, h } = patch.area;
        gl.texture_update_part(atlas, x as i32, y as i32, w as i32, h as i32, &pixels);
    }

    /// How much of each pixel of the patch it covers, row by row.
    pub fn cover(&self, patch: &Patch) -> Vec<u8> {
        let size = patch.area.size();
        let mut pen = Pen {
            raster: Rasterizer::new(size.x as usize, size.y as usize),
            scale: patch.size * self.font.unit,
            origin: patch.origin,
            limit: size - 0.5,
            last: Point::default(),
            start: Point::default(),
        };
        self.font.data.outline_glyph(GlyphId(self.id), &mut pen);
        let mut pixels = Vec::new();
        pen.raster.for_each_pixel(|_, cover| pixels.push((cover * 255.0) as u8));
        pixels
    }
}

struct Pen {
    raster: Rasterizer,
    scale: f32,
    origin: Vec2,
    /// A font's stated bounds can be too small, and the rasteriser must stay inside its buffer.
    limit: Vec2,
    last: Point,
    start: Point,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> Point {
        let at = (self.origin + vec2(x, -y) * self.scale).clamp(Vec2::ZERO, self.limit);
        point(at.x, at.y)
    }

    /// Moves to the point, and returns the stroke's two ends.
    fn advance(&mut self, x: f32, y: f32) -> (Point, Point) {
        let to = self.at(x, y);
        (std::mem::replace(&mut self.last, to), to)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = self.advance(x, y).1;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = self.advance(x, y);
        self.raster.draw_line(from, to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (from, to) = self.advance(x, y);
        self.raster.draw_quad(from, self.at(x1, y1), to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (from, to) = self.advance(x, y);
        self.raster.draw_cubic(from, self.at(x1, y1), self.at(x2, y2), to);
    }

    fn close(&mut self) {
        self.raster.draw_line(self.last, self.start);
    }
}
