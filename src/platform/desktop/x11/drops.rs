//! What was dropped on the window.
//!
//! miniquad asks the source for text, and keeps only lines that are paths of readable files. That
//! loses folders, and the `file://` addresses that file managers send, so those are asked for again.

use std::error::Error;
use std::ffi::{OsString, c_int, c_void};
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::input::get_dropped_files;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, WindowClass};

use super::connection::{XConnection, XDisplay};

/// The game waits this long for the program that the file was dragged from.
const TIMEOUT: Duration = Duration::from_secs(2);

/// This is enough for the first address. X counts in units of four bytes.
const LIST_LENGTH: u32 = 4096;

/// Xlib calls a function of this type for each event that it reads from the server.
type EventReader = unsafe extern "C" fn(XDisplay, *mut c_void, *mut c_void) -> c_int;

static XLIB_READER: OnceLock<EventReader> = OnceLock::new();
static HAS_DROP: AtomicBool = AtomicBool::new(false);

/// macroquad says nothing of a drop without a readable file. The source's answer is the only
/// `SelectionNotify` that the window ever gets, so this has Xlib tell us of that.
pub fn watch(XConnection { display, x11 }: &XConnection) {
    const SELECTION_NOTIFY: c_int = 31;
    type SetReader = unsafe extern "C" fn(XDisplay, c_int, EventReader) -> Option<EventReader>;
    unsafe extern "C" fn read(display: XDisplay, event: *mut c_void, wire: *mut c_void) -> c_int {
        HAS_DROP.store(true, Ordering::Relaxed);
        // SAFETY: Xlib's own function gets the arguments that were meant for it.
        XLIB_READER.get().map_or(0, |usual| unsafe { usual(display, event, wire) })
    }
    // SAFETY: the signature is Xlib's, and the display is open.
    unsafe {
        let set_reader = x11.get::<SetReader>(b"XESetWireToEvent").ok();
        if let Some(usual) = set_reader.and_then(|set| set(*display, SELECTION_NOTIFY, read)) {
            XLIB_READER.get_or_init(|| usual);
        }
    }
}

pub fn dropped_path() -> Option<PathBuf> {
    let has_drop = HAS_DROP.swap(false, Ordering::Relaxed);
    match get_dropped_files().into_iter().next() {
        Some(file) => file.path,
        None if has_drop => dropped_addresses().ok()?.lines().find_map(path_of_address),
        None => None,
    }
}

/// The path that a `file://` address names.
pub fn path_of_address(address: &str) -> Option<PathBuf> {
    let rest = address.strip_prefix("file://")?;
    let path = percent_encoding::percent_decode_str(&rest[rest.find('/')?..]);
    Some(OsString::from_vec(path.collect()).into())
}

fn dropped_addresses() -> Result<String, Box<dyn Error>> {
    let (server, screen) = x11rb::connect(None)?;
    let (window, root) = (server.generate_id()?, server.setup().roots[screen].root);
    let class = WindowClass::INPUT_ONLY;
    server.create_window(0, window, root, 0, 0, 1, 1, 0, class, 0, &Default::default())?;
    let selection = server.intern_atom(false, b"XdndSelection")?.reply()?.atom;
    let list = server.intern_atom(false, b"text/uri-list")?.reply()?.atom;
    server.convert_selection(window, selection, list, list, x11rb::CURRENT_TIME)?;
    server.flush()?;
    let asked = Instant::now();
    while !matches!(server.poll_for_event()?, Some(Event::SelectionNotify(_))) {
        if asked.elapsed() > TIMEOUT {
            return Err("the source does not answer".into());
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    let answer = server.get_property(true, window, list, AtomEnum::ANY, 0, LIST_LENGTH)?.reply()?;
    Ok(String::from_utf8_lossy(&answer.value).into())
}

#[test]
fn only_addresses_of_files_are_paths() {
    assert_eq!(path_of_address("file:///a%20b/M%C3%BChle"), Some("/a b/Mühle".into()));
    assert_eq!(path_of_address("file://localhost/a"), Some("/a".into()));
    for other in ["file://", "# a comment", "merels://game#x"] {
        assert_eq!(path_of_address(other), None);
    }
}
