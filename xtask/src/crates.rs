//! What cargo knows about the game and the crates that it is built from.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use cargo_metadata::{MetadataCommand, Package};

use crate::shell;

/// The game's version.
pub fn version() -> Result<Version> {
    let metadata = MetadataCommand::new().current_dir(shell::root()).no_deps().exec()?;
    Ok(metadata.root_package().context("the workspace has no game")?.version.clone())
}

/// The game and every crate that is linked into it for `target`.
pub fn linked(target: &str) -> Result<Vec<Package>> {
    // The metadata mixes in what tests and other members need, so `cargo tree` makes the choice.
    let mut tree = Command::new("cargo");
    tree.args(["tree", "--locked", "--package=merels", "--package=merels-pictures"]);
    tree.arg("--edges=normal,no-proc-macro");
    tree.args(["--prefix=none", "--target", target]).current_dir(shell::root());
    let tree = shell::output(&mut tree)?;
    let is_linked = |package: &Package| {
        let name_and_version = [package.name.to_string(), format!("v{}", package.version)];
        tree.lines().any(|line| line.split(' ').take(2).eq(&name_and_version))
    };
    let options = ["--locked", "--filter-platform", target].map(String::from);
    let metadata =
        MetadataCommand::new().current_dir(shell::root()).other_options(options).exec()?;
    Ok(metadata.packages.into_iter().filter(is_linked).collect())
}

/// The folder that holds the source of one of `crates`.
pub fn folder_of(crates: &[Package], name: &str) -> Result<PathBuf> {
    let package = crates.iter().find(|package| *package.name == name);
    let package = package.with_context(|| format!("the game is not built from {name}"))?;
    Ok(package.manifest_path.with_file_name("").into())
}
