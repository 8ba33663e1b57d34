//! Checks the shaders with Khronos's reference compiler, which is stricter than most drivers.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use fs_err::read_to_string;

use crate::files::{files_below, name_of, write};
use crate::shell;
use crate::task::no_arguments;

struct Program {
    name: String,
    vertex: String,
    fragment: String,
}

pub fn check(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    let (files, scripts) = ("src", "web/src");
    for (folder, programs) in [
        (files, in_files(&shell::root().join(files))?),
        (scripts, in_scripts(&shell::root().join(scripts))?),
    ] {
        ensure!(!programs.is_empty(), "found no shader in {folder}");
        for program in programs {
            validate(&program)?;
            println!("{} is valid GLSL ES 100", program.name);
        }
    }
    Ok(())
}

/// Each `NAME.vert` with its `NAME.frag`.
fn in_files(folder: &Path) -> Result<Vec<Program>> {
    let files = [files_below(folder, "vert")?, files_below(folder, "frag")?].concat();
    let stems: BTreeSet<PathBuf> = files.iter().map(|path| path.with_extension("")).collect();
    let program = |stem: &PathBuf| {
        let stage = |ending| read_to_string(stem.with_extension(ending));
        Ok(Program { name: name_of(stem).into(), vertex: stage("vert")?, fragment: stage("frag")? })
    };
    stems.iter().map(program).collect()
}

/// The page's own shaders, which are bodies of `main`: `attach(gl.VERTEX_SHADER, "BODY")`.
fn in_scripts(folder: &Path) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for path in files_below(folder, "js")? {
        let (name, script) = (name_of(&path).to_owned(), read_to_string(&path)?);
        let stage = |kind: &str| {
            let body = script.split_once(&format!("{kind}, \""))?.1.split_once('"')?.0;
            Some(format!("#version 100\nvoid main() {{ {body} }}\n"))
        };
        if script.contains("VERTEX_SHADER") {
            let stages = stage("VERTEX_SHADER").zip(stage("FRAGMENT_SHADER"));
            let (vertex, fragment) =
                stages.with_context(|| format!("cannot find the text of the shaders in {name}"))?;
            programs.push(Program { name, vertex, fragment });
        }
    }
    Ok(programs)
}

fn varyings(source: &str) -> impl Iterator<Item = &str> {
    let declarations = source.lines().filter_map(|line| line.trim().strip_prefix("varying "));
    declarations.filter_map(|rest| rest.split(';').next()?.split_whitespace().last())
}

fn validate(Program { name, vertex, fragment }: &Program) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut validator = Command::new("glslangValidator");
    validator.current_dir(folder.path()).arg("-l");
    for (ending, source) in [("vert", vertex), ("frag", fragment)] {
        let file = format!("{name}.{ending}");
        ensure!(source.lines().next() == Some("#version 100"), "{file} lacks `#version 100`");
        write(&folder.path().join(&file), source)?;
        validator.arg(file);
    }
    let output =
        validator.output().context("cannot start glslangValidator (Debian's glslang-tools)")?;
    let report = String::from_utf8_lossy(&output.stdout);
    ensure!(output.status.success(), "{name} is refused:\n{}", report.trim_end());
    // The validator's linker lets this pass, and a driver's does not.
    for varying in varyings(fragment) {
        let is_given = varyings(vertex).any(|given| given == varying);
        ensure!(is_given, "{name}.vert lacks the varying {varying}");
    }
    Ok(())
}

#[test]
fn faulty_shaders_are_refused() {
    if !shell::is_installed("glslangValidator") {
        return;
    }
    let changed = |from: &str, to: &str| {
        let vertex = "#version 100\nvarying vec2 at;\n\
                      void main() { at = vec2(0); gl_Position = vec4(0); }";
        let fragment = "#version 100\nprecision mediump float;\nvarying vec2 at;\n\
                        void main() { gl_FragColor = vec4(at.x * 2.0); }";
        let (vertex, fragment) = (vertex.into(), fragment.replace(from, to));
        validate(&Program { name: "sample".into(), vertex, fragment })
    };
    changed("2.0", "3.0").unwrap();
    for (from, to, cause) in [
        // Desktop drivers take these three.
        ("2.0", "2", "wrong operand types"),
        ("precision mediump float;", "", "default precision"),
        ("#version 100", "#version 120", "lacks `#version 100`"),
        // These compile, and cannot be linked.
        ("void main", "void other", "Missing entry point"),
        ("vec2 at", "vec3 at", "Types must match"),
        (" at;", " at;\nvarying float more;", "lacks the varying more"),
    ] {
        let error = changed(from, to).expect_err(cause).to_string();
        assert!(error.contains(cause), "{error}");
    }
}
