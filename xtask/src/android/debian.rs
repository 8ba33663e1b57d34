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

/// Keeps every file that Debian has ever published, under its SHA-1.
const SNAPSHOTS: &str = "https://snapshot.debian.org/file";

/// One exact file of Debian's, which can still be had after its release has left the mirrors.
pub struct PinnedPackage {
    /// Its place under `pool/main`.
    pub path: &'static str,
    pub sha1: &'static str,
    pub sha256: &'static str,
}

/// Packages of another architecture, with all that they depend on.
pub struct Bundle {
    pub architecture: &'static str,
    pub release: &'static str,
    pub packages: &'static [&'static str],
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

/// The folder of the cache that holds the files of some packages. The first call runs `download`,
/// so other packages need another `name`.
pub fn unpacked(
    name: &str,
    download: impl FnOnce(&Path) -> Result<Vec<PathBuf>>,
) -> Result<PathBuf> {
    let cache = cache_folder()?;
    fs::create_dir_all(&cache)?;
    let lock = File::create(cache.join(format!("{name}.lock")))?;
    lock.lock()?;
    let folder = cache.join(name);
    if !folder.exists() {
        eprintln!("Unpacking Debian's packages into {}", folder.display());
        // An interrupted download must not pass for a finished one.
        let draft = emptied(cache.join(format!("{name}.draft")))?;
        for archive in download(&draft)? {
            shell::run(Command::new("dpkg").arg("-x").arg(archive).arg(draft.join("files")))?;
        }
        fs::rename(draft.join("files"), &folder)?;
        fs::remove_dir_all(draft)?;
    }
    Ok(folder)
}

impl PinnedPackage {
    /// Takes it from the system's mirror while that has it. apt refuses a file with another checksum.
    pub fn download(&self, folder: &Path) -> Result<PathBuf> {
        let file = folder.join(format!("{}.deb", self.sha1));
        let fetch = |address: String| {
            let mut helper = Command::new("/usr/lib/apt/apt-helper");
            helper.args(["-oAPT::Sandbox::User=root", "download-file", &address]).arg(&file);
            shell::output(helper.arg(format!("SHA256:{}", self.sha256)))
        };
        mirror()
            .and_then(|mirror| fetch(format!("{mirror}pool/main/{}", self.path)))
            .or_else(|_| fetch(format!("{SNAPSHOTS}/{}", self.sha1)))
            .with_context(|| format!("cannot download {}", self.path))?;
        Ok(file)
    }
}

impl Bundle {
    /// Downloads through an apt whose whole state lies in `state`, so the system's is untouched.
    pub fn download(&self, state: &Path) -> Result<Vec<PathBuf>> {
        let source = format!("deb [signed-by={KEYRING}] {} {} main\n", mirror()?, self.release);
        write(&state.join("sources.list"), source)?;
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
        let verb = ["install", "--download-only", "--no-install-recommends"];
        shell::run(private_apt().args(verb).args(self.packages))?;
        files_below(state, "deb")
    }
}
