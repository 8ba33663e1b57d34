//! What a task is, and how it reads its arguments.

use anyhow::{Result, ensure};

/// One thing that `cargo xtask` can do.
pub struct Task {
    pub name: &'static str,
    /// The arguments, if any, and what the task does, in one line.
    pub help: &'static str,
    pub run: fn(&[String]) -> Result<()>,
}

pub fn no_arguments(arguments: &[String]) -> Result<()> {
    ensure!(arguments.is_empty(), "this task takes no arguments, but got {}", arguments.join(" "));
    Ok(())
}

pub fn optional_argument(arguments: &[String]) -> Result<Option<&str>> {
    ensure!(arguments.len() <= 1, "this task takes one argument, but got {}", arguments.join(" "));
    Ok(arguments.first().map(String::as_str))
}
