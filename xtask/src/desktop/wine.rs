//! Builds the game for Windows with MinGW, and has `tests/desktop/wine.rs` play it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use editpe::Image;
use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;

use super::windows;
use crate::files::write;
use crate::task::no_arguments;
use crate::{crates, shell, toolchain};

const TARGET: &str = "x86_64-pc-windows-gnu";

pub fn run(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    for tool in ["x86_64-w64-mingw32-gcc", "wine"] {
        let found = Command::new(tool).arg("--version").output();
        found.with_context(|| format!("cannot start {tool}; .ci/windows lists the packages"))?;
    }
    let version = crates::version()?;
    let program = windows::with_resources(&fs_err::read(compile()?)?, &version)?;
    check(&program, &version.to_string())?;
    let path = shell::root().join("target/windows/merels.exe");
    write(&path, program)?;

    let mut tests = Command::new("cargo");
    tests.current_dir(shell::root()).env("MERELS_WINDOWS_PROGRAM", path);
    shell::run(tests.args(["test", "--locked", "--test", "desktop", "wine::", "--", "--ignored"]))
}

fn check(program: &[u8], version: &str) -> Result<()> {
    let image = Image::parse(program)?;
    ensure!(image.subsystem() == IMAGE_SUBSYSTEM_WINDOWS_GUI, "merels.exe would open a console");
    let resources = image.resource_directory().context("merels.exe has no resources")?;
    ensure!(resources.get_main_icon()?.is_some(), "merels.exe has no icon");
    let tables = resources.get_version_info()?.map(|info| info.strings).unwrap_or_default();
    let found = tables.first().and_then(|table| table.strings.get("ProductVersion"));
    ensure!(found.is_some_and(|found| found == version), "merels.exe has the version {found:?}");
    Ok(())
}

/// An unoptimised build, which is the quickest to make.
fn compile() -> Result<PathBuf> {
    let folder = shell::root().join("target/windows");
    let mut cargo = toolchain::cargo_for(TARGET)?;
    cargo.args(["build", "--locked", "--package", "merels", "--bin", "merels"]);
    cargo.args(["--target", TARGET, "--target-dir"]).arg(&folder);
    cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").env("CARGO_PROFILE_DEV_DEBUG", "false");
    shell::run(cargo.env("CARGO_INCREMENTAL", "0"))?;
    Ok(folder.join(TARGET).join("debug/merels.exe"))
}
