//! The engine as a WebAssembly module, which `web/background/engine.js` runs in a Web Worker.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use merels::adviser::Adviser;
use merels::engine::Watch;

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    safe fn elapsed_ms() -> u32;
    unsafe fn take_request(destination: *mut u8);
    unsafe fn give_answer(start: *const u8, length: usize);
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

/// Answers the request that the script holds.
///
/// # Safety
///
/// `request_length` is that request's length in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn answer(request_length: usize) {
    let mut request = vec![0; request_length];
    // SAFETY: the request fits, by the caller's word.
    unsafe { take_request(request.as_mut_ptr()) };
    let request = String::from_utf8_lossy(&request);
    let answer = ADVISER.with_borrow_mut(|adviser| adviser.answer(&request, &WorkerClock));
    // SAFETY: the script only reads these bytes, during the call.
    unsafe { give_answer(answer.as_ptr(), answer.len()) };
}
