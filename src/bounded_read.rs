//! Reading a file that may be of any size.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// Reads a whole file, but stops one byte past `limit`, so that the caller can tell it is too long.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    // For a folder, Windows only says that access is denied.
    let cause = |error| if path.is_dir() { ErrorKind::IsADirectory.into() } else { error };
    let mut bytes = Vec::new();
    File::open(path).map_err(cause)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[test]
fn one_byte_past_the_limit_is_read_and_a_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    std::fs::write(&file, "abcdef").unwrap();
    assert_eq!(read_at_most(&file, 3).unwrap(), b"abcd");
    assert_eq!(read_at_most(&file, 6).unwrap(), b"abcdef");
    assert_eq!(read_at_most(folder.path(), 6).unwrap_err().kind(), ErrorKind::IsADirectory);
}
