//! Saving and opening records through the system's file chooser, and reading dropped ones.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rfd::FileDialog;

use crate::bounded_read::read_at_most;
use crate::platform::HostEvent;

enum Choice {
    File(PathBuf),
    Cancelled,
    NoChooser,
}

/// rfd reports a missing chooser as cancelled, so a cancellation this fast means there is none.
const TOO_FAST_FOR_A_PERSON: Duration = Duration::from_millis(400);

fn choose(ask: impl FnOnce(FileDialog) -> Option<PathBuf> + Send) -> Choice {
    let asked = Instant::now();
    // rfd goes to the main thread itself only under Cocoa's own loop, and panics under miniquad's.
    // The main queue runs between frames, so the chooser cannot re-enter one.
    #[cfg(target_os = "macos")]
    let ask = |dialog| dispatch2::run_on_main(|_| ask(dialog));
    match ask(FileDialog::new()) {
        Some(path) => Choice::File(path),
        None if asked.elapsed() < TOO_FAST_FOR_A_PERSON => Choice::NoChooser,
        None => Choice::Cancelled,
    }
}

pub fn read_record(path: &Path, limit: usize) -> HostEvent {
    match read_at_most(path, limit) {
        Ok(bytes) => HostEvent::Record(bytes),
        Err(error) if error.kind() == io::ErrorKind::IsADirectory => HostEvent::FolderDropped,
        Err(error) => HostEvent::TransferFailed(format!("{}: {error}", path.display())),
    }
}

pub fn open(limit: usize) -> Option<HostEvent> {
    match choose(FileDialog::pick_file) {
        Choice::File(path) => Some(read_record(&path, limit)),
        Choice::Cancelled => None,
        Choice::NoChooser => Some(HostEvent::NoFileChooser),
    }
}

pub fn save(name: &str, bytes: &[u8]) -> Option<HostEvent> {
    let saved = match choose(|dialog| dialog.set_file_name(name).save_file()) {
        Choice::File(path) => std::fs::write(&path, bytes).map(|()| path),
        Choice::Cancelled => return None,
        Choice::NoChooser => save_in_documents(name, bytes),
    };
    Some(match saved {
        Ok(path) => HostEvent::Saved(path.display().to_string()),
        Err(error) => HostEvent::TransferFailed(error.to_string()),
    })
}

fn save_in_documents(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let folder = dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default();
    let numbered = (2..1000).map(|n| name.replacen('.', &format!("-{n}."), 1));
    let mut paths = std::iter::once(name.to_owned()).chain(numbered).map(|name| folder.join(name));
    let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(bytes)?;
    Ok(path)
}
