//! What goes into a desktop package, whatever its system.

use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use fs_err as fs;

use super::archive::Entry;
use crate::shell;

pub struct Programs {
    pub game: Vec<u8>,
    pub engine: Vec<u8>,
    pub version: Version,
    /// The licences of the crates and fonts inside the programs.
    pub notice: String,
}

impl Programs {
    pub fn licences(&self, folder: &str) -> Result<Vec<Entry>> {
        let mut entries = vec![Entry::file(format!("{folder}/THIRD-PARTY.txt"), &*self.notice)];
        for name in ["LICENSE-APACHE", "LICENSE-MIT"] {
            let text = fs::read(shell::root().join(name))?;
            entries.push(Entry::file(format!("{folder}/{name}.txt"), text));
        }
        Ok(entries)
    }

    #[cfg(test)]
    pub fn sample() -> Programs {
        Programs {
            game: b"#!/bin/sh\necho game \"$@\"\n".into(),
            engine: b"#!/bin/sh\necho engine\n".into(),
            version: "1.20.3-beta.1".parse().unwrap(),
            notice: "Others' licences".into(),
        }
    }
}

/// Major, minor and patch, which is all of a version that Windows and macOS take.
pub fn version_numbers(version: &Version) -> Result<[u16; 3]> {
    let short = |number| {
        u16::try_from(number).with_context(|| format!("{version} has a number above 65535"))
    };
    Ok([short(version.major)?, short(version.minor)?, short(version.patch)?])
}

#[test]
fn a_version_gives_three_numbers() {
    assert_eq!(version_numbers(&Programs::sample().version).unwrap(), [1, 20, 3]);
    assert!(version_numbers(&Version::new(1, 70_000, 0)).is_err());
    version_numbers(&crate::crates::version().unwrap()).unwrap();
}
