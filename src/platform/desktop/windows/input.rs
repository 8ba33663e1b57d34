//! The window's input, taken before miniquad sees it.
//!
//! miniquad connects its own handler only on x86, so on ARM64 nothing arrives. It also names keys
//! by their place, never reports a dropped file, and panics on one that it cannot read. This code
//! serves every architecture, so a test on one holds for the others.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

/// Windows codes a key by its letter, or by its position if the layout has no Latin letters.
const KEYS: [(VIRTUAL_KEY, KeyCode); 25] = [
    (VK_A, KeyCode::A),
    (VK_B, KeyCode::B),
    (VK_C, KeyCode::C),
    (VK_D, KeyCode::D),
    (VK_E, KeyCode::E),
    (VK_F, KeyCode::F),
    (VK_G, KeyCode::G),
    (VK_H, KeyCode::H),
    (VK_P, KeyCode::P),
    (VK_V, KeyCode::V),
    (VK_Y, KeyCode::Y),
    (VK_Z, KeyCode::Z),
    (VK_LEFT, KeyCode::Left),
    (VK_RIGHT, KeyCode::Right),
    (VK_UP, KeyCode::Up),
    (VK_DOWN, KeyCode::Down),
    (VK_PRIOR, KeyCode::PageUp),
    (VK_NEXT, KeyCode::PageDown),
    (VK_HOME, KeyCode::Home),
    (VK_END, KeyCode::End),
    (VK_TAB, KeyCode::Tab),
    (VK_RETURN, KeyCode::Enter),
    (VK_SPACE, KeyCode::Space),
    (VK_BACK, KeyCode::Backspace),
    (VK_ESCAPE, KeyCode::Escape),
];

type QueuedInput = Box<dyn FnOnce(&mut dyn EventHandler)>;

thread_local! {
    static EVENTS: RefCell<Vec<QueuedInput>> = const { RefCell::new(Vec::new()) };
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
}

fn queue(event: impl FnOnce(&mut dyn EventHandler) + 'static) {
    EVENTS.with_borrow_mut(|events| events.push(Box::new(event)));
}

/// Tells `handler` what has happened since the last frame.
pub fn pass_on_input(handler: &mut dyn EventHandler) {
    EVENTS.take().into_iter().for_each(|event| event(handler));
}

pub fn dropped_path() -> Option<PathBuf> {
    DROPPED.take()
}

pub fn take_over(window: HWND) {
    // SAFETY: the window is this thread's, and the procedure lives for ever.
    unsafe { SetWindowSubclass(window, Some(handle_message), 0, 0) };
}

fn modifiers() -> KeyMods {
    // SAFETY: any key may be asked for.
    let is_down = |key: VIRTUAL_KEY| unsafe { GetKeyState(key.into()) } < 0;
    KeyMods {
        shift: is_down(VK_SHIFT),
        ctrl: is_down(VK_CONTROL),
        alt: is_down(VK_MENU),
        logo: is_down(VK_LWIN) || is_down(VK_RWIN),
    }
}

/// Returns the first of the dropped paths.
///
/// # Safety
/// `drop` must come from a `WM_DROPFILES`. It is freed.
unsafe fn take_path(drop: HDROP) -> Option<PathBuf> {
    // SAFETY: the caller vouches for `drop`, and the buffer holds the path and its final zero.
    unsafe {
        let length = DragQueryFileW(drop, 0, null_mut(), 0);
        let mut path = vec![0; length as usize + 1];
        DragQueryFileW(drop, 0, path.as_mut_ptr(), length + 1);
        DragFinish(drop);
        (length > 0).then(|| OsString::from_wide(&path[..length as usize]).into())
    }
}

unsafe extern "system" fn handle_message(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    let (x, y) = (f32::from(long as i16), f32::from((long >> 16) as i16));
    let repeats = long & (1 << 30) != 0;
    // SAFETY: Windows passes the arguments that it documents for each message.
    unsafe {
        match message {
            WM_MOUSEMOVE => queue(move |app| app.mouse_motion_event(x, y)),
            WM_LBUTTONDOWN => {
                // Capturing the mouse reports a release outside the window, which ends a drag.
                SetCapture(window);
                queue(move |app| app.mouse_button_down_event(MouseButton::Left, x, y));
            }
            WM_LBUTTONUP => {
                ReleaseCapture();
                queue(move |app| app.mouse_button_up_event(MouseButton::Left, x, y));
            }
            WM_MOUSEWHEEL => {
                queue(move |app| app.mouse_wheel_event(0.0, f32::from((word >> 16) as i16)))
            }
            WM_KEYDOWN => {
                if let Some(&(_, key)) = KEYS.iter().find(|entry| usize::from(entry.0) == word) {
                    let modifiers = modifiers();
                    queue(move |app| app.key_down_event(key, modifiers, repeats));
                }
            }
            WM_CHAR => {
                if let Some(character) = char::from_u32(word as u32) {
                    let modifiers = modifiers();
                    queue(move |app| app.char_event(character, modifiers, repeats));
                }
            }
            WM_ACTIVATE => {
                queue(move |app| match word as u32 & 0xFFFF {
                    WA_INACTIVE => app.window_minimized_event(),
                    _ => app.window_restored_event(),
                });
                // This gives the window the keyboard.
                return DefWindowProcW(window, message, word, long);
            }
            WM_DROPFILES => DROPPED.set(take_path(word as HDROP)),
            WM_DPICHANGED => {
                let RECT { left, top, right, bottom } = *(long as *const RECT);
                let flags = SWP_NOZORDER | SWP_NOACTIVATE;
                SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags);
            }
            WM_CLOSE => queue(|app| app.quit_requested_event()),
            _ => return DefSubclassProc(window, message, word, long),
        }
    }
    0
}
