//! What macOS needs beyond miniquad.

use std::path::PathBuf;
use std::time::Duration;

use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::window;
use objc2::MainThreadMarker;
use objc2_app_kit::{NSApplication, NSView};
use objc2_foundation::NSString;

/// Returns whether standard error leads anywhere, as it always does here.
pub fn attach_console() -> bool {
    true
}

pub fn prepare(conf: &mut Conf) -> Result<(), String> {
    let program = std::env::current_exe().unwrap_or_default();
    if program.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS")) {
        // Otherwise miniquad would replace the bundle's icon with its own of 64 pixels.
        conf.icon = None;
    }
    Ok(())
}

/// Whether the window has the keyboard. miniquad also reports moving the window as minimising it.
pub fn is_in_front() -> bool {
    let Some(main_thread) = MainThreadMarker::new() else { return false };
    let app = NSApplication::sharedApplication(main_thread);
    // SAFETY: this is miniquad's view, which lives as long as the window, on its own thread.
    let view = unsafe { window::apple_view().cast::<NSView>().as_ref() };
    app.isActive() && app.keyWindow().is_some_and(|key| Some(key) == view.and_then(NSView::window))
}

pub fn dropped_path() -> Option<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().next()?.path
}

pub struct NativeWindow;

impl NativeWindow {
    pub fn current() -> NativeWindow {
        NativeWindow
    }

    pub fn density(&self) -> f32 {
        window::dpi_scale()
    }

    pub fn set_title(&self, title: &str) {
        // SAFETY: this is miniquad's view, which lives as long as the window, on its own thread.
        let view = unsafe { window::apple_view().cast::<NSView>().as_ref() };
        if let Some(window) = view.and_then(NSView::window) {
            window.setTitle(&NSString::from_str(title));
        }
    }

    /// The waker does nothing, since [`NativeWindow::wait_for_input`] only sleeps briefly.
    pub fn waker(&self) -> impl Fn() + Send + Sync + 'static {
        || {}
    }

    /// Waiting on Cocoa's queue could re-enter the current frame, so this only sleeps briefly.
    pub fn wait_for_input(&self, timeout: Duration) -> bool {
        std::thread::sleep(timeout.min(Duration::from_millis(40)));
        true
    }
}
