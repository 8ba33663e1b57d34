//! miniquad's connection to the X server, which it does not hand out.

use std::ffi::c_void;

use libloading::Library;

pub type XDisplay = *mut c_void;

pub struct XConnection {
    pub display: XDisplay,
    pub x11: Library,
}

impl XConnection {
    /// The connection of the current GL context, which is miniquad's.
    pub fn current() -> Option<XConnection> {
        // SAFETY: these system libraries do nothing harmful when loaded, and the signature is GLX's.
        unsafe {
            let (x11, gl) = (Library::new("libX11.so.6").ok()?, Library::new("libGL.so.1").ok()?);
            let current = gl.get::<unsafe extern "C" fn() -> XDisplay>(b"glXGetCurrentDisplay");
            let display = Some(current.ok()?()).filter(|display| !display.is_null())?;
            Some(XConnection { display, x11 })
        }
    }
}
