//! The catalogues of each language, the fonts, and the setting of text in lines.

mod catalogue;
pub mod fonts;
mod icon;
mod plain_shaping;
mod typesetter;

#[cfg(test)]
pub use catalogue::KEYS;
pub use catalogue::{Key, LANGUAGES, Language, Translations, isolated};
pub use fonts::Face;
pub use icon::Icon;
pub use typesetter::{Glyph, Paragraph, Typesetter};
