//! Text that `web/src/app/lettering.js` measures and paints.

use super::page::{self, text};

/// One line of text in one font.
pub struct Run<'a> {
    pub text: &'a str,
    pub language: &'a str,
    /// The face is 0 for body text, 1 for titles and 2 for icons.
    pub face: u32,
    pub right_to_left: bool,
}

pub fn has_letter(letter: char, language: &str) -> bool {
    page::has_letter(letter.into(), &text(language))
}

impl Run<'_> {
    fn choose_font(&self) {
        page::choose_font(&text(self.language), self.face, self.right_to_left);
    }

    /// Returns the width, and the ink's reach left, right, up and down from the origin, in ems.
    pub fn measure(&self) -> [f32; 5] {
        let mut figures = [0.0; 5];
        self.choose_font();
        page::measure_text(&text(self.text), &mut figures);
        figures
    }

    /// `patch` is in pixels: an area of the texture, the origin within that, and the size of an em.
    pub fn paint(&self, texture: u32, patch: &[f32; 7]) {
        self.choose_font();
        page::paint_text(&text(self.text), texture, patch);
    }
}
