//! Sleeping until the window has input, on X11.
//!
//! miniquad's own blocking loop delivers clicks late and cannot be woken here, so its loop runs
//! freely and each idle frame waits on the X connection instead.

use std::ffi::{c_int, c_long};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;
use std::time::Duration;

use libloading::Library;
use macroquad::miniquad::window;

use super::connection::{XConnection, XDisplay};
use super::{drops, title};

struct EventQueue {
    display: XDisplay,
    socket: c_int,
    pending: unsafe extern "C" fn(XDisplay) -> c_int,
    take_event_of_type: unsafe extern "C" fn(XDisplay, c_int, *mut [c_long; 24]) -> c_int,
    _library: Library,
}

impl EventQueue {
    fn of(XConnection { display, x11 }: XConnection) -> Option<EventQueue> {
        // SAFETY: the signatures are Xlib's, and the library outlives the pointers.
        unsafe {
            let socket = x11.get::<unsafe extern "C" fn(XDisplay) -> c_int>(b"XConnectionNumber");
            Some(EventQueue {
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

pub struct NativeWindow {
    queue: Option<EventQueue>,
    /// Other threads send a datagram from the second socket to the first, to end a sleep.
    alarm: Option<(UnixDatagram, Arc<UnixDatagram>)>,
}

fn alarm() -> io::Result<(UnixDatagram, Arc<UnixDatagram>)> {
    let (receiver, sender) = UnixDatagram::pair()?;
    receiver.set_nonblocking(true)?;
    sender.set_nonblocking(true)?;
    Ok((receiver, Arc::new(sender)))
}

impl NativeWindow {
    pub fn current() -> NativeWindow {
        let connection = XConnection::current().inspect(drops::watch);
        NativeWindow { queue: connection.and_then(EventQueue::of), alarm: alarm().ok() }
    }

    pub fn density(&self) -> f32 {
        window::dpi_scale()
    }

    pub fn set_title(&self, text: &str) {
        // The game is playable under its old title.
        title::set(text).ok();
    }

    /// Returns a function that ends [`NativeWindow::wait_for_input`] from any thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let sender = self.alarm.as_ref().map(|alarm| alarm.1.clone());
        move || drop(sender.as_ref().map(|sender| sender.send(&[0])))
    }

    /// Sleeps for at most `timeout`, and says whether input may be waiting.
    pub fn wait_for_input(&self, timeout: Duration) -> bool {
        let (Some(queue), Some((alarm, _))) = (&self.queue, &self.alarm) else {
            std::thread::sleep(timeout.min(Duration::from_millis(40)));
            return true;
        };
        if queue.has_input() {
            return true;
        }
        let mut sockets = [queue.socket, alarm.as_raw_fd()].map(|fd| libc::pollfd {
            fd,
            events: libc::POLLIN,
            revents: 0,
        });
        // SAFETY: two valid pollfds are passed.
        unsafe { libc::poll(sockets.as_mut_ptr(), 2, timeout.as_millis() as c_int + 1) };
        while alarm.recv(&mut [0]).is_ok() {}
        queue.has_input()
    }
}
