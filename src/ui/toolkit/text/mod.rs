//! The catalogues of each language, and the setting of text in lines.
//!
//! `lettering` turns a line into glyphs, and paints them. A browser does that for us with the same
//! fonts, which keeps a shaper and a reader of fonts out of its download.

mod catalogue;
mod icon;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native/mod.rs")]
mod lettering;
mod line;
mod line_breaks;
mod typesetter;

pub use catalogue::{Key, LANGUAGES, Language, Translations, isolated};
pub use icon::Icon;
pub use lettering::Glyph;
pub use line::{Face, Patch};
pub use typesetter::{Line, Paragraph};
#[cfg(test)]
pub use {catalogue::KEYS, line::is_invisible};
