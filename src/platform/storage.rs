//! Small named files that outlive the app.

use std::io;

/// Where the files lie. Other running copies of the app may change them at any time.
pub trait Storage: Send + Sync {
    fn names(&self) -> io::Result<Vec<String>>;

    /// The file's bytes, or `None` if there is no such file. The error is `WouldBlock` while
    /// [`Storage::prefetch`] says that the file is not at hand.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file whole, or fails and leaves it as it was.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// As [`Storage::write`], but a power cut in the next seconds may damage the file. A flush takes
    /// milliseconds, which is too long for each of thousands of files.
    fn write_unflushed(&self, name: &str, text: &str) -> io::Result<()> {
        self.write(name, text)
    }

    /// A file that is not there is no error.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Gives the file a new name that no other file has, and returns that name for the player.
    fn set_aside(&self, name: &str) -> io::Result<String>;

    // The rest is for a browser, whose database answers later.

    /// A number that changes whenever a file comes or goes, if this storage can tell.
    fn names_revision(&self) -> Option<u32> {
        None
    }

    /// Starts to load the file if need be, and says whether it can be read now.
    fn prefetch(&self, _name: &str) -> bool {
        true
    }

    /// Removes a file even while earlier writes are failing.
    fn discard(&self, name: &str) -> io::Result<()> {
        self.remove(name)
    }

    /// Whether changes that were accepted are still on their way.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether the last accepted change of this file has been carried out.
    fn is_stored(&self, _name: &str) -> bool {
        true
    }

    /// Why an accepted change has failed, if one has since this was last asked.
    fn take_error(&self) -> Option<io::Error> {
        None
    }
}
