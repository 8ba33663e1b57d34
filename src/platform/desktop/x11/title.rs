//! The window's title, which miniquad sets only once.

use std::error::Error;
use std::ffi::c_ulong;

use libloading::Library;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

/// miniquad does not hand out its window. But the ids of one client share their upper bits, so the
/// window is found by those of the surface that we draw on.
pub fn set(title: &str) -> Result<(), Box<dyn Error>> {
    // SAFETY: this system library does nothing harmful when loaded, and the signature is GLX's.
    let surface = unsafe {
        Library::new("libGL.so.1")?
            .get::<unsafe extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable")?()
    };
    let (server, screen) = x11rb::connect(None)?;
    let is_ours = |window: &u32| (window ^ surface as u32) & !server.setup().resource_id_mask == 0;
    let mut windows = vec![server.setup().roots[screen].root];
    while !windows.is_empty() && !windows.iter().any(is_ours) {
        let asked: Vec<_> = windows.iter().flat_map(|&window| server.query_tree(window)).collect();
        windows = asked.into_iter().flat_map(|it| it.reply()).flat_map(|it| it.children).collect();
    }
    let atom =
        |name: &[u8]| Ok::<_, Box<dyn Error>>(server.intern_atom(false, name)?.reply()?.atom);
    let (names, utf8) = ([atom(b"_NET_WM_NAME")?, AtomEnum::WM_NAME.into()], atom(b"UTF8_STRING")?);
    for window in windows.into_iter().filter(is_ours) {
        for name in names {
            server
                .change_property8(PropMode::REPLACE, window, name, utf8, title.as_bytes())?
                .check()?;
        }
    }
    Ok(())
}
