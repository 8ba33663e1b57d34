//! Storage in memory, for tests. Clones share their files, as two copies of the app would.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Arc, Mutex, MutexGuard};

use super::storage::Storage;

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    /// Files whose names start with this cannot be changed.
    pub refuses: Option<&'static str>,
    /// No new file can be made once there are this many.
    pub room: Option<usize>,
    /// As in a browser, these files can be read only after a `prefetch` has asked for them.
    pub far: BTreeSet<String>,
    pub bytes_read: usize,
    /// The name of each file that was written, in order.
    pub written: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Disk>>);

impl Memory {
    pub fn lock(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap()
    }

    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.lock().files.insert(name.into(), bytes.into());
    }

    pub fn text(&self, name: &str) -> String {
        let bytes = self.lock().files.get(name).cloned();
        String::from_utf8(bytes.unwrap_or_else(|| panic!("no file {name}"))).unwrap()
    }

    fn to_change(&self, name: &str) -> io::Result<MutexGuard<'_, Disk>> {
        let disk = self.lock();
        match disk.refuses {
            Some(start) if name.starts_with(start) => Err(io::Error::other("the disk is full")),
            _ => Ok(disk),
        }
    }
}

impl Storage for Memory {
    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.lock().files.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if !self.prefetch(name) {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        let mut disk = self.lock();
        let bytes = disk.files.get(name).cloned();
        disk.bytes_read += bytes.as_ref().map_or(0, Vec::len);
        Ok(bytes)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let mut disk = self.to_change(name)?;
        if disk.room.is_some_and(|room| disk.files.len() >= room) && !disk.files.contains_key(name)
        {
            return Err(io::ErrorKind::StorageFull.into());
        }
        disk.files.insert(name.into(), text.into());
        disk.written.push(name.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.to_change(name)?.files.remove(name);
        Ok(())
    }

    fn prefetch(&self, name: &str) -> bool {
        !self.lock().far.remove(name)
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let files = &mut self.to_change(name)?.files;
        let bytes = files.remove(name).ok_or(io::ErrorKind::NotFound)?;
        let aside = format!("{name}.aside");
        files.insert(aside.clone(), bytes);
        Ok(aside)
    }
}
