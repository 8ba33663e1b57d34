//! The desktop builds: packing them, and checking what can be checked without their systems.

mod archive;
mod checksums;
mod linux;
mod macos;
mod programs;
mod shaders;
mod windows;
mod wine;

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail, ensure};
use fs_err::read;

use self::programs::Programs;
use crate::files::write;
use crate::task::{Task, no_arguments, optional_argument};
use crate::{crates, licences, shell, toolchain};

pub const TASKS: &[Task] = &[
    Task {
        name: "desktop",
        help: "[TARGET]  Build the game for this system or for TARGET, and pack it into dist",
        run: build,
    },
    Task {
        name: "checksums",
        help: "Write dist/SHA256SUMS for the packages and APKs in dist",
        run: checksums::write,
    },
    Task { name: "check-desktops", help: "Run `cargo check` for Windows and macOS", run: check },
    Task {
        name: "check-shaders",
        help: "Compile and link every shader as GLSL ES 100, with glslangValidator",
        run: shaders::check,
    },
    Task {
        name: "windows-run",
        help: "Build the game for Windows, and play it under Wine",
        run: wine::run,
    },
];

/// Stands for both of the Mac's architectures in one program.
const UNIVERSAL_MAC: &str = "universal-apple-darwin";

#[derive(Clone, Copy, Debug, PartialEq)]
enum System {
    Linux,
    Windows,
    Mac,
}

fn check(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
        let check = ["check", "--locked", "--package", "merels", "--target", target];
        shell::run(toolchain::cargo_for(target)?.args(check))?;
    }
    Ok(())
}

/// The system of `target`, and the name of its package. The name has no version, so that a link
/// to the latest release stays valid.
fn package_of(target: &str) -> Result<(System, String)> {
    let (architecture, rest) = target.split_once('-').unwrap_or_default();
    Ok(match rest {
        "unknown-linux-gnu" => (System::Linux, format!("merels-linux-{architecture}.tar.gz")),
        "pc-windows-msvc" | "pc-windows-gnu" => {
            (System::Windows, format!("merels-windows-{architecture}.zip"))
        }
        "apple-darwin" => (System::Mac, format!("merels-macos-{architecture}.zip")),
        _ => bail!(
            "\"{target}\" is no desktop target. Those end in -unknown-linux-gnu, \
             -pc-windows-msvc, -pc-windows-gnu or -apple-darwin"
        ),
    })
}

fn build(arguments: &[String]) -> Result<()> {
    let target = match optional_argument(arguments)? {
        None if cfg!(target_os = "macos") => UNIVERSAL_MAC.into(),
        None => shell::output(Command::new("rustc").args(["--print", "host-tuple"]))?.trim().into(),
        Some(target) => target.to_owned(),
    };
    let (system, name) = package_of(&target)?;
    ensure!(
        system != System::Mac || cfg!(target_os = "macos"),
        "{target} can be linked only on macOS"
    );
    let targets = match &*target {
        UNIVERSAL_MAC => vec!["aarch64-apple-darwin", "x86_64-apple-darwin"],
        target => vec![target],
    };
    let folders = targets.iter().map(|target| compile(target)).collect::<Result<Vec<_>>>()?;
    let program = |name: &str| match system {
        System::Linux => Ok(read(folders[0].join(name))?),
        System::Windows => Ok(read(folders[0].join(name).with_extension("exe"))?),
        System::Mac => macos::joined(folders.iter().map(|folder| folder.join(name))),
    };
    let programs = Programs {
        game: program("merels")?,
        engine: program("merels-engine")?,
        version: crates::version()?,
        notice: licences::notice(&crates::linked(targets[0])?)?,
    };
    let package = match system {
        System::Linux => archive::tar_gz(&linux::entries(&programs)?)?,
        System::Windows => archive::zip(&windows::entries(&programs)?)?,
        System::Mac => archive::zip(&macos::signed(macos::entries(&programs)?)?)?,
    };
    let path = shell::root().join("dist").join(name);
    write(&path, package)?;
    println!("Built {}", path.display());
    Ok(())
}

/// Builds the release, and returns the folder of its programs.
fn compile(target: &str) -> Result<PathBuf> {
    let folder = shell::root().join("target");
    let mut cargo = toolchain::cargo_for(target)?;
    cargo.args(["build", "--locked", "--release", "--package", "merels", "--bins"]);
    cargo.args(["--target", target, "--target-dir"]).arg(&folder);
    cargo.env("MACOSX_DEPLOYMENT_TARGET", macos::OLDEST_VERSION);
    if target.ends_with("-msvc") {
        // A new Windows lacks Visual C++'s runtime.
        cargo.arg(format!("--config=target.{target}.rustflags=['-Ctarget-feature=+crt-static']"));
    }
    shell::run(&mut cargo)?;
    Ok(folder.join(target).join("release"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packages_have_stable_names() {
        for (target, name) in [
            ("x86_64-unknown-linux-gnu", "merels-linux-x86_64.tar.gz"),
            ("x86_64-pc-windows-msvc", "merels-windows-x86_64.zip"),
            ("aarch64-pc-windows-msvc", "merels-windows-aarch64.zip"),
            (UNIVERSAL_MAC, "merels-macos-universal.zip"),
        ] {
            assert_eq!(package_of(target).unwrap().1, name);
        }
        for target in ["aarch64-linux-android", "windows", ""] {
            assert!(package_of(target).unwrap_err().to_string().contains("no desktop target"));
        }
    }
}
