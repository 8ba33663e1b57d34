//! Reading a built APK.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fs_err as fs;
use zip::ZipArchive;

use super::abi::{self, Abi};

pub struct Apk {
    pub path: PathBuf,
    archive: ZipArchive<Cursor<Vec<u8>>>,
}

impl Apk {
    pub fn open(path: &Path) -> Result<Apk> {
        let bytes = fs::read(path).context("`cargo xtask android` builds the package")?;
        let archive = ZipArchive::new(Cursor::new(bytes));
        let archive = archive.with_context(|| format!("{} is no zip file", path.display()))?;
        Ok(Apk { path: path.to_owned(), archive })
    }

    /// The architectures that it has a library for.
    pub fn abis(&self) -> Vec<Abi> {
        let has_library = |abi: &Abi| self.archive.index_for_name(&abi.library_entry()).is_some();
        abi::ALL.into_iter().filter(has_library).collect()
    }

    pub fn read(&self, entry: &str) -> Result<Vec<u8>> {
        let (mut archive, mut bytes) = (self.archive.clone(), Vec::new());
        let file = archive.by_name(entry);
        file.with_context(|| format!("the package has no {entry}"))?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
