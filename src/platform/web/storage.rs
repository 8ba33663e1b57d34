//! Storage in the browser's `localStorage`.

use std::io;

use super::page::{self, text};
use crate::platform::{SLOTS, Storage};

/// The page asks this before it starts the app.
#[unsafe(no_mangle)]
extern "C" fn slot_count() -> u32 {
    SLOTS
}

pub struct LocalStorage;

fn checked(worked: bool) -> io::Result<()> {
    if worked { Ok(()) } else { Err(io::Error::other(page::reply_text())) }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut found = false;
        checked(page::storage_read(&text(name), &mut found))?;
        Ok(found.then(page::reply))
    }

    fn write(&mut self, name: &str, content: &str) -> io::Result<()> {
        checked(page::storage_write(&text(name), &text(content)))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        checked(page::storage_remove(&text(name)))
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        checked(page::storage_set_aside(&text(name)))?;
        Ok(page::reply_text())
    }

    /// Browsers grant locks asynchronously, so the page took them before it started the app.
    fn claim_slots(&mut self) -> io::Result<Vec<u32>> {
        checked(page::storage_slots())?;
        Ok(page::reply().into_iter().map(u32::from).collect())
    }
}
