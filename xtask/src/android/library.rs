//! Compiling the game into `libmerels.so`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::{PAGE_BYTES, TARGET, no_arguments, scratch, source, tools, write};
use crate::shell;
use crate::toolchain::{cargo_for, rustc_for};

/// The libraries that the game loads from Android.
pub const SYSTEM_LIBRARIES: [&str; 6] = ["c", "m", "dl", "log", "android", "OpenSLES"];

/// Builds the library and returns its path.
pub fn build() -> Result<PathBuf> {
    let mut cargo = cargo("rustc")?;
    cargo.args(["--profile", "android", "--crate-type", "cdylib"]);
    let mut linker_options = vec![
        format!("-zmax-page-size={PAGE_BYTES}"),
        format!("-zcommon-page-size={PAGE_BYTES}"),
        "-soname=libmerels.so".to_owned(),
        "--build-id=sha1".to_owned(),
    ];
    // These flags go to every crate, since one dependency links a shared library of its own.
    let flags = if let Some(linker) = tools::ndk_linker()? {
        linker_options = vec![format!("-Wl,{}", linker_options.join(","))];
        vec![format!("-Clinker={}", linker.display())]
    } else {
        let stand_ins = scratch("link");
        make_stand_ins(&stand_ins)?;
        linker_options.push("--no-as-needed".to_owned());
        linker_options.extend(SYSTEM_LIBRARIES.map(|name| format!("-l{name}")));
        let search = format!("-L{}", stand_ins.display());
        vec!["-Clinker=rust-lld".to_owned(), "-Clinker-flavor=ld.lld".to_owned(), search]
    };
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).arg("--");
    shell::run(cargo.args(linker_options.iter().map(|option| format!("-Clink-arg={option}"))))?;
    Ok(scratch("cargo").join(TARGET).join("android/libmerels.so"))
}

pub fn clippy(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    shell::run(cargo("clippy")?.args(["--", "-D", "warnings"]))
}

fn cargo(verb: &str) -> Result<Command> {
    let mut cargo = cargo_for(TARGET)?;
    cargo.args([verb, "--locked", "--package", "merels", "--lib", "--target", TARGET]);
    cargo.arg("--target-dir").arg(scratch("cargo"));
    Ok(cargo)
}

/// Makes what the linker would take from the NDK. The system libraries are empty: only their names
/// reach the game's library, and `android-check` proves that Android has all that it imports.
fn make_stand_ins(folder: &Path) -> Result<()> {
    write(&folder.join("empty.rs"), "#![no_std]")?;
    let empty = compile_object(&folder.join("empty.rs"), folder)?;
    let host_libraries = shell::output(rustc_for(TARGET)?.args(["--print", "target-libdir"]))?;
    let linker = Path::new(host_libraries.trim()).with_file_name("bin").join("rust-lld");
    for name in SYSTEM_LIBRARIES {
        let file = format!("lib{name}.so");
        let mut link = Command::new(&linker);
        link.args(["-flavor", "gnu", "-shared", "-soname", &file, "-o", &file]);
        shell::run(link.arg(&empty).current_dir(folder))?;
    }
    let unwinder = compile_object(&source("link/unwind.rs"), folder)?;
    write(&folder.join("libunwind.a"), format!("INPUT(\"{}\")\n", unwinder.display()))
}

fn compile_object(code: &Path, folder: &Path) -> Result<PathBuf> {
    let object = folder.join(code.file_name().unwrap_or_default()).with_extension("o");
    let mut rustc = rustc_for(TARGET)?;
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=obj", "-O", "-Cpanic=abort"]);
    shell::run(rustc.args(["-Dwarnings", "--target", TARGET, "-o"]).arg(&object).arg(code))?;
    Ok(object)
}
