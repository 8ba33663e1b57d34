//! Checks that Android's loader can load the library at the minimum API level.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use fs_err::read_to_string;
use goblin::elf::dynamic::{DT_RPATH, DT_RUNPATH, DT_TEXTREL};
use goblin::elf::program_header::{PT_GNU_RELRO, PT_LOAD, PT_TLS};
use goblin::elf::sym::STB_GLOBAL;
use goblin::elf::{Elf, ProgramHeader};

use crate::android::abi::Abi;
use crate::android::app::{MIN_API, PAGE_BYTES, source};
use crate::android::library::SYSTEM_LIBRARIES;
use crate::shell;

/// The tag of packed relocations, which goblin has no name for.
const DT_RELR: u64 = 36;

pub fn segments(library: &Elf) -> Result<String> {
    let mut loaded = 0;
    for &ProgramHeader { p_type, p_align, p_vaddr, p_memsz, .. } in &library.program_headers {
        match p_type {
            PT_LOAD => {
                ensure!(p_align >= PAGE_BYTES, "a segment is aligned to {p_align}");
                loaded += 1;
            }
            PT_GNU_RELRO => {
                let end = p_vaddr + p_memsz;
                ensure!(end.is_multiple_of(PAGE_BYTES), "the read-only data ends within a page");
            }
            _ => ensure!(p_type != PT_TLS, "a TLS segment needs API 29"),
        }
    }
    ensure!(loaded > 0, "there is no segment to load");
    Ok(format!("{loaded} segments on 16 KB pages"))
}

pub fn libraries(library: &Elf) -> Result<String> {
    for entry in &library.dynamic.as_ref().context("it is no shared library")?.dyns {
        let is_refused = [DT_TEXTREL, DT_RELR, DT_RPATH, DT_RUNPATH].contains(&entry.d_tag);
        ensure!(!is_refused, "the library has {entry:?}");
    }
    ensure!(library.soname == Some("libmerels.so"), "the library does not name itself");
    for needed in &library.libraries {
        let is_public = SYSTEM_LIBRARIES.iter().any(|name| *needed == format!("lib{name}.so"));
        ensure!(is_public, "{needed} is not one of the system's libraries");
    }
    Ok(library.libraries.join(" "))
}

/// The table of the symbols in Android's C library. It may be missing, except in CI.
pub fn bionic_symbols() -> Result<Option<String>> {
    let table = shell::root().join("../shared/android-trial/bionic-symbols.tsv");
    let [in_ci, excused] = ["CI", "MERELS_WITHOUT_SHARED"].map(|it| std::env::var_os(it).is_some());
    let is_wanted = table.exists() || in_ci && !excused;
    Ok(is_wanted.then(|| read_to_string(table)).transpose()?)
}

pub fn imports(library: &Elf, abi: Abi, bionic_symbols: &str) -> Result<String> {
    let tables = [bionic_symbols, &read_to_string(source("ndk-symbols.tsv"))?].join("\n");
    let differences = read_to_string(source("bionic-differences.tsv"))?;
    let levels = api_levels(&tables, &differences, abi, &library.libraries);
    let mut imported = Vec::new();
    // Weak imports are left out, since the code tests for them before it uses them.
    for symbol in library.dynsyms.iter().filter(|it| it.is_import() && it.st_bind() == STB_GLOBAL) {
        let name = &library.dynstrtab[symbol.st_name];
        let level = levels.get(name);
        let level = *level.with_context(|| format!("{name} is in no library that is loaded"))?;
        ensure!(level <= MIN_API, "{name} needs API {level}");
        imported.push(level);
    }
    let highest = imported.iter().max().context("no import was found")?;
    Ok(format!("{} symbols, the newest from API {highest}", imported.len()))
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().map(|line| line.split_whitespace().collect())
}

/// The API level that added each symbol of the `needed` libraries. The `tables` are arm64's.
fn api_levels<'a>(
    tables: &'a str,
    differences: &'a str,
    abi: Abi,
    needed: &[&str],
) -> BTreeMap<&'a str, u32> {
    let is_needed = |library: &str| needed.contains(&&*format!("{library}.so"));
    let mut levels: BTreeMap<&str, u32> = BTreeMap::new();
    for row in rows(tables) {
        if let [library, symbol, .., level] = row[..]
            && is_needed(library)
            && let Ok(level) = level.parse::<u32>()
        {
            levels.entry(symbol).and_modify(|known| *known = level.min(*known)).or_insert(level);
        }
    }
    for row in rows(differences) {
        if let [name, library, level, ref symbols @ ..] = row[..]
            && name == abi.name
            && is_needed(library)
        {
            for &symbol in symbols {
                match level.parse() {
                    Ok(level) => levels.insert(symbol, level),
                    Err(_) => levels.remove(symbol),
                };
            }
        }
    }
    levels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::android::abi::{ARM64, ARMV7};

    #[test]
    fn each_architecture_has_its_own_levels() {
        let tables = "libc prlimit LIBC 21\nlibc ns_get16 LIBC 22\nlibm sin LIBC 21";
        let differences = read_to_string(source("bionic-differences.tsv")).unwrap();
        let levels = |abi| {
            let levels = api_levels(tables, &differences, abi, &["libc.so"]);
            ["prlimit", "ns_get16", "__aeabi_memcpy", "sin"].map(|name| levels.get(name).copied())
        };
        assert_eq!(levels(ARM64), [Some(21), Some(22), None, None]);
        assert_eq!(levels(ARMV7), [Some(24), None, Some(21), None]);
    }
}
