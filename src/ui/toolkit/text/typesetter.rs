//! Shapes text, orders it by direction, and breaks it into lines. All lengths are in ems.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use unicode_bidi::{Level, ParagraphBidiInfo};

use super::fonts::{Face, Font};
use super::plain_shaping;
use crate::platform;

/// Clocks and counts make ever new strings, so the cache is emptied at this size.
const MAX_CACHED_LINES: usize = 4000;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub font: Font,
    /// 0 if no font has the character.
    pub id: u16,
    /// From the left end of the baseline, y upwards.
    pub x: f32,
    pub y: f32,
}

pub struct Line {
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// Whether it has had to do without the shaper, which a browser fetches late.
    is_makeshift: bool,
}

#[derive(Default)]
pub struct Paragraph {
    pub lines: Vec<Rc<Line>>,
    /// Whether a word was too long for a line, and had to be cut.
    pub broke_a_word: bool,
}

pub struct Typesetter {
    right_to_left: bool,
    lines: RefCell<HashMap<(String, Face), Rc<Line>>>,
}

impl Typesetter {
    pub fn new(right_to_left: bool) -> Typesetter {
        Typesetter { right_to_left, lines: RefCell::default() }
    }

    pub fn paragraph(&self, text: &str, face: Face, max_width: f32) -> Paragraph {
        let (mut paragraph, face) = (Paragraph::default(), face.for_text(text));
        for text in text.split('\n') {
            self.wrap(text, face, max_width, &mut paragraph);
        }
        paragraph
    }

    fn wrap(&self, text: &str, face: Face, max_width: f32, paragraph: &mut Paragraph) {
        let whole = self.line(text, face);
        if whole.width <= max_width {
            return paragraph.lines.push(whole);
        }
        let space = self.line(" ", face).width;
        let (mut line, mut width) = (String::new(), 0.0);
        for mut word in text.split(' ') {
            let mut word_width = self.line(word, face).width;
            if !line.is_empty() && width + space + word_width > max_width {
                paragraph.lines.push(self.line(&std::mem::take(&mut line), face));
            }
            while word_width > max_width && word.chars().nth(1).is_some() {
                let (start, rest) = self.cut(word, face, max_width);
                paragraph.lines.push(self.line(start, face));
                paragraph.broke_a_word |= !start.ends_with('-');
                (word, word_width) = (rest, self.line(rest, face).width);
            }
            width = if line.is_empty() { word_width } else { width + space + word_width };
            line.extend([if line.is_empty() { "" } else { " " }, word]);
        }
        paragraph.lines.push(self.line(&line, face));
    }

    /// Splits a word that is too long, after a hyphen or slash if one is in reach.
    fn cut<'a>(&self, word: &'a str, face: Face, max_width: f32) -> (&'a str, &'a str) {
        let cuts: Vec<usize> = word.char_indices().skip(1).map(|(at, _)| at).collect();
        let fitting = cuts.partition_point(|&at| self.line(&word[..at], face).width <= max_width);
        let longest = cuts[fitting.saturating_sub(1)];
        word.split_at(word[..longest].rfind(['-', '/']).map_or(longest, |at| at + 1))
    }

    pub fn line(&self, text: &str, face: Face) -> Rc<Line> {
        let mut lines = self.lines.borrow_mut();
        if lines.len() >= MAX_CACHED_LINES {
            lines.clear();
        }
        let shape = || Rc::new(self.shape(text, face.for_text(text)));
        let line = lines.entry((text.into(), face)).or_insert_with(shape);
        if line.is_makeshift {
            *line = shape();
        }
        Rc::clone(line)
    }

    fn shape(&self, text: &str, face: Face) -> Line {
        let mut line = Line { glyphs: Vec::new(), width: 0.0, is_makeshift: false };
        if text.is_empty() {
            return line;
        }
        let base = if self.right_to_left { Level::rtl() } else { Level::ltr() };
        let (levels, runs) = ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
        for run in runs {
            let backwards = levels[run.start].is_rtl();
            let mut pieces: Vec<(Font, String)> = Vec::new();
            for c in text[run].chars() {
                let font = Font::for_char(c, face, backwards);
                match pieces.last_mut() {
                    Some((last, piece)) if *last == font => piece.push(c),
                    _ => pieces.push((font, c.into())),
                }
            }
            if backwards {
                pieces.reverse();
            }
            pieces.iter().for_each(|(font, piece)| line.append(piece, *font, backwards));
        }
        line
    }
}

impl Line {
    fn append(&mut self, text: &str, font: Font, backwards: bool) {
        // Digits of one width keep a running clock still, but space out coordinates and hyphens.
        let is_clock = text.contains(':') && !text.contains(char::is_alphabetic);
        let needs_shaper = backwards || font == Font::Persian;
        let shaped = needs_shaper.then(|| platform::shape(font.file(), text, backwards, is_clock));
        self.is_makeshift |= shaped == Some(None);
        let glyphs = shaped.flatten().unwrap_or_else(|| {
            let mut glyphs = plain_shaping::shape(font.data(), text, is_clock);
            if backwards {
                glyphs.reverse();
            }
            glyphs
        });
        for [id, x, y, advance] in glyphs {
            let [x, y, advance] = [x, y, advance].map(|units| units as f32 * font.unit());
            self.glyphs.push(Glyph { font, id: id as u16, x: self.width + x, y });
            self.width += advance;
        }
    }
}
