//! Pictures of the app, which the tests in `tests/screens/pictures` draw.

use std::process::Command;

use anyhow::{Context, Result};

use crate::task::Task;
use crate::{files, shell};

pub const TASKS: &[Task] = &[Task {
    name: "contact-sheets",
    help: "[NAME...] Draw every screen at five sizes, light and dark, in English and Persian or as named",
    run: contact_sheets,
}];

/// `names` are parts of the sheets' names, such as `phone-dark-ja`.
fn contact_sheets(names: &[String]) -> Result<()> {
    let folder = files::emptied(shell::root().join("target/contact-sheets"))?;
    draw("draw_contact_sheets", names)?;
    println!("The sheets are in {}", folder.display());
    Ok(())
}

/// Runs one of those tests on a display of its own.
pub fn draw(test: &str, names: &[String]) -> Result<()> {
    let mut command = Command::new("xvfb-run");
    command.args(["--auto-servernum", "--server-args=-screen 0 2048x2048x24"]);
    command.args(["cargo", "test", "--lib", test, "--", "--ignored"]);
    shell::run(command.env("MERELS_SHEETS", names.join(" ")).current_dir(shell::root()))
        .context("this task needs Linux, with Xvfb and Mesa")
}
