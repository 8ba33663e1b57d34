//! Checks that Android's loader can load the library at the minimum API level.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{Subject, Verdict};
use crate::android::library::SYSTEM_LIBRARIES;
use crate::android::{LIBRARY_ENTRY, MIN_API, PAGE_BYTES, read_text, source};
use crate::shell;

/// A dynamic symbol of the library.
pub(super) struct Symbol {
    pub name: String,
    pub defined: bool,
    /// The code tests a weak import before it uses it.
    weak: bool,
}

fn readelf(subject: &Subject, part: &str) -> Result<String> {
    let library = subject.extract(LIBRARY_ENTRY)?;
    shell::output(Command::new("readelf").env("LC_ALL", "C").args(["--wide", part]).arg(library))
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().map(|line| line.split_whitespace().collect())
}

fn hex(number: &str) -> Result<u64> {
    Ok(u64::from_str_radix(number.trim_start_matches("0x"), 16)?)
}

pub(super) fn symbols(subject: &Subject) -> Result<Vec<Symbol>> {
    let symbol = |row: Vec<&str>| match row[..] {
        [_, _, _, _, binding @ ("GLOBAL" | "WEAK"), _, section, versioned, ..] => Some(Symbol {
            name: versioned.split('@').next()?.to_owned(),
            defined: section != "UND",
            weak: binding == "WEAK",
        }),
        _ => None,
    };
    Ok(rows(&readelf(subject, "--dyn-syms")?).filter_map(symbol).collect())
}

fn needed_libraries(subject: &Subject) -> Result<Vec<String>> {
    let section = readelf(subject, "--dynamic")?;
    let needed = section.lines().filter_map(|line| line.split_once("Shared library: ["));
    Ok(needed.map(|(_, name)| name.trim_end_matches(".so]").to_owned()).collect())
}

pub(super) fn segments(subject: &Subject) -> Result<Verdict> {
    ensure!(readelf(subject, "--file-header")?.contains("AArch64"), "the library is not arm64");
    let mut loaded = 0;
    for row in rows(&readelf(subject, "--program-headers")?) {
        match row[..] {
            ["LOAD", .., alignment] => {
                ensure!(hex(alignment)? >= PAGE_BYTES, "a segment is aligned to {alignment}");
                loaded += 1;
            }
            ["GNU_RELRO", _, start, _, _, size, ..] => {
                let end = hex(start)? + hex(size)?;
                ensure!(end % PAGE_BYTES == 0, "the read-only data ends within a page");
            }
            _ => ensure!(row.first() != Some(&"TLS"), "a TLS segment needs API 29"),
        }
    }
    ensure!(loaded > 0, "there is no segment to load");
    Ok(Verdict::Passed(format!("{loaded} arm64 segments on 16 KB pages")))
}

pub(super) fn libraries(subject: &Subject) -> Result<Verdict> {
    let section = readelf(subject, "--dynamic")?;
    for tag in ["TEXTREL", "RELR", "RPATH", "RUNPATH"] {
        ensure!(!section.contains(tag), "the library has {tag}");
    }
    ensure!(section.contains("soname: [libmerels.so]"), "the library does not name itself");
    let needed = needed_libraries(subject)?;
    for library in &needed {
        let is_public = SYSTEM_LIBRARIES.iter().any(|name| *library == format!("lib{name}"));
        ensure!(is_public, "{library} is not one of the system's libraries");
    }
    Ok(Verdict::Passed(needed.join(" ")))
}

pub(super) fn imports(subject: &Subject) -> Result<Verdict> {
    let bionic = shell::root().join("../shared/android-trial/bionic-symbols.tsv");
    if !bionic.exists() && std::env::var_os("CI").is_none() {
        return Ok(Verdict::Skipped(format!("{} is missing", bionic.display())));
    }
    let tables = read_text(&bionic)? + "\n" + &read_text(&source("ndk-symbols.tsv"))?;
    let needed = needed_libraries(subject)?;
    let mut levels: BTreeMap<&str, u32> = BTreeMap::new();
    for row in rows(&tables) {
        if let [library, symbol, .., level] = row[..]
            && needed.iter().any(|name| name == library)
            && let Ok(level) = level.parse::<u32>()
        {
            levels.entry(symbol).and_modify(|known| *known = level.min(*known)).or_insert(level);
        }
    }
    let mut imported = Vec::new();
    for Symbol { name, .. } in symbols(subject)?.iter().filter(|s| !s.defined && !s.weak) {
        let level = levels.get(name.as_str());
        let level = *level.with_context(|| format!("{name} is in no library that is loaded"))?;
        ensure!(level <= MIN_API, "{name} needs API {level}");
        imported.push(level);
    }
    let highest = imported.iter().max().context("no import was found")?;
    Ok(Verdict::Passed(format!("{} symbols, the newest from API {highest}", imported.len())))
}
