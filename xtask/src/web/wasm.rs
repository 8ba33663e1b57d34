//! Compiling the WebAssembly modules.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use serde_json::json;

use super::npm;
use crate::{shell, toolchain};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Each module is built alone, since cargo would otherwise give the worker the game's features.
pub struct Module {
    selection: &'static [&'static str],
    profile: &'static str,
    file: &'static str,
    flags: &'static [&'static str],
}

pub const APP: Module = Module {
    selection: &["--package", "merels", "--bin", "merels"],
    profile: "web",
    file: "merels.wasm",
    flags: &[],
};

pub const NET: Module =
    Module { selection: &["--package", "merels-net"], file: "merels_net.wasm", ..APP };

pub const PICTURES: Module = Module {
    selection: &["--package", "merels-pictures"],
    profile: "web-engine",
    file: "merels_pictures.wasm",
    flags: &[],
};

pub const ENGINE: Module = Module {
    selection: &["--package", "merels-worker"],
    profile: "web-engine",
    file: "merels_worker.wasm",
    flags: &[LATE_FILES, "-Ctarget-feature=+simd128"],
};

/// The engine for browsers without vector instructions, such as Safari before 16.4.
pub const PLAIN_ENGINE: Module =
    Module { profile: "web-plain-engine", flags: &[LATE_FILES], ..ENGINE };

/// Leaves out the tables that only the top level needs, so that the easy levels load sooner.
const LATE_FILES: &str = "--cfg=merels_late_files";

const WASM_OPT: &[&str] = &[
    // These rebuild the control flow, after which it takes two rounds to tidy up.
    "--flatten",
    "--rereloop",
    "-Oz",
    "--gufa",
    "-Oz",
    // The lowest addresses are the far end of the stack.
    "--low-memory-unused",
    // These passes make the file smaller, but its gzipped download larger.
    "--one-caller-inline-max-function-size=0",
    "--skip-pass=code-folding",
    "--skip-pass=local-cse",
    "--skip-pass=memory-packing",
    "--skip-pass=merge-similar-functions",
    // Functions with similar names have similar code, which compresses best side by side.
    "--reorder-functions-by-name",
];

fn target_folder() -> PathBuf {
    shell::root().join("target/web")
}

impl Module {
    /// Returns the path of the compiled module.
    pub fn build(&self) -> Result<PathBuf> {
        shell::run(&mut self.cargo("build")?)?;
        Ok(target_folder().join(TARGET).join(self.profile).join(self.file))
    }

    /// Builds the module, and makes it smaller with `wasm-opt`.
    pub fn build_small(&self) -> Result<PathBuf> {
        let (built, small) = (self.build()?, target_folder().join(self.file));
        shell::run(npm::script("wasm-opt").args(WASM_OPT).arg(built).arg("--output").arg(&small))?;
        Ok(small)
    }

    pub fn lint(&self) -> Result<()> {
        shell::run(self.cargo("clippy")?.args(["--", "-D", "warnings"]))
    }

    fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut flags = self.flags.to_vec();
        // Since Rust 1.96 the linker must be told that miniquad's imports come from its script.
        flags.push("-Clink-arg=--allow-undefined");
        // Panics name source files, and should not name the builder's home folder.
        let remap =
            std::env::home_dir().map(|home| format!("--remap-path-prefix={}=~", home.display()));
        flags.extend(remap.as_deref());

        let mut cargo = toolchain::cargo_for(TARGET)?;
        cargo.args([subcommand, "--locked", "--target", TARGET, "--profile", self.profile]);
        cargo.args(self.selection).arg("--target-dir").arg(target_folder());
        cargo.arg(format!("--config=target.{TARGET}.rustflags={}", json!(flags)));
        Ok(cargo)
    }
}
