//! Long runs of the monkey test, and the proof that it notices faults.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use crate::{Task, shell};

pub const TASKS: &[Task] = &[Task {
    name: "monkey",
    help: "[SEEDS | --faults] Run the monkey for longer, or show that it catches faults",
    run,
}];

/// A change to the source that takes a fix out, and what the monkey must then say.
struct Fault {
    name: &'static str,
    file: &'static str,
    fixed: &'static str,
    broken: &'static str,
    complaint: &'static str,
}

const FAULTS: &[Fault] = &[
    Fault {
        name: "a tap acts on the next screen",
        file: "src/ui/toolkit/gestures.rs",
        fixed: "_ if !self.guard.allows(scene, at, now) =>",
        broken: "_ if !self.guard.allows(scene, at, now) && false =>",
        complaint: "the second half of a double tap has acted",
    },
    Fault {
        name: "the settings reach into a game",
        file: "src/screens/data/mod.rs",
        fixed: "if self.settings != self.saved_settings {",
        broken: "if self.settings != self.saved_settings {
            let time = crate::game::command::Command::SetTimeControl(self.settings.time_control);
            self.session_mut().map(|game| game.apply(game.side_at_screen(), time));",
        complaint: "a game's clock has changed unasked",
    },
    Fault {
        name: "a copy writes settings that it did not change",
        file: "src/storage/settings.rs",
        fixed: "!old.contains(it)",
        broken: "!old.contains(it) || true",
        complaint: "a setting has changed unasked",
    },
    Fault {
        name: "a copy writes over the other's moves",
        file: "src/screens/data/mod.rs",
        fixed: "let was_replaced = game.reload_if_changed(",
        broken: "let was_replaced = false && game.reload_if_changed(",
        complaint: "a game has lost a turn",
    },
];

fn monkey(checkout: &Path) -> Command {
    let mut cargo = Command::new("cargo");
    cargo.current_dir(checkout).args(["test", "--lib", "--target-dir"]);
    cargo.arg(shell::root().join("target")).args(["monkey", "--", "--nocapture"]);
    cargo
}

fn run(arguments: &[String]) -> Result<()> {
    let seeds: u32 = match arguments {
        [] => 500,
        [flag] if flag == "--faults" => return FAULTS.iter().try_for_each(is_caught),
        [seeds] => {
            seeds.parse().with_context(|| format!("\"{seeds}\" is not a number of seeds"))?
        }
        _ => bail!("give a number of seeds, or --faults"),
    };
    shell::run(monkey(&shell::root()).env("MERELS_MONKEY_SEEDS", seeds.to_string()))
}

/// Runs the monkey, for as long as CI does, on a copy of the checkout that has the fault.
fn is_caught(fault: &Fault) -> Result<()> {
    let (root, copy) = (shell::root(), shell::root().join("target/faulty"));
    if copy.exists() {
        fs::remove_dir_all(&copy)?;
    }
    let listing = ["ls-files", "--cached", "--others", "--exclude-standard"];
    let files = shell::output(Command::new("git").current_dir(&root).args(listing))?;
    for file in files.lines().filter(|file| root.join(file).exists()) {
        fs::create_dir_all(copy.join(file).parent().unwrap_or(&copy))?;
        fs::copy(root.join(file), copy.join(file))?;
    }
    let source = fs::read_to_string(root.join(fault.file))?;
    fs::write(copy.join(fault.file), source.replace(fault.fixed, fault.broken))?;

    let output = monkey(&copy).output().context("cannot start cargo")?;
    let said = String::from_utf8_lossy(&output.stderr);
    let mut after_panic = said.lines().skip_while(|line| !line.contains("panicked at"));
    let complaint = after_panic.nth(1).unwrap_or_default();
    ensure!(complaint.contains(fault.complaint), "not caught: {}\n{said}", fault.name);
    let place =
        after_panic.find(|line| line.starts_with("seed")).and_then(|line| line.split(':').next());
    println!("caught at {}: {}", place.unwrap_or_default(), fault.name);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fault_still_has_its_place_in_the_source() {
        for fault in FAULTS {
            let source = fs::read_to_string(shell::root().join(fault.file)).unwrap();
            assert_eq!(source.matches(fault.fixed).count(), 1, "{}", fault.name);
        }
    }
}
