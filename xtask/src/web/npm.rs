//! Running the tools and scripts of `web/package.json`.

use std::process::Command;

use anyhow::{Context, Result};

use crate::shell;

fn npm() -> Command {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.current_dir(shell::root().join("web"));
    npm
}

/// Installs the tools that are missing, in the versions of the lock file.
pub fn install() -> Result<()> {
    shell::run(npm().args(["install", "--no-save", "--no-audit", "--no-fund", "--ignore-scripts"]))
        .context("the browser game needs Node.js 20 and npm")
}

/// A command that runs a script with the arguments that the caller adds.
pub fn script(name: &str) -> Command {
    let mut npm = npm();
    npm.args(["run", "--silent", name, "--"]);
    npm
}
