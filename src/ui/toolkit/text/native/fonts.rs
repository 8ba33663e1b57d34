//! The bundled fonts, and which font draws a letter.

use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use super::system_fonts;
use crate::ui::toolkit::text::line::{Face, is_invisible};

/// The fonts of `assets/fonts` by name: `title`, `icons`, or a language's code.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

static BUNDLED: LazyLock<Vec<(&str, rustybuzz::Face)>> = LazyLock::new(|| {
    let parsed = |file| rustybuzz::Face::from_slice(file, 0).expect("a bundled font is sound");
    FILES.iter().map(|&(name, file)| (name, parsed(file))).collect()
});

#[derive(Clone, Copy)]
pub struct Font {
    pub data: &'static rustybuzz::Face<'static>,
    /// The size of one of the font's units, in ems.
    pub unit: f32,
}

impl Font {
    fn new(data: &'static rustybuzz::Face<'static>, name: &str) -> Font {
        // Arabic letters look small beside Latin ones, so they are enlarged, as in `lettering.js`.
        let boost = if matches!(name, "ar" | "fa") { 1.06 } else { 1.0 };
        Font { data, unit: boost / data.units_per_em() as f32 }
    }

    fn named(wanted: &str) -> Option<Font> {
        BUNDLED.iter().find(|(name, _)| *name == wanted).map(|(name, data)| Font::new(data, name))
    }

    fn has(self, c: char) -> bool {
        self.data.glyph_index(c).is_some()
    }

    fn of_languages() -> impl Iterator<Item = Font> {
        let fonts = BUNDLED.iter().filter(|(name, _)| !matches!(*name, "title" | "icons"));
        fonts.map(|(name, data)| Font::new(data, name))
    }

    /// Whether any font, ours or the system's, has the letter.
    pub fn exists_for(c: char, language: &str) -> bool {
        Font::of_languages().any(|font| font.has(c))
            || system_fonts::for_letter(c, language).is_some()
    }

    /// The fonts to try for `text`, in order. Another language's serves only if it has every letter
    /// that is lacking, since a word should not mix two designs.
    pub fn choices(text: &str, face: Face, language: &str) -> Vec<Font> {
        let names: &[&str] = match face {
            Face::Icons => &["icons"],
            Face::Title => &["title", language, "en"],
            Face::Body => &[language, "en"],
        };
        let mut fonts: Vec<Font> = names.iter().filter_map(|name| Font::named(name)).collect();
        let is_lacking = |&c: &char| !is_invisible(c) && !fonts.iter().any(|font| font.has(c));
        let lacking: Vec<char> = text.chars().filter(is_lacking).collect();
        fonts.extend(Font::of_languages().find(|font| lacking.iter().all(|&c| font.has(c))));
        fonts
    }

    pub fn for_letter(c: char, choices: &[Font], language: &str) -> Font {
        let chosen = choices.iter().copied().find(|font| font.has(c));
        let of_system = || system_fonts::for_letter(c, language).map(|data| Font::new(data, ""));
        let of_any_language = || Font::of_languages().find(|font| font.has(c));
        match is_invisible(c) {
            true => choices[0],
            false => chosen.or_else(of_system).or_else(of_any_language).unwrap_or(choices[0]),
        }
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Font) -> bool {
        std::ptr::eq(self.data, other.data)
    }
}

impl Eq for Font {}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.data, state);
    }
}
