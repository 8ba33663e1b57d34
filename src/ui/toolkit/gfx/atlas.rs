//! The glyphs that have been drawn, each at its exact size in pixels.
//!
//! macroquad's own atlas is slow to fill and sometimes doubles without need.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2, vec2};

use crate::ui::toolkit::text::{Glyph, Patch};

/// How many positions between two pixels a glyph can take along its line.
pub const PHASES: f32 = 3.0;

/// In a browser a glyph is a whole line. It is cut into slices this wide, which pack well.
const SLICE_WIDTH: f32 = if cfg!(target_arch = "wasm32") { 512.0 } else { f32::MAX };

#[derive(Clone, Copy)]
pub struct Sprite {
    /// The sprite's area in the atlas, in pixels.
    pub area: Rect,
    /// The offset from the glyph's origin to the sprite's top left corner.
    pub offset: Vec2,
}

pub struct Full;

pub struct Atlas {
    pub side: u32,
    /// The glyphs that have a place in the atlas, but are not yet painted into its texture.
    pub unpainted: Vec<(Glyph, Patch)>,
    sprites: HashMap<(Glyph, u32, u8), Vec<Sprite>>,
    cursor: Vec2,
    row_height: f32,
}

impl Atlas {
    pub fn new(side: u32) -> Atlas {
        let (unpainted, sprites) = Default::default();
        Atlas { side, unpainted, sprites, cursor: Vec2::ZERO, row_height: 0.0 }
    }

    /// The pictures that make up a glyph `size` pixels to the em. A blank one has none.
    pub fn sprites(&mut self, glyph: &Glyph, size: f32, phase: u8) -> Result<&[Sprite], Full> {
        let key = (glyph.clone(), size.to_bits(), phase);
        if !self.sprites.contains_key(&key) {
            let sprites = self.add(glyph, size, f32::from(phase) / PHASES)?;
            self.sprites.insert(key.clone(), sprites);
        }
        Ok(&self.sprites[&key])
    }

    fn add(&mut self, glyph: &Glyph, size: f32, shift: f32) -> Result<Vec<Sprite>, Full> {
        let (mut sprites, shift) = (Vec::new(), vec2(shift, 0.0));
        let Some(ink) = glyph.ink() else { return Ok(sprites) };
        // A blank border keeps neighbours apart.
        let mut offset = (ink.point() * size + shift).floor() - 1.0;
        let end = ((ink.point() + ink.size()) * size + shift).ceil() + 1.0;
        while offset.x < end.x {
            let area = self.reserve(vec2((end.x - offset.x).min(SLICE_WIDTH), end.y - offset.y))?;
            self.unpainted.push((glyph.clone(), Patch { area, origin: shift - offset, size }));
            sprites.push(Sprite { area, offset });
            offset.x += area.w;
        }
        Ok(sprites)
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
