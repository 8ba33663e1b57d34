//! Getting tools from Debian's packages.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use fs_err as fs;

use super::app::cache_folder;
use crate::files::{emptied, files_below, write};
use crate::shell;

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// Packages of another release or architecture, which are unpacked and never installed.
pub struct Bundle {
    /// Its folder in the cache. A change to the other fields needs a new name.
    pub name: &'static str,
    pub architecture: &'static str,
    pub releases: &'static [&'static str],
    pub packages: &'static [&'static str],
    pub with_dependencies: bool,
}

pub fn is_this_system() -> bool {
    Path::new(KEYRING).exists()
}

/// Installs those of `packages` that are missing, or tells a user who is not root how to.
pub fn install(packages: &[&str]) -> Result<()> {
    let missing: Vec<&str> = packages.iter().copied().filter(|name| !is_installed(name)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let names = missing.join(" ");
    let is_root = shell::output(Command::new("id").arg("-u"))?.trim() == "0";
    ensure!(is_root, "some tools are missing. Run: sudo apt-get install {names}");
    eprintln!("Installing {names}");
    shell::run(apt().arg("update"))?;
    shell::output(apt().args(["install", "--no-install-recommends"]).args(missing)).map(drop)
}

fn is_installed(package: &str) -> bool {
    let mut query = Command::new("dpkg-query");
    query.args(["--show", "--showformat=${db:Status-Status}", package]).stderr(Stdio::null());
    query.output().is_ok_and(|output| output.stdout == b"installed")
}

fn apt() -> Command {
    let mut apt = Command::new("apt-get");
    apt.args(["-qq", "-o", "DPkg::Lock::Timeout=600", "-o", "Acquire::Retries=3"]);
    apt.env("DEBIAN_FRONTEND", "noninteractive");
    apt
}

/// The address of the archive that this system uses.
fn mirror() -> Result<String> {
    let query = ["indextargets", "--no-release-info", "--format", "$(REPO_URI)"];
    let addresses = shell::output(Command::new("apt-get").args(query))?;
    let archive = addresses.lines().find(|address| address.ends_with("/debian/"));
    Ok(archive.context("apt's sources name no Debian archive")?.to_owned())
}

impl Bundle {
    /// The folder that holds the packages' files. The first call downloads them.
    pub fn unpacked(&self) -> Result<PathBuf> {
        let cache = cache_folder()?;
        fs::create_dir_all(&cache)?;
        let lock = File::create(cache.join(format!("{}.lock", self.name)))?;
        lock.lock()?;
        let folder = cache.join(self.name);
        if !folder.exists() {
            eprintln!("Unpacking {} into {}", self.packages.join(" "), folder.display());
            // An interrupted download must not pass for a finished one.
            let draft = emptied(cache.join(format!("{}.draft", self.name)))?;
            for archive in self.download(&draft)? {
                shell::run(Command::new("dpkg").arg("-x").arg(archive).arg(draft.join("files")))?;
            }
            fs::rename(draft.join("files"), &folder)?;
            fs::remove_dir_all(draft)?;
        }
        Ok(folder)
    }

    /// Downloads through an apt whose whole state lies in `state`, so the system's is untouched.
    fn download(&self, state: &Path) -> Result<Vec<PathBuf>> {
        let mirror = mirror()?;
        let source = |release| format!("deb [signed-by={KEYRING}] {mirror} {release} main\n");
        write(&state.join("sources.list"), self.releases.iter().map(source).collect::<String>())?;
        write(&state.join("status"), "")?;
        for folder in ["lists/partial", "cache/archives/partial", "parts"] {
            fs::create_dir_all(state.join(folder))?;
        }
        let private_apt = || {
            let mut apt = apt();
            for (option, path) in [
                ("Etc::sourcelist", "sources.list"),
                ("Etc::sourceparts", "parts"),
                ("State::lists", "lists"),
                ("State::status", "status"),
                ("Cache", "cache"),
            ] {
                apt.arg(format!("-oDir::{option}={}", state.join(path).display()));
            }
            apt.arg(format!("-oAPT::Architecture={}", self.architecture));
            apt.arg(format!("-oAPT::Architectures={}", self.architecture));
            // apt's own download user cannot enter a home folder.
            apt.arg("-oAPT::Sandbox::User=root").current_dir(state);
            apt
        };
        shell::run(private_apt().arg("update"))?;
        let verb: &[&str] = if self.with_dependencies {
            &["install", "--download-only", "--no-install-recommends"]
        } else {
            &["download"]
        };
        shell::run(private_apt().args(verb).args(self.packages))?;
        files_below(state, "deb")
    }
}
