//! The glyphs that have been drawn, each at its exact size in pixels.
//!
//! macroquad's own atlas is slow to fill and sometimes doubles without need.

use std::collections::HashMap;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use macroquad::math::{Rect, Vec2, vec2};
use ttf_parser::{GlyphId, OutlineBuilder};

use crate::ui::toolkit::text::Glyph;
use crate::ui::toolkit::text::fonts::Font;

/// How many positions between two pixels a glyph can take along its line.
pub const PHASES: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Sprite {
    /// In the atlas, in pixels.
    pub area: Rect,
    /// From the glyph's origin to the sprite's top left corner.
    pub offset: Vec2,
}

pub struct Full;

pub struct Atlas {
    pub side: u32,
    /// RGBA pixels that the texture does not have yet.
    pub uploads: Vec<(Rect, Vec<u8>)>,
    sprites: HashMap<(Font, u16, u32, u8), Option<Sprite>>,
    cursor: Vec2,
    row_height: f32,
}

impl Atlas {
    pub fn new(side: u32) -> Atlas {
        let (uploads, sprites) = Default::default();
        Atlas { side, uploads, sprites, cursor: Vec2::ZERO, row_height: 0.0 }
    }

    /// The picture of a glyph `size` pixels to the em, or `None` for a blank one.
    pub fn sprite(&mut self, glyph: Glyph, size: f32, phase: u8) -> Result<Option<Sprite>, Full> {
        let key = (glyph.font, glyph.id, size.to_bits(), phase);
        if let Some(&known) = self.sprites.get(&key) {
            return Ok(known);
        }
        let sprite = match rasterise(glyph, size, f32::from(phase) / PHASES) {
            Some((bounds, pixels)) => {
                let area = self.reserve(bounds.size())?;
                self.uploads.push((area, pixels));
                Some(Sprite { area, offset: bounds.point() })
            }
            None => None,
        };
        self.sprites.insert(key, sprite);
        Ok(sprite)
    }

    fn reserve(&mut self, size: Vec2) -> Result<Rect, Full> {
        if self.cursor.x + size.x > self.side as f32 {
            self.cursor = vec2(0.0, self.cursor.y + std::mem::take(&mut self.row_height));
        }
        if (self.cursor + size).max_element() > self.side as f32 {
            return Err(Full);
        }
        let area = Rect::new(self.cursor.x, self.cursor.y, size.x, size.y);
        self.cursor.x += size.x;
        self.row_height = self.row_height.max(size.y);
        Ok(area)
    }
}

/// The glyph's bounds round its origin, with a blank border, and its pixels.
fn rasterise(glyph: Glyph, size: f32, shift: f32) -> Option<(Rect, Vec<u8>)> {
    let (font, id, scale) = (glyph.font.data(), GlyphId(glyph.id), size * glyph.font.unit());
    let extent = font.glyph_bounding_box(id)?;
    let place = |x: i16, y: i16| vec2(f32::from(x) * scale + shift, f32::from(y) * -scale);
    let corner = place(extent.x_min, extent.y_max).floor() - 1.0;
    let size = place(extent.x_max, extent.y_min).ceil() + 1.0 - corner;
    let mut pen = Pen {
        raster: Rasterizer::new(size.x as usize, size.y as usize),
        scale,
        origin: vec2(shift, 0.0) - corner,
        limit: size - 0.5,
        last: Point::default(),
    };
    font.outline_glyph(id, &mut pen)?;
    let mut pixels = Vec::new();
    pen.raster.for_each_pixel(|_, cover| pixels.extend([(cover * 255.0) as u8; 4]));
    Some((Rect::new(corner.x, corner.y, size.x, size.y), pixels))
}

struct Pen {
    raster: Rasterizer,
    scale: f32,
    origin: Vec2,
    /// A font's stated bounds can be too small, and the rasteriser must stay inside its buffer.
    limit: Vec2,
    last: Point,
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
        self.advance(x, y);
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

    /// TrueType outlines arrive closed.
    fn close(&mut self) {}
}
