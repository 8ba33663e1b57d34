//! Finding or installing a Rust that can build for another target.
//!
//! The user's own Rust comes first, through rustup. Where that cannot add the target, conda-forge's
//! Rust is installed into one prefix under the user's cache folder, which all targets share.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use fs_err as fs;

use crate::shell;

const CONDA_RUST: &str = "1.93.1";
/// conda-forge has these libraries only as packages for Windows, whose files serve any host.
const PACKAGED_FOR_WINDOWS: [&str; 2] = ["armv7-linux-androideabi", "x86_64-linux-android"];
/// conda-forge has no library for this target, so cargo builds it from Rust's source.
const BUILT_FROM_SOURCE: &str = "x86_64-pc-windows-gnu";

/// A `cargo`, started in the checkout, that can build for `target`. The caller passes `--target`.
///
/// conda-forge's Rust builds under `target/conda`, so that two compilers do not keep replacing each
/// other's files. A caller that needs to know where the output lies passes `--target-dir`.
pub fn cargo_for(target: &str) -> Result<Command> {
    let mut cargo = tool("cargo", target)?;
    cargo.current_dir(shell::root());
    Ok(cargo)
}

/// The `rustc` that [`cargo_for`] uses for `target`.
pub fn rustc_for(target: &str) -> Result<Command> {
    tool("rustc", target)
}

fn tool(name: &str, target: &str) -> Result<Command> {
    let Some(prefix) = prefix_for(target)? else { return Ok(Command::new(name)) };
    let bin = prefix.join("bin");
    let inherited = env::var_os("PATH").unwrap_or_default();
    // Cargo prefers the clippy in its own folder, unless that folder is on PATH behind ours.
    let first = [bin.clone()].into_iter().chain(cargo_home().map(|home| home.join("bin")));
    let path = env::join_paths(first.chain(env::split_paths(&inherited)))?;
    let mut command = Command::new(bin.join(name));
    if target == BUILT_FROM_SOURCE {
        command.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_STD", "std,panic_unwind");
    }
    command.env("PATH", path).env("RUSTC", bin.join("rustc"));
    command.env("CARGO_TARGET_DIR", shell::root().join("target/conda"));
    // The cargo that started this task left these pointing at its own toolchain.
    command.env_remove("CARGO").env_remove("RUSTUP_TOOLCHAIN").env_remove("LD_LIBRARY_PATH");
    Ok(command)
}

/// The conda prefix whose Rust builds for `target`, or `None` if the user's own Rust does.
fn prefix_for(target: &str) -> Result<Option<PathBuf>> {
    let sysroot = shell::output(Command::new("rustc").args(["--print", "sysroot"]))?;
    if has_target(Path::new(sysroot.trim()), target) {
        return Ok(None);
    }
    let cache = cache_folder()?;
    fs::create_dir_all(&cache)?;
    // Another task may be halfway through installing.
    let lock = File::create(cache.join("rust.lock"))?;
    lock.lock()?;
    let prefix = cache.join(format!("rust-{CONDA_RUST}"));
    if !has_target(&prefix, target) {
        if rustup_adds(target) {
            return Ok(None);
        }
        if let Err(error) = install_from_conda(&cache, &prefix, target) {
            bail!(
                "Rust's library for {target} is missing ({error:#}).\nRun `rustup target add \
                 {target}`, or put micromamba on PATH and run this again."
            );
        }
    }
    Ok(Some(prefix))
}

fn has_target(sysroot: &Path, target: &str) -> bool {
    sysroot.join("lib/rustlib").join(target).join("lib").is_dir()
}

fn rustup_adds(target: &str) -> bool {
    eprintln!("Asking rustup for Rust's library for {target}");
    let mut rustup = Command::new("rustup");
    rustup.args(["target", "add", target]).stdout(Stdio::null()).stderr(Stdio::null());
    rustup.status().is_ok_and(|status| status.success())
}

fn install_from_conda(cache: &Path, prefix: &Path, target: &str) -> Result<()> {
    eprintln!("Installing Rust {CONDA_RUST} for {target} into {}", prefix.display());
    let host = shell::output(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let [for_host, for_target] =
        [host.trim(), target].map(|name| format!("rust-std-{name}={CONDA_RUST}"));
    let mut install = micromamba(cache, prefix);
    install.args([format!("rust={CONDA_RUST}"), format!("rust-src={CONDA_RUST}"), for_host]);
    if target == BUILT_FROM_SOURCE {
        return shell::run(&mut install);
    }
    if !PACKAGED_FOR_WINDOWS.contains(&target) {
        return shell::run(install.arg(for_target));
    }
    shell::run(&mut install)?;
    let draft = tempfile::tempdir_in(cache)?;
    let windows = draft.path().join("prefix");
    shell::run(micromamba(cache, &windows).args(["--platform", "win-64", &for_target]))?;
    let library = Path::new("lib/rustlib").join(target);
    Ok(fs::rename(windows.join("Library").join(&library), prefix.join(&library))?)
}

/// A command that installs into `prefix` the packages that the caller adds.
fn micromamba(cache: &Path, prefix: &Path) -> Command {
    let verb = if prefix.join("conda-meta").is_dir() { "install" } else { "create" };
    let mut micromamba = Command::new("micromamba");
    micromamba.env("MAMBA_ROOT_PREFIX", cache.join("mamba"));
    // Rust's dependencies are a C toolchain, which the user's own Rust has already.
    micromamba.args([verb, "--yes", "--quiet", "--no-deps", "--prefix"]).arg(prefix);
    micromamba.args(["--override-channels", "--channel", "conda-forge"]);
    micromamba
}

fn cargo_home() -> Option<PathBuf> {
    env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")))
}

/// Where the tasks keep the tools that they install.
pub fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let cache = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("there is no home folder: set XDG_CACHE_HOME")?.join("merels"))
}
