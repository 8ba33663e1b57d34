//! Sets text in lines and paragraphs. All lengths are in ems.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use macroquad::math::vec2;

use super::lettering::{self, Glyph};
use super::line::{self, Face, Writing, is_invisible};
use super::line_breaks;

/// Clocks and counts make ever new strings, so the cache is emptied at this size.
const MAX_CACHED_LINES: usize = 4000;

pub type Line = line::Line<Glyph>;

#[derive(Default)]
pub struct Paragraph {
    pub lines: Vec<Rc<Line>>,
    /// Whether a word was too long for a line, and had to be cut.
    pub broke_a_word: bool,
}

pub struct Typesetter {
    pub(super) writing: Writing,
    digits: String,
    /// The distance from one baseline to the next.
    pub line_height: f32,
    /// The distance from the middle of a line down to its baseline.
    pub drop: f32,
    lines: RefCell<HashMap<(String, Face), Rc<Line>>>,
}

/// The title font has only Latin letters. A title in another script is set as body text.
fn face_for(text: &str, face: Face) -> Face {
    let is_latin = || text.chars().all(|c| matches!(c, ..'\u{250}' | '\u{2000}'..'\u{2070}'));
    if face == Face::Title && !is_latin() { Face::Body } else { face }
}

impl Typesetter {
    /// `sample` is any word of the language, which shows its script.
    pub fn new(writing: Writing, sample: &str, digits: &str) -> Typesetter {
        // Arabic and the scripts of India put marks well above and below their letters.
        let is_tall = sample.contains(|c| matches!(c, '\u{600}'..'\u{e00}'));
        let (line_height, drop) = if is_tall { (1.45, 0.3) } else { (1.3, 0.36) };
        Typesetter { writing, digits: digits.into(), line_height, drop, lines: RefCell::default() }
    }

    /// Whether our fonts and the system's have every letter.
    pub fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|c| self.has(c))
    }

    /// A font has arrived, so letters that were missing may be there now.
    pub fn forget_lines(&self) {
        self.lines.borrow_mut().clear();
    }

    fn has(&self, c: char) -> bool {
        matches!(c, ' '..='~') || is_invisible(c) || lettering::has_letter(c, self.writing)
    }

    pub fn paragraph(&self, text: &str, face: Face, max_width: f32) -> Paragraph {
        let (mut paragraph, face) = (Paragraph::default(), face_for(text, face));
        // The app joins sentences with a space, which Chinese and Japanese leave out.
        for text in text.replace("。 ", "。").split('\n') {
            let whole = self.line(text, face);
            if whole.width <= max_width {
                paragraph.lines.push(whole);
                continue;
            }
            let (lines, broke_a_word) = self.wrap(text, face, max_width);
            paragraph.lines.extend(lines.iter().map(|line| self.line(line, face)));
            paragraph.broke_a_word |= broke_a_word;
        }
        paragraph
    }

    /// The text of each line, and whether a word had to be cut.
    pub fn wrap<'a>(&self, text: &'a str, face: Face, max_width: f32) -> (Vec<&'a str>, bool) {
        let width_of = |text: &str| self.line(text, face).width;
        let (space, mut lines, mut broke_a_word) = (width_of(" "), Vec::new(), false);
        let (mut start, mut end, mut width) = (0, 0, 0.0);
        for piece in line_breaks::pieces(text) {
            let mut word = piece.trim_end_matches(' ');
            let spaces = piece.len() - word.len();
            let mut word_width = width_of(word);
            if start < end && width + word_width > max_width {
                lines.push(text[start..end].trim_end_matches(' '));
                (start, width) = (end, 0.0);
            }
            while word_width > max_width && word.chars().nth(1).is_some() {
                let cuts: Vec<usize> = word.char_indices().skip(1).map(|(at, _)| at).collect();
                let fitting = cuts.partition_point(|&at| width_of(&word[..at]) <= max_width);
                let (head, rest) = word.split_at(cuts[fitting.saturating_sub(1)]);
                lines.push(head);
                (start, word, word_width) = (start + head.len(), rest, width_of(rest));
                broke_a_word = true;
            }
            end += piece.len();
            width += word_width + space * spaces as f32;
        }
        lines.push(&text[start..]);
        (lines, broke_a_word)
    }

    pub fn line(&self, text: &str, face: Face) -> Rc<Line> {
        let mut lines = self.lines.borrow_mut();
        if lines.len() >= MAX_CACHED_LINES {
            lines.clear();
        }
        Rc::clone(lines.entry((text.into(), face)).or_insert_with(|| Rc::new(self.set(text, face))))
    }

    fn set(&self, text: &str, face: Face) -> Line {
        if face == Face::Icons {
            return lettering::set(text, face, self.writing);
        }
        if text.contains(':') && text.chars().all(|c| c == ':' || self.digits.contains(c)) {
            return self.set_clock(text, face);
        }
        let shown: String = text.chars().map(|c| if self.has(c) { c } else { '?' }).collect();
        lettering::set(&shown, face_for(text, face), self.writing)
    }

    /// Gives all digits the same width, so that a running clock does not jitter.
    fn set_clock(&self, text: &str, face: Face) -> Line {
        let alone = |c: char| lettering::set(c.encode_utf8(&mut [0; 4]), face, self.writing);
        let widest = self.digits.chars().map(|digit| alone(digit).width).fold(0.0, f32::max);
        let mut clock = Line { glyphs: Vec::new(), width: 0.0 };
        for c in text.chars() {
            let Line { glyphs, width } = alone(c);
            let cell = if c == ':' { width } else { widest };
            let shift = vec2(clock.width + (cell - width) / 2.0, 0.0);
            clock.glyphs.extend(glyphs.into_iter().map(|(glyph, at)| (glyph, at + shift)));
            clock.width += cell;
        }
        clock
    }
}
