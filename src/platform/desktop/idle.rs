//! Sleeping until the window has input, on Windows and macOS. `x11.rs` stands in on Linux.

use std::time::Duration;

pub fn check_display() -> Result<(), String> {
    Ok(())
}

pub struct Idle;

impl Idle {
    pub fn new() -> Idle {
        Idle
    }

    /// Sleeps for at most `timeout`, and says whether input may be waiting.
    #[cfg(windows)]
    pub fn wait_for_input(&self, timeout: Duration) -> bool {
        #[link(name = "user32")]
        unsafe extern "system" {
            fn MsgWaitForMultipleObjectsEx(
                count: u32,
                handles: *const isize,
                milliseconds: u32,
                wake_mask: u32,
                flags: u32,
            ) -> u32;
        }
        const QS_ALLINPUT: u32 = 0x04FF;
        const MWMO_INPUTAVAILABLE: u32 = 4;
        const WAIT_TIMEOUT: u32 = 258;
        let milliseconds = timeout.as_millis() as u32 + 1;
        let none = std::ptr::null();
        // SAFETY: with a count of 0 the handles are not read.
        let woken_by = unsafe {
            MsgWaitForMultipleObjectsEx(0, none, milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        woken_by != WAIT_TIMEOUT
    }

    /// Waiting on Cocoa's queue could re-enter the frame that waits, so this only naps.
    #[cfg(not(windows))]
    pub fn wait_for_input(&self, timeout: Duration) -> bool {
        std::thread::sleep(timeout.min(Duration::from_millis(40)));
        true
    }
}
