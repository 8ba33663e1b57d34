//! Reads and writes the saved files, and never overwrites one that it could not understand.

use std::cell::OnceCell;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use nanoserde::DeJson;

use super::file_name::FileName;
use super::guard::Guard;
use crate::decode::decode;
use crate::platform::write_queue::WriteQueue;
use crate::sorting::sort_by_key;

/// Trouble with the saved files that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub trouble: Trouble,
    /// The file's name, the bad fields and the system's reason, as far as they apply.
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The file has been set aside.
    Damaged,
    /// The file has been set aside.
    FromNewerVersion,
    /// The file stays where it is, and is not written to.
    Unreadable,
    CannotSave,
    /// The disk, or the room that a browser allows, is full.
    Full,
}

#[derive(DeJson)]
struct VersionForm {
    version: Option<u32>,
}

pub struct Loaded<T> {
    pub value: T,
    pub text: String,
    /// Whether the file had faults and has been set aside, so that its good parts need saving.
    pub was_damaged: bool,
}

/// The names of all files.
#[derive(Default)]
pub struct Listing {
    /// These are sorted by id.
    pub games: Vec<FileName>,
    pub others: Vec<String>,
    /// The games that have ended, the latest first. They are sorted when they are first needed.
    pub results: OnceCell<Vec<FileName>>,
    revision: Option<u32>,
}

pub struct Store {
    files: WriteQueue,
    notices: Vec<Notice>,
    /// Files that could be neither read nor set aside.
    untouchable: Vec<String>,
    /// Storage that fails tends to fail for every file, so the player is told only once.
    has_failed: bool,
    /// Once this file is stored, saving works again.
    last_written: Option<String>,
    listing: Option<Rc<Listing>>,
}

impl Store {
    pub fn new(files: WriteQueue) -> Store {
        Store {
            files,
            notices: Vec::new(),
            untouchable: Vec::new(),
            has_failed: false,
            last_written: None,
            listing: None,
        }
    }

    /// Listing 100,000 games takes a while, so it is kept for as long as it is known to be right.
    pub fn listing(&mut self) -> Rc<Listing> {
        let revision = self.files.names_revision();
        self.listing.take_if(|listing| listing.revision != revision);
        let list = || {
            let mut listing = Listing { revision, ..Listing::default() };
            for name in self.files.names().into_iter().filter(|it| !self.untouchable.contains(it)) {
                match FileName::parse(&name) {
                    Some(game) => listing.games.push(game),
                    None => listing.others.push(name),
                }
            }
            sort_by_key(&mut listing.games, |name| name.id);
            Rc::new(listing)
        };
        self.listing.get_or_insert_with(list).clone()
    }

    /// Drops the listing, unless the storage will tell when its names change.
    pub fn forget_listing(&mut self) {
        self.listing.take_if(|listing| listing.revision.is_none());
    }

    /// The file's bytes, unless it is missing, unreadable or not yet at hand.
    pub fn read(&mut self, name: &str) -> Option<Vec<u8>> {
        match self.files.read(name) {
            _ if self.is_untouchable(name) => None,
            Ok(bytes) => bytes,
            Err(error) if error.kind() == ErrorKind::WouldBlock => None,
            Err(error) => {
                self.leave_alone(name, &error);
                None
            }
        }
    }

    /// Whether all these files can be read now. A browser starts to load those that cannot.
    pub fn prefetch(&self, names: impl IntoIterator<Item = impl ToString>) -> bool {
        names.into_iter().filter(|name| !self.files.prefetch(&name.to_string())).count() == 0
    }

    /// What `read` makes of the file, if it exists and is not newer than `version`.
    pub fn load<T>(
        &mut self,
        name: &str,
        version: u32,
        read: impl FnOnce(&mut Guard) -> T,
    ) -> Option<Loaded<T>> {
        let bytes = self.read(name)?;
        let (text, has_bad_bytes) = decode(&bytes);
        let mut file = Guard::new(&text);
        if file.form::<VersionForm>().version > Some(version) {
            self.set_aside(name, Trouble::FromNewerVersion, "");
            return None;
        }
        let value = read(&mut file);
        let mut faults = file.faults();
        faults.extend(has_bad_bytes.then(|| "UTF-8".into()));
        // Both the check above and the form may have named `version`.
        faults.dedup();
        faults.truncate(5);
        if !faults.is_empty() {
            self.set_aside(name, Trouble::Damaged, &format!(" ({})", faults.join(", ")));
        } else if text.as_bytes() != bytes {
            // A byte order mark would make the file seem to differ from its text for ever.
            self.write(name, &text);
        }
        Some(Loaded { value, text: text.into(), was_damaged: !faults.is_empty() })
    }

    /// Whether the file is known to hold something other than `text`, or to be gone.
    pub fn differs(&self, name: &str, text: &str) -> bool {
        let read = || self.files.read(name);
        !self.is_untouchable(name)
            && read().is_ok_and(|bytes| bytes.as_deref() != Some(text.as_bytes()))
    }

    pub fn write(&mut self, name: &str, text: &str) {
        if !self.is_untouchable(name) {
            self.forget_listing();
            self.last_written = Some(name.into());
            self.files.write(name, text);
        }
    }

    /// Writes a new file whose content the player still has in a record or a backup.
    pub fn write_copy(&mut self, name: &str, text: &str) {
        if !self.is_untouchable(name) {
            self.forget_listing();
            self.files.write_copy(name, text);
        }
    }

    pub fn remove(&mut self, name: &str) {
        if !self.is_untouchable(name) {
            self.forget_listing();
            self.files.remove(name);
        }
    }

    /// Removes a file that nothing replaces, even while other changes are failing.
    pub fn discard(&mut self, name: &str) {
        self.forget_listing();
        self.files.discard(name);
    }

    pub fn retry_failed_writes(&self) {
        self.files.retry();
    }

    /// Whether some write has been neither carried out nor has failed.
    pub fn is_busy(&self) -> bool {
        self.files.is_busy()
    }

    pub fn is_stored(&self, name: &str) -> bool {
        !self.is_untouchable(name) && self.files.is_stored(name)
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        if let Some(error) = self.files.take_error() {
            match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                    self.fail(Trouble::Full, String::new())
                }
                _ => self.fail(Trouble::CannotSave, error.to_string()),
            }
        } else if self.has_failed && self.untouchable.is_empty() && self.files.is_empty() {
            // Once all is stored again, the next failure is news.
            self.has_failed =
                !self.last_written.as_ref().is_some_and(|name| self.files.is_stored(name));
        }
        std::mem::take(&mut self.notices)
    }

    pub fn can_change(&self, name: &str) -> bool {
        !self.is_untouchable(name)
    }

    /// The files that could not be read. The listing leaves them out.
    pub fn unreadable(&self) -> &[String] {
        &self.untouchable
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    fn is_untouchable(&self, name: &str) -> bool {
        self.untouchable.iter().any(|untouchable| untouchable == name)
    }

    fn set_aside(&mut self, name: &str, trouble: Trouble, faults: &str) {
        self.forget_listing();
        match self.files.set_aside(name) {
            Ok(aside) => self.notices.push(Notice { trouble, detail: aside + faults }),
            // Another copy was quicker, and has told the player.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => self.leave_alone(name, &error),
        }
    }

    fn leave_alone(&mut self, name: &str, error: &io::Error) {
        self.fail(Trouble::Unreadable, format!("{name}: {error}"));
        self.untouchable.push(name.into());
        self.listing = None;
    }

    fn fail(&mut self, trouble: Trouble, detail: String) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.notices.push(Notice { trouble, detail });
        }
    }
}
