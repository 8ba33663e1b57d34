//! The text shaper as a WebAssembly module, which `web/src/app/shaper.js` calls.

#![cfg(target_arch = "wasm32")]

#[path = "../../../src/platform/shaper.rs"]
mod shaper;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    unsafe fn take_input(font: *mut u8, text: *mut u8);
    unsafe fn give_glyphs(start: *const [i32; 4], bytes: usize);
}

/// Shapes the text that the script holds, in the font that it holds.
///
/// # Safety
///
/// The lengths are those of the two, in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn shape(font_length: usize, length: usize, backwards: bool, tabular: bool) {
    let (mut font, mut text) = (vec![0; font_length], vec![0; length]);
    // SAFETY: both fit, by the caller's word.
    unsafe { take_input(font.as_mut_ptr(), text.as_mut_ptr()) };
    let text = String::from_utf8_lossy(&text);
    let glyphs = shaper::shape(&font, &text, backwards, tabular).unwrap_or_default();
    // SAFETY: the script only reads these bytes, during the call.
    unsafe { give_glyphs(glyphs.as_ptr(), size_of_val(&glyphs[..])) };
}
