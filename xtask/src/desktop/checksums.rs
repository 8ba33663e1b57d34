//! The checksums of a release, in the form that `sha256sum --check` reads.

use std::path::Path;

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};

use crate::task::no_arguments;
use crate::{files, shell};

const ENDINGS: [&str; 3] = [".apk", ".tar.gz", ".zip"];

pub fn write(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    let dist = shell::root().join("dist");
    let listing = listing(&dist)?;
    print!("{listing}");
    files::write(&dist.join("SHA256SUMS"), listing)
}

fn listing(folder: &Path) -> Result<String> {
    let mut listing = String::new();
    for path in files::children(folder)? {
        let name = files::name_of(&path);
        if ENDINGS.iter().any(|ending| name.ends_with(ending)) && path.is_file() {
            let digest = Sha256::digest(fs_err::read(&path)?);
            listing.extend(digest.iter().map(|byte| format!("{byte:02x}")));
            listing += &format!("  {name}\n");
        }
    }
    ensure!(!listing.is_empty(), "{} holds no package and no APK", folder.display());
    Ok(listing)
}

#[test]
fn only_packages_that_lie_in_the_folder_itself_are_listed() {
    let folder = tempfile::tempdir().unwrap();
    let dist = folder.path();
    for name in ["SHA256SUMS", "merels.apk.idsig", "web/inner.zip"] {
        files::write(&dist.join(name), "").unwrap();
    }
    assert!(listing(dist).unwrap_err().to_string().contains("holds no package"));
    files::write(&dist.join("b.apk"), "abc").unwrap();
    files::write(&dist.join("a.tar.gz"), "").unwrap();
    assert_eq!(
        listing(dist).unwrap(),
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855  a.tar.gz\n\
         ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  b.apk\n"
    );
}
