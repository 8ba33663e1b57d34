//! The notice of other people's licences, which every package carries.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cargo_metadata::Package;
use fs_err as fs;

use crate::files::{children, name_of};
use crate::shell;

/// Credits every crate, and then gives each different licence text with the names of its users.
pub fn notice(crates: &[Package]) -> Result<String> {
    let mut users = BTreeMap::<String, Vec<String>>::new();
    let mut notice = String::from(
        "Merels is built from Rust's standard library (MIT OR Apache-2.0), these crates, and the \
         fonts named below.\n\n",
    );
    for Package { name, version, license, authors, manifest_path, .. } in crates {
        let licence = license.as_deref().unwrap_or_default();
        notice += &format!("{name} v{version} ({licence}) {}\n", authors.join(", "));
        for path in licence_files(manifest_path.with_file_name("").as_ref())? {
            users.entry(fs::read_to_string(path)?).or_default().push(name.to_string());
        }
    }
    for path in licence_files(&shell::root().join("assets/fonts"))? {
        let font = name_of(&path).split('-').next().unwrap_or_default();
        users.entry(fs::read_to_string(&path)?).or_default().push(format!("the font {font}"));
    }
    for (text, names) in users {
        notice += &format!("\n{}\nFor {}:\n\n{text}", "=".repeat(80), names.join(", "));
    }
    Ok(notice)
}

fn licence_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = children(folder)?;
    files.retain(|path| {
        let name = name_of(path).to_uppercase();
        path.is_file() && ["LICENSE", "LICENCE", "COPYING"].iter().any(|word| name.contains(word))
    });
    Ok(files)
}
