//! Writing files, and listing folders.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fs_err as fs;
use walkdir::WalkDir;

/// Writes a file, and creates its folder first.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, contents)?)
}

/// Creates `folder`, or deletes all that is in it.
pub fn emptied(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// The files and folders directly in `folder`, sorted.
pub fn children(folder: &Path) -> Result<Vec<PathBuf>> {
    list(WalkDir::new(folder).max_depth(1))
}

/// The files and folders at any depth below `folder`, sorted.
pub fn descendants(folder: &Path) -> Result<Vec<PathBuf>> {
    list(WalkDir::new(folder))
}

/// The files at any depth below `folder` that have this extension, sorted.
pub fn files_below(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = descendants(folder)?;
    files.retain(|path| path.extension() == Some(extension.as_ref()));
    Ok(files)
}

fn list(walk: WalkDir) -> Result<Vec<PathBuf>> {
    walk.min_depth(1).sort_by_file_name().into_iter().map(|entry| Ok(entry?.into_path())).collect()
}

pub fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}
