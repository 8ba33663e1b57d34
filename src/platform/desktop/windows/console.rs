//! Printing from a program that has no console of its own.

use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Joins the console that started the game, if one did, and returns whether standard error leads
/// anywhere. Call it only just before exiting, since closing that console now ends the game.
pub fn attach_console() -> bool {
    // SAFETY: these calls take any handle, valid or not.
    unsafe {
        let open = |stream| {
            Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != FILE_TYPE_UNKNOWN)
        };
        let before = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|stream| (stream, open(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // What was sent to a file or a pipe must still go there.
        for (stream, handle) in before {
            if let Some(handle) = handle {
                SetStdHandle(stream, handle);
            }
        }
        open(STD_ERROR_HANDLE).is_some()
    }
}
