//! Storage in a folder of the file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::{SLOTS, Storage, slot_file};

/// Far above any file that the app writes. A longer one is cut off, and so found damaged.
const MAX_FILE_BYTES: usize = 16 << 20;

pub struct Folder {
    path: PathBuf,
    /// The system frees these locks however the process ends.
    locks: Vec<File>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Folder {
        Folder { path, locks: Vec::new() }
    }

    fn try_lock(&mut self, slot: u32) -> bool {
        let path = self.path.join(format!("games-{slot}.lock"));
        // Where nothing can be locked, the games should still be read.
        let Ok(file) = File::options().create(true).append(true).open(path) else { return true };
        let taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if !taken {
            self.locks.push(file);
        }
        !taken
    }

    fn naming_the_folder(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.path.display()))
    }
}

/// The start of a file: all of it, or one byte more than `limit`.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

impl Storage for Folder {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match read_at_most(&self.path.join(name), MAX_FILE_BYTES) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let draft = self.path.join(format!("{name}.{}.tmp", std::process::id()));
        let write = || {
            fs::create_dir_all(&self.path)?;
            let mut file = File::create(&draft)?;
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
            fs::rename(&draft, self.path.join(name))
        };
        write().map_err(|error| {
            fs::remove_file(&draft).ok();
            self.naming_the_folder(error)
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path.join(name))
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let unused = |aside: &PathBuf| aside.symlink_metadata().is_err();
        let aside = (1..u32::MAX).map(|n| self.path.join(format!("{name}.aside-{n}"))).find(unused);
        let aside = aside.ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.path.join(name), &aside).map_err(|e| self.naming_the_folder(e))?;
        Ok(aside.display().to_string())
    }

    fn claim_slots(&mut self) -> io::Result<Vec<u32>> {
        // A folder that cannot be made is reported by the first write.
        fs::create_dir_all(&self.path).ok();
        let (used, unused): (Vec<u32>, Vec<u32>) =
            (1..=SLOTS).partition(|&slot| self.path.join(slot_file(slot)).exists());
        let mut claimed: Vec<u32> = used.into_iter().filter(|&slot| self.try_lock(slot)).collect();
        if claimed.is_empty() {
            claimed.extend(unused.into_iter().find(|&slot| self.try_lock(slot)));
        }
        if claimed.is_empty() {
            return Err(io::Error::other(format!("{SLOTS} other copies are running")));
        }
        Ok(claimed)
    }
}
