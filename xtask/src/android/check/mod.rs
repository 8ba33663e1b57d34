//! All that can be proved of a package without running it.

mod archive;
mod bindings;
mod manifest;
mod native;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

pub use archive::Package;

use super::tools::Tools;
use super::{apk_path, emptied, scratch, write};

/// A package, and what the checks need to read it.
struct Subject {
    package: Package,
    tools: Tools,
    folder: PathBuf,
}

impl Subject {
    /// Copies an entry out of the package, for a tool to read.
    fn extract(&self, name: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        write(&path, &self.package.entry(name)?.bytes)?;
        Ok(path)
    }
}

enum Verdict {
    /// With what was found.
    Passed(String),
    /// With the reason.
    Skipped(String),
}

type Check = fn(&Subject) -> Result<Verdict>;

const CHECKS: [(&str, Check); 12] = [
    ("size", archive::size),
    ("signature", archive::signature),
    ("alignment", archive::alignment),
    ("licences", archive::licences),
    ("manifest", manifest::declarations),
    ("launcher", manifest::launcher),
    ("segments", native::segments),
    ("libraries", native::libraries),
    ("imports", native::imports),
    ("classes", bindings::classes),
    ("Java to Rust", bindings::native_methods),
    ("Rust to Java", bindings::called_methods),
];

pub fn run(arguments: &[String]) -> Result<()> {
    let path = match arguments {
        [] => apk_path(),
        [path] => PathBuf::from(path),
        _ => bail!("usage: cargo xtask android-check [APK]"),
    };
    let subject = Subject {
        package: Package::open(&path)?,
        tools: Tools::find()?,
        folder: emptied(scratch("check"))?,
    };
    let (mut passed, mut failed, mut skipped) = (0, 0, 0);
    for (name, check) in CHECKS {
        let (count, word, detail) = match check(&subject) {
            Ok(Verdict::Passed(found)) => (&mut passed, "ok", found),
            Ok(Verdict::Skipped(reason)) => (&mut skipped, "skip", reason),
            Err(error) => (&mut failed, "FAIL", format!("{error:#}")),
        };
        *count += 1;
        println!("{word:<5}{name}: {detail}");
    }
    println!("{passed} passed, {failed} failed, {skipped} skipped");
    ensure!(failed == 0, "{} is not fit to install", path.display());
    Ok(())
}
