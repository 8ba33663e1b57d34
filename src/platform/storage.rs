//! Small named files that outlive the app.

use std::io;

/// Where the files lie. Other running copies of the app may change them at any time.
pub trait Storage: Send + Sync {
    fn names(&self) -> io::Result<Vec<String>>;

    /// The file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file whole, or fails and leaves it as it was.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// A file that is not there is no error.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Gives the file a new name that no other file has, and returns that name for the player.
    fn set_aside(&self, name: &str) -> io::Result<String>;
}
