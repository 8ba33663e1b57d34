//! Pictures of every screen, side by side.

use std::process::Command;

use anyhow::{Context, Result};

use crate::{Task, shell};

pub const TASKS: &[Task] = &[Task {
    name: "contact-sheets",
    help: "[NAME...] Draw every screen at five sizes, light and dark, in English and Persian",
    run,
}];

/// `names` are parts of the sheets' names, such as `phone-dark`. Without any, all are drawn.
fn run(names: &[String]) -> Result<()> {
    let folder = shell::root().join("target/contact-sheets");
    if folder.exists() {
        std::fs::remove_dir_all(&folder)?;
    }
    let mut test = Command::new("xvfb-run");
    test.args([
        "--auto-servernum",
        "--server-args=-screen 0 1024x1024x24",
        "cargo",
        "test",
        "--lib",
    ]);
    test.args(["draw_contact_sheets", "--", "--ignored"]).env("MERELS_SHEETS", names.join(" "));
    shell::run(test.current_dir(shell::root()))
        .context("this task needs Linux, with Xvfb and Mesa")?;
    println!("The sheets are in {}", folder.display());
    Ok(())
}
