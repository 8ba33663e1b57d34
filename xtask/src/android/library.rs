//! Compiling the game into `libmerels.so`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::abi::{self, ARM64, Abi};
use super::app::{PAGE_BYTES, scratch, source};
use super::tools;
use crate::files::write;
use crate::shell;
use crate::toolchain::{cargo_for, rustc_for};

/// The libraries that the game loads from Android.
pub const SYSTEM_LIBRARIES: [&str; 6] = ["c", "m", "dl", "log", "android", "OpenSLES"];

/// Where [`build`] leaves the library.
pub fn path(abi: Abi) -> PathBuf {
    scratch("cargo").join(abi.target).join("android/libmerels.so")
}

/// Builds the library. Cargo takes a crate type for only one target at a time.
pub fn build(abi: Abi) -> Result<()> {
    let mut cargo = cargo("rustc", abi)?;
    cargo.args(["--crate-type", "cdylib"]);
    // Either variable would replace the flags below.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    // A list of strings is the same in JSON and in TOML.
    let flags = serde_json::to_string(&linker_flags(abi)?)?;
    shell::run(cargo.arg("--config").arg(format!("target.{}.rustflags={flags}", abi.target)))
}

/// The flags go to every crate, since one dependency links a shared library of its own.
fn linker_flags(abi: Abi) -> Result<Vec<String>> {
    let mut options = vec![
        format!("-zmax-page-size={PAGE_BYTES}"),
        format!("-zcommon-page-size={PAGE_BYTES}"),
        "-soname=libmerels.so".to_owned(),
        "--build-id=sha1".to_owned(),
    ];
    // The Cortex-A53 of many cheap phones misreads some instructions at the end of a page.
    options.extend((abi == ARM64).then(|| "--fix-cortex-a53-843419".to_owned()));
    let mut flags = if let Some(linker) = tools::ndk_linker(abi)? {
        options = vec![format!("-Wl,{}", options.join(","))];
        vec![format!("-Clinker={}", linker.display())]
    } else {
        let stand_ins = scratch("link").join(abi.target);
        make_stand_ins(abi, &stand_ins)?;
        options.push("--no-as-needed".to_owned());
        options.extend(SYSTEM_LIBRARIES.map(|name| format!("-l{name}")));
        let search = format!("-L{}", stand_ins.display());
        vec!["-Clinker=rust-lld".to_owned(), "-Clinker-flavor=ld.lld".to_owned(), search]
    };
    flags.extend(options.iter().map(|option| format!("-Clink-arg={option}")));
    Ok(flags)
}

pub fn clippy(arguments: &[String]) -> Result<()> {
    for abi in abi::named(arguments)? {
        shell::run(cargo("clippy", abi)?.args(["--", "-D", "warnings"]))?;
    }
    Ok(())
}

/// Clippy takes the build's profile, so that the two share their macros and build scripts.
fn cargo(verb: &str, abi: Abi) -> Result<Command> {
    let mut cargo = cargo_for(abi.target)?;
    cargo.args([verb, "--locked", "--package", "merels", "--lib", "--profile", "android"]);
    cargo.args(["--target", abi.target, "--target-dir"]).arg(scratch("cargo"));
    Ok(cargo)
}

/// Makes what the linker would take from the NDK. The system libraries are empty: only their names
/// reach the game's library, and `android-check` proves that Android has all that it imports.
fn make_stand_ins(abi: Abi, folder: &Path) -> Result<()> {
    write(&folder.join("empty.rs"), "#![no_std]")?;
    let empty = compile_object(abi, &folder.join("empty.rs"), folder)?;
    let host_libraries = shell::output(rustc_for(abi.target)?.args(["--print", "target-libdir"]))?;
    let linker = Path::new(host_libraries.trim()).with_file_name("bin").join("rust-lld");
    for name in SYSTEM_LIBRARIES {
        let file = format!("lib{name}.so");
        let mut link = Command::new(&linker);
        link.args(["-flavor", "gnu", "-shared", "-soname", &file, "-o", &file]);
        shell::run(link.arg(&empty).current_dir(folder))?;
    }
    let unwinder = compile_object(abi, &source("link/unwind.rs"), folder)?;
    write(&folder.join("libunwind.a"), format!("INPUT(\"{}\")\n", unwinder.display()))
}

fn compile_object(abi: Abi, code: &Path, folder: &Path) -> Result<PathBuf> {
    let object = folder.join(code.file_name().unwrap_or_default()).with_extension("o");
    let mut rustc = rustc_for(abi.target)?;
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=obj", "-O", "-Cpanic=abort"]);
    shell::run(rustc.args(["-Dwarnings", "--target", abi.target, "-o"]).arg(&object).arg(code))?;
    Ok(object)
}
