//! Turning bytes into text.

use std::borrow::Cow;

/// Reads UTF-8, or UTF-16 after a byte order mark. The flag says whether some bytes were neither.
#[cfg(not(all(target_arch = "wasm32", feature = "gui")))]
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    (text, has_bad_bytes)
}

/// The browser has decoded each file in the same way already, and hands it over as UTF-8.
/// `encoding_rs` would add 124 KB of tables to the game's download.
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let text = String::from_utf8_lossy(bytes);
    let has_bad_bytes = matches!(text, Cow::Owned(_));
    (text, has_bad_bytes)
}
