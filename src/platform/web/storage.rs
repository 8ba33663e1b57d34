//! Storage in the browser's IndexedDB, through the page's copy in memory (`web/src/app/files.js`).

use std::io;

use super::page::{self, text};
use crate::platform::storage::Storage;

pub struct Database;

impl Storage for Database {
    fn names(&self) -> io::Result<Vec<String>> {
        page::storage_names();
        Ok(page::reply_text().lines().map(String::from).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if !self.prefetch(name) {
            return Err(io::ErrorKind::WouldBlock.into());
        } else if page::storage_read_error(&text(name)) {
            return Err(io::Error::other(page::reply_text()));
        }
        Ok(page::storage_read(&text(name)).then(page::reply))
    }

    fn write(&self, name: &str, content: &str) -> io::Result<()> {
        page::storage_write(&text(name), &text(content));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        page::storage_remove(&text(name));
        Ok(())
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        page::storage_set_aside(&text(name));
        Ok(page::reply_text())
    }

    fn names_revision(&self) -> Option<u32> {
        Some(page::storage_names_revision())
    }

    fn prefetch(&self, name: &str) -> bool {
        page::storage_prefetch(&text(name))
    }

    fn discard(&self, name: &str) -> io::Result<()> {
        page::storage_discard(&text(name));
        Ok(())
    }

    fn is_busy(&self) -> bool {
        page::storage_is_busy()
    }

    fn is_stored(&self, name: &str) -> bool {
        page::storage_is_stored(&text(name))
    }

    fn take_error(&self) -> Option<io::Error> {
        let reason = page::storage_error().then(page::reply_text)?;
        Some(if reason.is_empty() {
            io::ErrorKind::StorageFull.into()
        } else {
            io::Error::other(reason)
        })
    }
}
