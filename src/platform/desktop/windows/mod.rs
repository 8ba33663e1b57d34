//! What Windows needs beyond miniquad.

mod console;
mod input;

use std::time::Duration;

pub use console::attach_console;
pub use input::{dropped_path, pass_on_input};
use macroquad::miniquad::conf::Conf;
use windows_sys::Win32::Foundation::{HWND, RECT, WAIT_TIMEOUT};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, GetDpiForSystem, GetDpiForWindow,
    SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, PostMessageW, QS_ALLINPUT, SPI_GETWORKAREA,
    SetWindowTextW, SystemParametersInfoW, WM_NULL,
};

use super::{failure, window_size};

const DOTS_PER_INCH: f32 = 96.0;

pub fn prepare(conf: &mut Conf) -> Result<(), String> {
    // miniquad reads the main display's scale once, and rounds the window's size by it. With this
    // turned off it counts plain pixels, and we apply the scale ourselves.
    conf.high_dpi = false;
    let mut room = RECT::default();
    // SAFETY: the work area is written to a RECT, and the other calls take no pointer.
    let dots = unsafe {
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut room).cast(), 0);
        GetDpiForSystem()
    };
    let screen = [room.right - room.left, room.bottom - room.top];
    window_size::scale(conf, dots as f32 / DOTS_PER_INCH, screen);
    show_panics();
    Ok(())
}

/// miniquad panics where there is no OpenGL driver, and nobody would see why the game has ended.
fn show_panics() {
    let (print, main_thread) = (std::panic::take_hook(), std::thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        let is_fatal = std::thread::current().id() == main_thread;
        let is_unseen = is_fatal && !attach_console();
        print(panic);
        if is_unseen {
            failure::message_box(&panic.to_string());
        }
    }));
}

pub struct NativeWindow(HWND);

impl NativeWindow {
    /// The window of the current GL context, which is miniquad's.
    pub fn current() -> NativeWindow {
        // SAFETY: both calls answer null where there is none.
        let window = unsafe { WindowFromDC(wglGetCurrentDC()) };
        input::take_over(window);
        NativeWindow(window)
    }

    /// The scale of the display that the window is on now.
    pub fn density(&self) -> f32 {
        // SAFETY: the answer for a window that is gone is 0.
        (unsafe { GetDpiForWindow(self.0) } as f32 / DOTS_PER_INCH).max(1.0)
    }

    pub fn set_title(&self, title: &str) {
        let text: Vec<u16> = title.encode_utf16().chain([0]).collect();
        // SAFETY: the text ends with a zero, and the call for a window that is gone only fails.
        unsafe { SetWindowTextW(self.0, text.as_ptr()) };
    }

    /// Returns a function that ends [`NativeWindow::wait_for_input`] from any thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        let window = self.0 as usize;
        move || {
            // SAFETY: any thread may post, and posting to a window that is gone only fails.
            unsafe { PostMessageW(window as HWND, WM_NULL, 0, 0) };
        }
    }

    /// Sleeps for at most `timeout`, and says whether input may be waiting.
    pub fn wait_for_input(&self, timeout: Duration) -> bool {
        let milliseconds = timeout.as_millis() as u32 + 1;
        let none = std::ptr::null();
        // SAFETY: with a count of 0 the handles are not read.
        let woken_by = unsafe {
            MsgWaitForMultipleObjectsEx(0, none, milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        woken_by != WAIT_TIMEOUT
    }
}
