//! The engine as a WebAssembly module, which `web/background/engine.js` runs in a Web Worker.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use merels::adviser::{Adviser, needs_late_files};
use merels::engine::{Watch, late_files};

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn elapsed_ms() -> u32;
    unsafe fn take_input(destination: *mut u8);
    unsafe fn give_answer(start: *const u8, length: usize);
    unsafe fn fail(start: *const u8, length: usize);
}

thread_local! {
    static ADVISER: RefCell<Adviser> = RefCell::default();
}

struct WorkerClock;

impl Watch for WorkerClock {
    fn elapsed_ms(&self) -> u64 {
        elapsed_ms().into()
    }

    /// A busy worker hears no messages, so the page cancels by ending it.
    fn cancelled(&self) -> bool {
        false
    }
}

/// Copies the bytes that the script holds. There must be exactly `length` of them.
unsafe fn input(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the caller promises that they fit.
    unsafe { take_input(bytes.as_mut_ptr()) };
    bytes
}

/// Takes `solution.bin` from the script. If that is damaged, it calls `fail` and returns `false`.
///
/// # Safety
///
/// `length` is that file's length in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn supply(length: usize) -> bool {
    if late_files::are_present() {
        return true;
    }
    // SAFETY: the caller promises that `length` is right.
    let supplied = late_files::supply(unsafe { input(length) }.leak());
    // SAFETY: the script only reads these bytes, during the call.
    supplied.inspect_err(|error| unsafe { fail(error.as_ptr(), error.len()) }).is_ok()
}

/// Answers the request that the script holds, or returns `false` if it needs [`supply`] first.
///
/// # Safety
///
/// `length` is that request's length in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn answer(length: usize) -> bool {
    // SAFETY: the caller promises that `length` is right.
    let request = unsafe { input(length) };
    let request = String::from_utf8_lossy(&request);
    if !late_files::are_present() && needs_late_files(&request) {
        return false;
    }
    let answer = ADVISER.with_borrow_mut(|adviser| adviser.answer(&request, &WorkerClock));
    // SAFETY: the script only reads these bytes, during the call.
    unsafe { give_answer(answer.as_ptr(), answer.len()) };
    true
}
