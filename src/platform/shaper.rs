//! Shapes the scripts whose letters join or change places. In a browser this is a module of its
//! own, `web/shaper`, since it would be a third of the first download.

use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Direction, Face, Feature, UnicodeBuffer};

/// From left to right, each glyph's id, its offset in x and y, and its advance, in the font's units.
pub fn shape(font: &[u8], text: &str, backwards: bool, tabular: bool) -> Option<Vec<[i32; 4]>> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if backwards { Direction::RightToLeft } else { Direction::LeftToRight });
    let features = [Feature::new(Tag::from_bytes(b"tnum"), tabular.into(), ..)];
    let shaped = rustybuzz::shape(&Face::from_slice(font, 0)?, &features, buffer);
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
    Some(
        glyphs
            .map(|(it, at)| [it.glyph_id as i32, at.x_offset, at.y_offset, at.x_advance])
            .collect(),
    )
}
