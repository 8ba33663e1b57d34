//! Checks that Android will accept a package, without running it.

mod archive;
mod bindings;
mod manifest;
mod native;

use std::path::Path;

use anyhow::{Result, ensure};

use super::abi;
use super::apk::Apk;
use super::app::{apk_path, apk_path_for};
use super::tools::Tools;
use crate::task::optional_argument;

pub fn run(arguments: &[String]) -> Result<()> {
    if let Some(path) = optional_argument(arguments)? {
        return check(Path::new(path));
    }
    check(&apk_path())?;
    Apk::open(&apk_path())?.abis().into_iter().try_for_each(|abi| check(&apk_path_for(abi)))
}

fn check(path: &Path) -> Result<()> {
    let (apk, name) = (&Apk::open(path)?, path.display());
    ensure!(!apk.abis().is_empty(), "{name} has no library for {}", abi::names(&abi::ALL));
    let tools = &Tools::find()?;
    println!("{name}");
    let mut passed = report("size", archive::size(apk));
    passed &= report("signature", archive::signature(apk, tools));
    passed &= report("alignment", archive::alignment(apk, tools));
    passed &= report("licences", archive::licences(apk));
    passed &= report("manifest", manifest::declarations(apk, tools));
    passed &= report("launcher", manifest::launcher(apk, tools));
    let methods = &bindings::methods(apk, tools)?;
    passed &= report("classes", bindings::classes(methods, &manifest::launched_class(apk, tools)?));
    for abi in apk.abis() {
        let bytes = apk.read(&abi.library_entry())?;
        let library = &goblin::elf::Elf::parse(&bytes)?;
        let mut results = vec![
            ("segments", native::segments(library)),
            ("libraries", native::libraries(library)),
            ("Java to Rust", bindings::native_methods(methods, library)),
            ("Rust to Java", bindings::called_methods(methods, &bytes)),
        ];
        match native::bionic_symbols()? {
            Some(symbols) => results.push(("imports", native::imports(library, abi, &symbols))),
            None => println!("skip {} imports: the list of bionic's symbols is missing", abi.name),
        }
        for (check, result) in results {
            passed &= report(&format!("{} {check}", abi.name), result);
        }
    }
    ensure!(passed, "{name} is not fit to install");
    Ok(())
}

/// Prints what a check found, and returns whether it passed.
fn report(check: &str, result: Result<String>) -> bool {
    match &result {
        Ok(found) => println!("ok   {check}: {found}"),
        Err(error) => println!("FAIL {check}: {error:#}"),
    }
    result.is_ok()
}
