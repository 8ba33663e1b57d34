//! Storage in a folder of the file system.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use super::storage::Storage;
use crate::bounded_read::read_at_most;

/// Far above any file that the app writes. A longer one is cut off, and so found damaged.
const MAX_FILE_BYTES: usize = 16 << 20;

/// A file is written as `NAME.PROCESS.tmp`, and renamed once it is whole.
const DRAFT_ENDING: &str = ".tmp";

pub struct Folder {
    path: PathBuf,
}

/// `None` in place of the error that there is no such file or folder.
fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

/// The folder may be the user's own choice, so other programs' `.tmp` files must not match.
fn is_draft(name: &str) -> bool {
    let parts = name.strip_suffix(DRAFT_ENDING).and_then(|rest| rest.rsplit_once(".json."));
    parts.is_some_and(|(_, process)| process.parse::<u32>().is_ok())
}

impl Folder {
    /// Opens the folder, and clears the drafts that a kill has left in it.
    pub fn open(path: PathBuf) -> Folder {
        let folder = Folder { path };
        for draft in folder.names().iter().flatten().filter(|name| is_draft(name)) {
            folder.remove(draft).ok();
        }
        folder
    }

    fn replace(&self, name: &str, text: &str, flushes: bool) -> io::Result<()> {
        let draft = self.path.join(format!("{name}.{}{DRAFT_ENDING}", std::process::id()));
        let write = || {
            fs::create_dir_all(&self.path)?;
            let mut file = File::create(&draft)?;
            file.write_all(text.as_bytes())?;
            if flushes {
                file.sync_all()?;
            }
            fs::rename(&draft, self.path.join(name))
        };
        // A copy that starts just now may have cleared the draft.
        write().or_else(|_| write()).map_err(|error| {
            fs::remove_file(&draft).ok();
            self.naming_the_folder(error)
        })
    }

    fn naming_the_folder(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.path.display()))
    }

    /// Makes a rename outlast a power cut, before any file that it replaces is removed.
    fn flush_names(&self) {
        // Not every system can open or flush a folder.
        File::open(&self.path).and_then(|folder| folder.sync_all()).ok();
    }
}

impl Storage for Folder {
    fn names(&self) -> io::Result<Vec<String>> {
        let entries = if_present(self.path.read_dir()).map_err(|e| self.naming_the_folder(e))?;
        let entries = entries.into_iter().flatten().flatten();
        Ok(entries.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        if_present(read_at_most(&self.path.join(name), MAX_FILE_BYTES))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.replace(name, text, true).map(|()| self.flush_names())
    }

    fn write_unflushed(&self, name: &str, text: &str) -> io::Result<()> {
        self.replace(name, text, false)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let removed = if_present(fs::remove_file(self.path.join(name)));
        removed.map(drop).map_err(|error| self.naming_the_folder(error))
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let unused = |aside: &PathBuf| aside.symlink_metadata().is_err();
        let aside = (1..u32::MAX).map(|n| self.path.join(format!("{name}.aside-{n}"))).find(unused);
        let aside = aside.ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self.path.join(name), &aside).map_err(|e| self.naming_the_folder(e))?;
        Ok(aside.display().to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drafts_left_by_a_kill_are_cleared_and_nothing_else() {
        let scratch = tempfile::tempdir().unwrap();
        for name in ["settings.json.4711.tmp", "settings.json", "letter.tmp"] {
            fs::write(scratch.path().join(name), "{").unwrap();
        }
        let mut names = Folder::open(scratch.path().into()).names().unwrap();
        names.sort();
        assert_eq!(names, ["letter.tmp", "settings.json"]);
    }
}
