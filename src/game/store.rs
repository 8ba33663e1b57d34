//! Reads and writes the saved files, and never overwrites one that it could not understand.
//!
//! `docs/storage.md` describes the files.

use nanoserde::{DeJson, SerJson};

use super::json_guard;
use crate::platform::Storage;

/// The version of every saved file. Raise it only with a migration from each earlier one.
pub const FORMAT_VERSION: u32 = 1;

/// Trouble with the saved files that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// The file is now kept under this name.
    Damaged(String),
    /// The file is now kept under this name.
    FromNewerVersion(String),
    /// The file's name and the system's reason. It stays where it is, and is not written to.
    Unreadable(String),
    /// The system's reason.
    CannotSave(String),
}

#[derive(Default)]
pub struct Store {
    pub notices: Vec<Notice>,
    /// Files that could be neither read nor set aside.
    untouchable: Vec<String>,
    has_failed: bool,
}

#[derive(DeJson)]
struct Header {
    version: Option<u32>,
}

enum Fault {
    Damaged,
    Newer,
}

fn parse<Saved: DeJson>(bytes: &[u8]) -> Result<Saved, Fault> {
    // Windows editors add a byte order mark.
    let text = str::from_utf8(bytes).map_err(|_| Fault::Damaged)?.trim_start_matches('\u{feff}');
    let text = &json_guard::made_safe(text).ok_or(Fault::Damaged)?;
    let header = Header::deserialize_json(text).map_err(|_| Fault::Damaged)?;
    if header.version > Some(FORMAT_VERSION) {
        return Err(Fault::Newer);
    }
    Saved::deserialize_json(text).map_err(|_| Fault::Damaged)
}

impl Store {
    /// What the file holds, if it exists. One that cannot be parsed, or whose content `accept`
    /// refuses, is set aside.
    pub fn load<Saved: DeJson, T>(
        &mut self,
        storage: &mut dyn Storage,
        name: &str,
        accept: impl FnOnce(Saved) -> Option<T>,
    ) -> Option<T> {
        let bytes = self.read(storage, name)?;
        match parse(&bytes).and_then(|saved| accept(saved).ok_or(Fault::Damaged)) {
            Ok(value) => return Some(value),
            Err(fault) => self.set_aside(storage, name, fault),
        }
        None
    }

    /// Writes the file, and says whether that worked. Only the first failure gives a notice.
    pub fn save(&mut self, storage: &mut dyn Storage, name: &str, saved: &dyn SerJson) -> bool {
        !self.is_untouchable(name)
            && storage.write(name, &saved.serialize_json()).map_err(|e| self.fail(&e)).is_ok()
    }

    pub fn fail(&mut self, error: &std::io::Error) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.notices.push(Notice::CannotSave(error.to_string()));
        }
    }

    pub fn is_untouchable(&self, name: &str) -> bool {
        self.untouchable.iter().any(|untouchable| untouchable == name)
    }

    fn read(&mut self, storage: &dyn Storage, name: &str) -> Option<Vec<u8>> {
        if self.is_untouchable(name) {
            return None;
        }
        storage.read(name).map_err(|error| self.leave_alone(name, &error)).ok()?
    }

    fn set_aside(&mut self, storage: &mut dyn Storage, name: &str, fault: Fault) {
        match (storage.set_aside(name), fault) {
            (Ok(aside), Fault::Damaged) => self.notices.push(Notice::Damaged(aside)),
            (Ok(aside), Fault::Newer) => self.notices.push(Notice::FromNewerVersion(aside)),
            (Err(error), _) => self.leave_alone(name, &error),
        }
    }

    fn leave_alone(&mut self, name: &str, error: &std::io::Error) {
        // Storage that is blocked altogether fails for every file, which is worth one notice.
        if self.untouchable.is_empty() && !std::mem::replace(&mut self.has_failed, true) {
            self.notices.push(Notice::Unreadable(format!("{name}: {error}")));
        }
        self.untouchable.push(name.into());
    }
}

/// How an enum's values are spelled in saved files.
pub struct Names<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy + PartialEq> Names<T> {
    pub fn name(&self, value: T) -> Option<String> {
        self.0.iter().find(|entry| entry.1 == value).map(|entry| entry.0.into())
    }

    pub fn value(&self, name: &Option<String>) -> Option<T> {
        self.0.iter().find(|entry| Some(entry.0) == name.as_deref()).map(|entry| entry.1)
    }
}
