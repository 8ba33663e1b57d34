//! The picture encoder as a WebAssembly module, which `web/src/app/pictures.js` fetches when needed.
#![cfg(target_arch = "wasm32")]

#[path = "../../../src/platform/picture_encoder.rs"]
#[allow(dead_code, reason = "only the app asks whether it is ready")]
mod picture_encoder;

use std::cell::RefCell;

use picture_encoder::PictureEncoder;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    unsafe fn take_pixels(destination: *mut u8);
    unsafe fn give_reply(start: *const u8, length: usize);
}

thread_local!(static ENCODER: RefCell<PictureEncoder> = RefCell::default());

/// Returns whether it has worked. The reply is the file so far as it is finished, or else the error.
///
/// # Safety
///
/// The script holds four bytes for each pixel of that size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn add(width: u16, height: u16, index: usize, count: usize) -> bool {
    let mut pixels = vec![0; 4 * usize::from(width) * usize::from(height)];
    // SAFETY: the caller promises that the pixels fit.
    unsafe { take_pixels(pixels.as_mut_ptr()) };
    let result = ENCODER.with_borrow_mut(|it| it.add(pixels, [width, height], index, count));
    let has_worked = result.is_ok();
    let reply = result.map_or_else(|error| error.to_string().into(), Option::unwrap_or_default);
    // SAFETY: the script only reads these bytes, during the call.
    unsafe { give_reply(reply.as_ptr(), reply.len()) };
    has_worked
}
