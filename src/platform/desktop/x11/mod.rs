//! What X11 needs beyond miniquad.

mod connection;
mod drops;
mod idle;
mod keys;
mod title;

use std::ffi::{CStr, c_char, c_int};

use connection::XDisplay;
pub use drops::{dropped_path, path_of_address};
pub use idle::NativeWindow;
pub use keys::place_of;
use libloading::Library;
use macroquad::miniquad::conf::Conf;

use super::window_size;

/// Returns whether standard error leads anywhere, as it always does here.
pub fn attach_console() -> bool {
    true
}

/// Reports a missing library or display before miniquad can panic on it, and sizes the window.
pub fn prepare(conf: &mut Conf) -> Result<(), String> {
    let load = |name: &str, package: &str| {
        // SAFETY: these system libraries do nothing harmful when loaded.
        let library = unsafe { Library::new(name) };
        let missing = |_| format!("{name} is missing; on Debian, install the package {package}");
        // The library stays loaded, since miniquad is about to load it again.
        library.map(|library| &*Box::leak(Box::new(library))).map_err(missing)
    };
    let x11 = load("libX11.so.6", "libx11-6")?;
    load("libXi.so.6", "libxi6")?;
    load("libxkbcommon.so.0", "libxkbcommon0")?;
    load("libGL.so.1", "libgl1")?;
    let display = open_display(x11).ok_or_else(|| match std::env::var("DISPLAY") {
        Ok(name) => format!("cannot open a window on the display \"{name}\""),
        Err(_) => "cannot open a window: DISPLAY is not set (X11 or XWayland is needed)".into(),
    })?;
    if let Some((density, screen)) = scale_and_screen(x11, display) {
        window_size::scale(conf, density, screen);
    }
    Ok(())
}

/// The connection stays open, because a server may reset when its last client leaves.
fn open_display(x11: &Library) -> Option<XDisplay> {
    // SAFETY: the signatures are Xlib's.
    unsafe {
        x11.get::<unsafe extern "C" fn() -> c_int>(b"XInitThreads").ok()?();
        let open = x11.get::<unsafe extern "C" fn(*const c_char) -> XDisplay>(b"XOpenDisplay");
        Some(open.ok()?(std::ptr::null())).filter(|display| !display.is_null())
    }
}

/// The scale that miniquad is about to read, if the desktop sets one, and the screen's size.
fn scale_and_screen(x11: &Library, display: XDisplay) -> Option<(f32, [i32; 2])> {
    type Resources = unsafe extern "C" fn(XDisplay) -> *const c_char;
    type Side = unsafe extern "C" fn(XDisplay, c_int) -> c_int;
    // SAFETY: the signatures are Xlib's, the display is open, and it owns the text.
    unsafe {
        let resources = x11.get::<Resources>(b"XResourceManagerString").ok()?(display);
        let resources = CStr::from_ptr(resources.as_ref()?).to_string_lossy();
        let dots = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?;
        let screen = x11.get::<unsafe extern "C" fn(XDisplay) -> c_int>(b"XDefaultScreen");
        let screen = screen.ok()?(display);
        let side = |name: &[u8]| Some(x11.get::<Side>(name).ok()?(display, screen));
        let density = dots.trim().parse::<f32>().ok()? / 96.0;
        Some((density, [side(b"XDisplayWidth")?, side(b"XDisplayHeight")?]))
    }
}
