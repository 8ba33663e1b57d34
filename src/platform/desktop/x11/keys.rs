//! Finds where a key lies. miniquad names a key by what it types in the user's first layout,
//! so on a Russian keyboard no letter key has a name.

use std::ffi::{c_int, c_ulong};

use macroquad::miniquad::KeyCode;

use super::connection::{XConnection, XDisplay};

/// The letters that the game uses, each with the X key code of its position on a US keyboard.
const PLACES: [(u8, KeyCode); 12] = [
    (38, KeyCode::A),
    (56, KeyCode::B),
    (54, KeyCode::C),
    (40, KeyCode::D),
    (26, KeyCode::E),
    (41, KeyCode::F),
    (42, KeyCode::G),
    (43, KeyCode::H),
    (33, KeyCode::P),
    (55, KeyCode::V),
    (29, KeyCode::Y),
    (52, KeyCode::Z),
];

const LAYOUTS: c_int = 4;

/// Finds the key that types `character`, and returns its name on a US keyboard.
pub fn place_of(character: char) -> Option<KeyCode> {
    type SymbolOf = unsafe extern "C" fn(XDisplay, u8, c_int, c_int) -> c_ulong;
    let XConnection { display, x11 } = XConnection::current()?;
    // SAFETY: the signatures are Xlib's and xkbcommon's, and the libraries outlive the pointers.
    unsafe {
        let symbol_of = x11.get::<SymbolOf>(b"XkbKeycodeToKeysym").ok()?;
        let xkb = libloading::Library::new("libxkbcommon.so.0").ok()?;
        let unicode = xkb.get::<unsafe extern "C" fn(u32) -> u32>(b"xkb_keysym_to_utf32").ok()?;
        let types_it = |code, layout, level| {
            unicode(symbol_of(display, code, layout, level) as u32) == u32::from(character)
        };
        (0..LAYOUTS).find_map(|layout| {
            let fits = |place: &&(u8, _)| (0..2).any(|level| types_it(place.0, layout, level));
            PLACES.iter().find(fits).map(|place| place.1)
        })
    }
}
