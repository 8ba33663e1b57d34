//! The system's fonts, for names and comments in letters that ours lack. They are listed only when
//! the first such letter comes.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use fontdb::{Database, FaceInfo, ID, Style};
use rustybuzz::{Face, ttf_parser};

type Found = Option<&'static Face<'static>>;

static SYSTEM: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| {
    let mut fonts = SystemFonts::default();
    if cfg!(target_os = "android") {
        fonts.database.load_fonts_dir("/system/fonts");
    } else if !cfg!(test) {
        // Tests must not depend on what this machine has.
        fonts.database.load_system_fonts();
    }
    Mutex::new(fonts)
});

pub fn for_letter(c: char, language: &str) -> Found {
    SYSTEM.lock().ok()?.for_letter(c, language)
}

#[derive(Default)]
struct SystemFonts {
    database: Database,
    /// Opened fonts are never closed. They are tried first, which keeps a word in one font.
    opened: Vec<&'static Face<'static>>,
    known: HashMap<char, Found>,
}

/// Rejects emoji fonts, which have no outlines, and Apple's fallback, which draws only boxes.
fn can_draw(font: &ttf_parser::Face, c: char) -> bool {
    let has_outline = |id| c.is_whitespace() || font.glyph_bounding_box(id).is_some();
    font.glyph_index('\u{378}').is_none() && font.glyph_index(c).is_some_and(has_outline)
}

/// Returns a sort key that is lowest for the font that looks most like ours.
fn difference_from_our_fonts(info: &FaceInfo, language: &str) -> impl Ord + use<> {
    let name = info.post_script_name.to_lowercase();
    // Han letters differ a little between regions, which Noto's fonts have in their names.
    let region = match language {
        "ja" => "cjkjp",
        "ko" => "cjkkr",
        _ => "cjksc",
    };
    let is_foreign = name.contains("cjk") && !name.contains(region);
    let is_ornate = name.contains("serif") || name.contains("mono");
    (info.style != Style::Normal, is_ornate, is_foreign, info.weight.0.abs_diff(480))
}

impl SystemFonts {
    fn for_letter(&mut self, c: char, language: &str) -> Found {
        if let Some(&known) = self.known.get(&c) {
            return known;
        }
        let opened = self.opened.iter().copied().find(|font| can_draw(font, c));
        let found = opened.or_else(|| self.open(self.best(c, language)?));
        self.known.insert(c, found);
        found
    }

    fn best(&self, c: char, language: &str) -> Option<ID> {
        let mut all: Vec<&FaceInfo> = self.database.faces().collect();
        all.sort_by_cached_key(|info| difference_from_our_fonts(info, language));
        let has_it = |file: &[u8], index| {
            ttf_parser::Face::parse(file, index).is_ok_and(|it| can_draw(&it, c))
        };
        all.iter()
            .map(|info| info.id)
            .find(|&id| self.database.with_face_data(id, has_it) == Some(true))
    }

    fn open(&mut self, id: ID) -> Found {
        // SAFETY: this maps the file, and a system replaces its fonts rather than writing into them.
        let (file, index) = unsafe { self.database.make_shared_face_data(id) }?;
        let file: &'static [u8] = (**Box::leak(Box::new(file))).as_ref();
        let font = &*Box::leak(Box::new(Face::from_slice(file, index)?));
        self.opened.push(font);
        Some(font)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_found_in_whichever_font_of_a_folder_has_it() {
        let mut fonts = SystemFonts::default();
        fonts.database.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts"));
        let [first, second, hindi] = ['한', '국', 'क'].map(|c| fonts.for_letter(c, "en").unwrap());
        assert!(std::ptr::eq(first, second) && hindi.glyph_index('क').is_some());
        assert!(fonts.for_letter('ก', "en").is_none());
        assert_eq!(fonts.opened.len(), 2);
    }
}
