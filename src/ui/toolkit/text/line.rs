//! The types that the native and the browser's lettering share with the typesetter and the atlas.

use macroquad::math::{Rect, Vec2};

/// A style of type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Body,
    Title,
    Icons,
}

/// How the language on screen is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Writing {
    /// The language's code, which names its font.
    pub language: &'static str,
    pub right_to_left: bool,
}

/// A shaped line of text. Lengths are in ems.
pub struct Line<G> {
    /// Each glyph has its offset from the left end of the baseline, with y downwards.
    pub glyphs: Vec<(G, Vec2)>,
    pub width: f32,
}

/// A part of the atlas that is to show a glyph, or a slice of a wide one. Lengths are in pixels.
pub struct Patch {
    pub area: Rect,
    /// Where the glyph's origin lies, from the corner of `area`.
    pub origin: Vec2,
    /// The size of one em.
    pub size: f32,
}

/// Whether the character only controls joining, breaking or direction, and so needs no glyph.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}')
}
