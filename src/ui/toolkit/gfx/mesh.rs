//! Turns shapes into batches of quads, in pixels.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::atlas::{Atlas, Full, PHASES};
use super::shape::{Paint, Pattern, RoundedRect, Shape, TextRun};
use crate::ui::toolkit::text::Glyph;

/// This is far more quads than any screen needs.
pub const MAX_QUADS: usize = 8192;

/// The pixels over which an edge without blur fades.
const SHARP_EDGE: f32 = 1.4;
/// An outline's hole is cut out if its half width reaches this many pixels. It costs three quads.
const SMALLEST_HOLE: f32 = 12.0;

const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];

/// The attributes of `rounded_rect.vert`.
#[repr(C)]
pub struct Vertex {
    /// The position on the screen, followed by the position in the texture.
    place: [f32; 4],
    /// The offset from the shape's centre along its own axes, followed by its half size.
    local: [f32; 4],
    /// The corner radius, the blur and the outline's width.
    edge: [f32; 3],
    ramp: [[u8; 4]; 2],
}

/// Quads that share a texture and a clip.
pub struct Batch {
    /// The texture's pattern, or `None` for the glyph atlas.
    pub pattern: Option<Pattern>,
    pub clip: Option<Rect>,
    pub quads: std::ops::Range<usize>,
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub batches: Vec<Batch>,
    clip: Option<Rect>,
    scale: f32,
}

impl Mesh {
    /// Replaces the mesh with `shapes`, at `scale` pixels to the dp.
    pub fn build(&mut self, shapes: &[Shape], scale: f32, atlas: &mut Atlas) -> Result<(), Full> {
        self.vertices.clear();
        self.batches.clear();
        (self.clip, self.scale) = (None, scale);
        for shape in shapes {
            match shape {
                Shape::RoundedRect(shape) => self.paint(shape),
                Shape::TextRun(text_run) => self.text_run(text_run, atlas)?,
                Shape::Clip(clip) => self.clip = *clip,
            }
        }
        Ok(())
    }

    fn quad(&mut self, pattern: Option<Pattern>, corners: [Vertex; 4]) {
        let index = self.vertices.len() / 4;
        if index == MAX_QUADS {
            return;
        }
        self.vertices.extend(corners);
        match self.batches.last_mut() {
            Some(batch) if batch.pattern == pattern && batch.clip == self.clip => {
                batch.quads.end += 1
            }
            _ => self.batches.push(Batch { pattern, clip: self.clip, quads: index..index + 1 }),
        }
    }

    fn paint(&mut self, shape: &RoundedRect) {
        let scale = self.scale;
        let half = shape.half_size * scale;
        let blur = (shape.blur * scale).max(SHARP_EDGE);
        let outer = half + blur / 2.0;
        let outline = if shape.outline > 0.0 { shape.outline * scale } else { 1e4 };
        let pattern = match shape.paint {
            Paint::Pattern { pattern, .. } => Some(pattern),
            // A plain colour ignores its texture, so it joins whichever batch is open.
            Paint::Fade(_) => self.batches.last().and_then(|batch| batch.pattern),
        };
        let vertex = |local: Vec2| {
            let at = shape.centre * scale + shape.direction.rotate(local);
            let (uv, ramp) = match shape.paint {
                Paint::Fade([top, bottom]) => {
                    let depth = (local.y / outer.y + 1.0) / 2.0;
                    (Vec2::ZERO, [Color::from_vec(top.to_vec().lerp(bottom.to_vec(), depth)); 2])
                }
                Paint::Pattern { area, ramp, .. } => {
                    (area.center() + area.size() * local / half / 2.0, ramp)
                }
            };
            Vertex {
                place: [at.x, at.y, uv.x, uv.y],
                local: [local.x, local.y, half.x, half.y],
                edge: [shape.radius * scale, blur, outline],
                ramp: ramp.map(Color::into),
            }
        };
        // Filling pixels is most of a frame's cost, so an outline's blank middle is left out.
        let hole = half - outline - blur - 0.3 * shape.radius * scale;
        if hole.min_element() < SMALLEST_HOLE {
            return self.quad(pattern, CORNERS.map(|corner| vertex(corner * outer)));
        }
        for (from, to) in (0..4).map(|side| (CORNERS[side], CORNERS[(side + 1) % 4])) {
            self.quad(pattern, [from * outer, to * outer, to * hole, from * hole].map(vertex));
        }
    }

    fn text_run(&mut self, text: &TextRun, atlas: &mut Atlas) -> Result<(), Full> {
        let size = (text.size * self.scale / Glyph::SIZE_STEP).round() * Glyph::SIZE_STEP;
        let origin = (text.origin * self.scale).round();
        let turn = if text.upside_down { -1.0 } else { 1.0 };
        let ramp = [Color { a: 0.0, ..text.colour }, text.colour].map(Color::into);
        let side = atlas.side as f32;
        for (glyph, place) in &text.line.glyphs {
            let pen = *place * text.size * self.scale;
            let pixel = vec2(pen.x.floor(), pen.y.round());
            let phase = ((pen.x - pixel.x) * PHASES) as u8;
            for sprite in atlas.sprites(glyph, size, phase)? {
                let corners = CORNERS.map(|corner| {
                    let within = (corner + 1.0) / 2.0 * sprite.area.size();
                    let at = origin + (pixel + sprite.offset + within) * turn;
                    let uv = (sprite.area.point() + within) / side;
                    let (local, edge) = ([0.0, 0.0, 9.0, 9.0], [0.0, 1.0, 1e4]);
                    Vertex { place: [at.x, at.y, uv.x, uv.y], local, edge, ramp }
                });
                self.quad(None, corners);
            }
        }
        Ok(())
    }
}
