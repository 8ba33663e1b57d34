//! Shaping by the module that `web/src/app/shaper.js` fetches when it is first needed.

use super::page::{self, text};

/// As `src/platform/shaper.rs` does. `None` until the module has come, which brings a frame.
pub fn shape(font: &[u8], words: &str, backwards: bool, tabular: bool) -> Option<Vec<[i32; 4]>> {
    let reply =
        page::shape(&page::bytes(font), &text(words), backwards, tabular).then(page::reply)?;
    let numbers: Vec<i32> = reply.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect();
    Some(numbers.as_chunks().0.into())
}
