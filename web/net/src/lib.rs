//! The network's client as a WebAssembly module. `web/background/net.js` gives it its sockets.

#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;

use merels::net::{Client, SocketCommand, Time};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    unsafe fn random(destination: *mut u8, length: usize);
    unsafe fn take_input(destination: *mut u8);
    unsafe fn open(socket: u32, start: *const u8, length: usize);
    unsafe fn send(socket: u32, start: *const u8, length: usize);
    unsafe fn report(start: *const u8, length: usize);
    safe fn close(socket: u32);
}

thread_local! {
    // SAFETY: the script writes that many bytes.
    static CLIENT: RefCell<Client> =
        RefCell::new(Client::new(|bytes| unsafe { random(bytes.as_mut_ptr(), bytes.len()) }));
}

/// Hands the client an event, whose `kind` is one of the script's `EVENTS`. Returns whether the
/// client needs ticks.
///
/// # Safety
///
/// `length` is that of the input that the script holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn handle(
    kind: u32,
    socket: u32,
    length: usize,
    steady: f64,
    wall: f64,
) -> bool {
    let mut input = vec![0; length];
    // SAFETY: the caller promises that the input fits.
    unsafe { take_input(input.as_mut_ptr()) };
    let (text, now) = (String::from_utf8_lossy(&input), Time { steady, wall });
    let commands = CLIENT.with_borrow_mut(|client| match kind {
        0 => client.request(&text, now),
        1 => client.opened(socket, now),
        2 => client.received(socket, &text, now),
        3 => client.closed(socket, now),
        _ => client.tick(now),
    });
    for command in commands {
        // SAFETY: the script only reads these bytes, during the call.
        unsafe {
            match command {
                SocketCommand::Open(socket, address) => {
                    open(socket, address.as_ptr(), address.len())
                }
                SocketCommand::Send(socket, text) => send(socket, text.as_ptr(), text.len()),
                SocketCommand::Report(text) => report(text.as_ptr(), text.len()),
                SocketCommand::Close(socket) => close(socket),
            }
        }
    }
    CLIENT.with_borrow(Client::is_busy)
}
