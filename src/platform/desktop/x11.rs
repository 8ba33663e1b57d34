//! Sleeping until the window has input, on X11.
//!
//! miniquad's own blocking loop delivers clicks late and cannot be woken here, so its loop runs
//! freely and each idle frame waits on the X connection instead.

use std::ffi::{c_char, c_int, c_long, c_void};
use std::time::Duration;

use libloading::Library;

type Display = *mut c_void;

/// Names what is missing, where miniquad would panic.
pub fn check_display() -> Result<(), String> {
    let load = |name: &str, package: &str| {
        // SAFETY: these system libraries do nothing harmful when loaded.
        let library = unsafe { Library::new(name) };
        let missing = |_| format!("{name} is missing; on Debian, install the package {package}");
        // miniquad is about to load it again.
        library.map(|library| &*Box::leak(Box::new(library))).map_err(missing)
    };
    let x11 = load("libX11.so.6", "libx11-6")?;
    load("libXi.so.6", "libxi6")?;
    load("libxkbcommon.so.0", "libxkbcommon0")?;
    load("libGL.so.1", "libgl1")?;
    // SAFETY: the signatures are Xlib's. The connection stays open, because a server may reset
    // when its last client leaves.
    let connects = unsafe {
        if let Ok(init_threads) = x11.get::<unsafe extern "C" fn() -> c_int>(b"XInitThreads") {
            init_threads();
        }
        x11.get::<unsafe extern "C" fn(*const c_char) -> Display>(b"XOpenDisplay")
            .is_ok_and(|open| !open(std::ptr::null()).is_null())
    };
    match std::env::var("DISPLAY") {
        _ if connects => Ok(()),
        Ok(name) => Err(format!("cannot open a window on the display \"{name}\"")),
        Err(_) => {
            Err("cannot open a window: DISPLAY is not set (X11 or XWayland is needed)".into())
        }
    }
}

struct Connection {
    display: Display,
    socket: c_int,
    pending: unsafe extern "C" fn(Display) -> c_int,
    take_event_of_type: unsafe extern "C" fn(Display, c_int, *mut [c_long; 24]) -> c_int,
    _library: Library,
}

impl Connection {
    /// The connection of the current GL context, which is miniquad's.
    fn current() -> Option<Connection> {
        // SAFETY: the signatures are Xlib's and GLX's, and the library outlives the pointers.
        unsafe {
            let (x11, gl) = (Library::new("libX11.so.6").ok()?, Library::new("libGL.so.1").ok()?);
            let current = gl.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay");
            let display = Some(current.ok()?()).filter(|display| !display.is_null())?;
            let socket = x11.get::<unsafe extern "C" fn(Display) -> c_int>(b"XConnectionNumber");
            Some(Connection {
                display,
                socket: socket.ok()?(display),
                pending: *x11.get(b"XPending").ok()?,
                take_event_of_type: *x11.get(b"XCheckTypedEvent").ok()?,
                _library: x11,
            })
        }
    }

    fn has_input(&self) -> bool {
        // miniquad asks for the raw motion of the mouse anywhere on the desktop, which is no
        // reason to draw.
        const GENERIC_EVENT: c_int = 35;
        // SAFETY: the display is open, this is its thread, and the buffer has an XEvent's size.
        unsafe {
            while (self.take_event_of_type)(self.display, GENERIC_EVENT, &mut [0; 24]) != 0 {}
            (self.pending)(self.display) > 0
        }
    }
}

pub struct Idle(Option<Connection>);

impl Idle {
    pub fn new() -> Idle {
        Idle(Connection::current())
    }

    /// Sleeps for at most `timeout`, and says whether input may be waiting.
    pub fn wait_for_input(&self, timeout: Duration) -> bool {
        let Some(connection) = &self.0 else {
            std::thread::sleep(timeout.min(Duration::from_millis(40)));
            return true;
        };
        connection.has_input() || {
            let mut socket =
                libc::pollfd { fd: connection.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: one valid pollfd is passed.
            unsafe { libc::poll(&mut socket, 1, timeout.as_millis() as c_int + 1) };
            connection.has_input()
        }
    }
}
