//! Storage in the browser's `localStorage`.

use std::io;

use super::page::{self, text};
use crate::platform::storage::Storage;

pub struct LocalStorage;

fn checked(worked: bool) -> io::Result<()> {
    if worked { Ok(()) } else { Err(io::Error::other(page::reply_text())) }
}

impl Storage for LocalStorage {
    fn names(&self) -> io::Result<Vec<String>> {
        checked(page::storage_names())?;
        Ok(page::reply_text().lines().map(String::from).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let mut found = false;
        checked(page::storage_read(&text(name), &mut found))?;
        Ok(found.then(page::reply))
    }

    fn write(&self, name: &str, content: &str) -> io::Result<()> {
        checked(page::storage_write(&text(name), &text(content)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        checked(page::storage_remove(&text(name)))
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        checked(page::storage_set_aside(&text(name)))?;
        Ok(page::reply_text())
    }
}
