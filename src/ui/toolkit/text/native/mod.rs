//! Lettering on the desktop and Android: unicode-bidi orders a line, and rustybuzz shapes it.

mod fonts;
mod outline;
mod system_fonts;

use std::cell::RefCell;
use std::collections::HashMap;

use fonts::Font;
use macroquad::math::vec2;
pub use outline::Glyph;
use rustybuzz::{Direction, Script, ShapePlan, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::line::{Face, Line, Writing, is_invisible};

thread_local! {
    /// Making a plan takes longer than shaping a line with it.
    static PLANS: RefCell<HashMap<(Font, Direction, Script), ShapePlan>> = RefCell::default();
}

pub fn has_letter(c: char, writing: Writing) -> bool {
    Font::exists_for(c, writing.language)
}

pub fn set(text: &str, face: Face, writing: Writing) -> Line<Glyph> {
    let mut line = Line { glyphs: Vec::new(), width: 0.0 };
    if text.is_empty() {
        return line;
    }
    let choices = Font::choices(text, face, writing.language);
    let base = if writing.right_to_left { Level::rtl() } else { Level::ltr() };
    let (levels, runs) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
    for run in runs {
        let backwards = levels[run.start].is_rtl();
        let mut pieces: Vec<(Font, String)> = Vec::new();
        for c in text[run].chars() {
            // A joiner must be shaped together with the letters round it.
            let font = match pieces.last() {
                Some(&(last, _)) if is_invisible(c) => last,
                _ => Font::for_letter(c, &choices, writing.language),
            };
            match pieces.last_mut() {
                Some((last, piece)) if *last == font => piece.push(c),
                _ => pieces.push((font, c.into())),
            }
        }
        if backwards {
            pieces.reverse();
        }
        pieces.iter().for_each(|(font, piece)| append(&mut line, piece, *font, backwards));
    }
    line
}

fn append(line: &mut Line<Glyph>, text: &str, font: Font, backwards: bool) {
    let direction = if backwards { Direction::RightToLeft } else { Direction::LeftToRight };
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(direction);
    buffer.guess_segment_properties();
    // Digits and punctuation have no script, and a plan must be given one.
    if buffer.script() == rustybuzz::script::UNKNOWN {
        buffer.set_script(rustybuzz::script::LATIN);
    }
    let script = buffer.script();
    let shaped = PLANS.with_borrow_mut(|plans| {
        let plan = || ShapePlan::new(font.data, direction, Some(script), None, &[]);
        let plan = plans.entry((font, direction, script)).or_insert_with(plan);
        rustybuzz::shape_with_plan(font.data, plan, buffer)
    });
    for (info, at) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let offset = vec2(at.x_offset as f32, -at.y_offset as f32) * font.unit;
        let glyph = Glyph { font, id: info.glyph_id as u16 };
        line.glyphs.push((glyph, offset + vec2(line.width, 0.0)));
        line.width += at.x_advance as f32 * font.unit;
    }
}
