//! The bundled fonts, and which one draws a character.

use std::sync::LazyLock;

/// A style of type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Body,
    Title,
    Icons,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Font {
    Sans,
    Serif,
    Persian,
    Icons,
}

static FILES: [&[u8]; 4] = [
    include_bytes!("../../../../assets/fonts/Inter-Medium.ttf"),
    include_bytes!("../../../../assets/fonts/Literata-SemiBold.ttf"),
    include_bytes!("../../../../assets/fonts/Vazirmatn-Medium.ttf"),
    include_bytes!("../../../../assets/fonts/Lucide.ttf"),
];

static FONTS: LazyLock<[ttf_parser::Face<'static>; 4]> = LazyLock::new(|| {
    FILES.map(|file| ttf_parser::Face::parse(file, 0).expect("a bundled font is sound"))
});

pub fn can_draw(c: char) -> bool {
    [Font::Sans, Font::Persian].iter().any(|font| font.data().glyph_index(c).is_some())
}

impl Face {
    /// The title font has few letters. A title that it cannot draw whole is set as body text.
    pub fn for_text(self, text: &str) -> Face {
        let is_isolate = |c| matches!(c, '\u{2066}'..='\u{2069}');
        let is_whole =
            || text.chars().all(|c| is_isolate(c) || Font::Serif.data().glyph_index(c).is_some());
        if self == Face::Title && !is_whole() { Face::Body } else { self }
    }
}

impl Font {
    pub fn file(self) -> &'static [u8] {
        FILES[self as usize]
    }

    pub fn data(self) -> &'static ttf_parser::Face<'static> {
        &FONTS[self as usize]
    }

    /// The size of one of the font's units, in ems.
    pub fn unit(self) -> f32 {
        // Persian letters look small beside Latin ones of the same size.
        let boost = if self == Font::Persian { 1.06 } else { 1.0 };
        boost / self.data().units_per_em() as f32
    }

    /// The font for `c`. In a right-to-left run, spaces and punctuation stay with the letters.
    pub fn for_char(c: char, face: Face, right_to_left: bool) -> Font {
        let choices: &[Font] = match face {
            Face::Icons => &[Font::Icons],
            _ if right_to_left => &[Font::Persian, Font::Sans],
            Face::Body => &[Font::Sans, Font::Persian],
            Face::Title => &[Font::Serif],
        };
        let has_it = |font: &&Font| font.data().glyph_index(c).is_some();
        choices.iter().find(has_it).copied().unwrap_or(Font::Sans)
    }
}
