//! The engine as a WebAssembly module, which `web/background/engine.js` runs in a Web Worker.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use merels::adviser::Adviser;
use merels::engine::Watch;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn elapsed_ms() -> u32;
    unsafe fn take_input(destination: *mut u8);
    unsafe fn give_answer(start: *const u8, length: usize);
    #[cfg(merels_late_files)]
    unsafe fn take_file(name: *const u8, name_length: usize, destination: *mut u8, length: usize);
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

/// If the script lacks the file, it throws, and runs the request again once it has it.
#[cfg(merels_late_files)]
fn load_file(name: &str, bytes: &mut [u8]) {
    // SAFETY: the script only reads the name, and writes no more than fits.
    unsafe { take_file(name.as_ptr(), name.len(), bytes.as_mut_ptr(), bytes.len()) }
}

/// Answers the request that the script holds.
///
/// # Safety
///
/// `length` is that request's length in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn answer(length: usize) {
    #[cfg(merels_late_files)]
    merels::engine::late_files::LOADER.get_or_init(|| load_file);
    let mut request = vec![0; length];
    // SAFETY: the caller promises that it fits.
    unsafe { take_input(request.as_mut_ptr()) };
    let request = String::from_utf8_lossy(&request);
    let answer = ADVISER.with_borrow_mut(|adviser| adviser.answer(&request, &WorkerClock));
    // SAFETY: the script only reads these bytes, during the call.
    unsafe { give_answer(answer.as_ptr(), answer.len()) };
}
