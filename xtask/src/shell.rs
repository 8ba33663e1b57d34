//! Running other programs, and finding the project's folders.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The top folder of the checkout.
pub fn root() -> PathBuf {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.parent().unwrap_or(xtask).to_path_buf()
}

/// Runs `command` to its end, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    output(command.stdout(Stdio::inherit())).map(drop)
}

/// Runs `command` like [`run`], and returns what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let result = command.stderr(Stdio::inherit()).output();
    let result = result.with_context(|| format!("cannot start {program}"))?;
    ensure!(result.status.success(), "{program} failed ({})", result.status);
    Ok(String::from_utf8_lossy(&result.stdout).into_owned())
}

/// Whether a test can use `program`. In CI a missing one fails the test.
#[cfg(test)]
pub fn is_installed(program: &str) -> bool {
    let is_installed = Command::new(program).arg("--help").output().is_ok();
    assert!(is_installed || std::env::var_os("CI").is_none(), "CI needs {program}");
    if !is_installed {
        // Written directly, since the test runner hides what `eprintln!` prints.
        let text = format!("skipped: {program} is not installed\n");
        std::io::Write::write_all(&mut std::io::stderr(), text.as_bytes()).unwrap();
    }
    is_installed
}
