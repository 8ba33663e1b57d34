//! The parts of the package that come from the rest of the project and from its dependencies.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::{
    MIN_API, PACKAGE_ID, TARGET, TARGET_API, children, emptied, files_below, no_arguments,
    read_text, scratch, write,
};
use crate::shell;

/// What cargo knows of the game and of the crates that it is built from.
pub struct Crates(Vec<Value>);

impl Crates {
    pub fn read() -> Result<Crates> {
        let cargo = |arguments: &[&str]| {
            shell::output(Command::new("cargo").args(arguments).current_dir(shell::root()))
        };
        let tree = ["tree", "--package=merels", "--edges=normal,no-proc-macro", "--prefix=none"];
        let linked = cargo(&[&tree[..], &["--locked", "--target", TARGET]].concat())?;
        let all =
            cargo(&["metadata", "--locked", "--format-version=1", "--filter-platform", TARGET])?;
        let all: Value = serde_json::from_str(&all)?;
        let is_linked = |package: &&Value| {
            let wanted = [text(package, "name"), &format!("v{}", text(package, "version"))];
            linked.lines().any(|line| line.split(' ').take(2).eq(wanted))
        };
        let packages = all["packages"].as_array().context("cargo lists no packages")?;
        Ok(Crates(packages.iter().filter(is_linked).cloned().collect()))
    }

    fn named(&self, name: &str) -> Result<&Value> {
        let package = self.0.iter().find(|package| package["name"] == name);
        package.with_context(|| format!("the game is not built from the crate {name}"))
    }

    pub fn miniquad_folder(&self) -> Result<PathBuf> {
        self.named("miniquad").map(folder_of)
    }

    /// The game's version, and the number by which Android orders it.
    pub fn version(&self) -> Result<(&str, u32)> {
        let name = text(self.named("merels")?, "version");
        Ok((name, version_code(name)?))
    }
}

fn text<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or_default()
}

fn folder_of(package: &Value) -> PathBuf {
    Path::new(text(package, "manifest_path")).with_file_name("")
}

fn version_code(version: &str) -> Result<u32> {
    let numbers: Vec<u32> = version.split(['.', '-', '+']).take(3).flat_map(str::parse).collect();
    match numbers[..] {
        [major @ ..2100, minor @ ..1000, patch @ ..1000] => {
            Ok((major * 1000 + minor) * 1000 + patch)
        }
        _ => bail!("the version {version} does not fit an Android version code"),
    }
}

pub fn run(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    println!("Wrote {}", generate(&Crates::read()?)?.display());
    Ok(())
}

/// Returns a folder with `java`, `res`, `assets` and, for Gradle, `app.properties`.
pub fn generate(crates: &Crates) -> Result<PathBuf> {
    let folder = emptied(scratch("inputs"))?;
    let natives = read_text(&crates.miniquad_folder()?.join("java/QuadNative.java"))?;
    write(&folder.join("java/quad_native/QuadNative.java"), natives)?;
    write_labels(&folder.join("res"))?;
    write(&folder.join("assets/licences.txt"), licences(crates)?)?;
    let (name, code) = crates.version()?;
    let properties = format!(
        "id={PACKAGE_ID}\nminApi={MIN_API}\ntargetApi={TARGET_API}\n\
         versionName={name}\nversionCode={code}\n"
    );
    write(&folder.join("app.properties"), properties)?;
    Ok(folder)
}

/// Writes the launcher's label in every language.
fn write_labels(resources: &Path) -> Result<()> {
    for catalogue in files_below(&shell::root().join("assets/locales"), "po")? {
        let code = catalogue.file_stem().unwrap_or_default().to_string_lossy();
        let name = app_name(&catalogue)
            .with_context(|| format!("cannot read app-name from {}", catalogue.display()))?;
        let folder = match &*code {
            "en" => "values".to_owned(),
            _ => format!("values-b+{}", code.replace(['-', '_'], "+")),
        };
        let name = name.replace('&', "&amp;").replace('<', "&lt;").replace('"', "\\\"");
        // Within quotes, aapt takes apostrophes as they are.
        let xml = format!("<resources><string name=\"app_name\">\"{name}\"</string></resources>\n");
        write(&resources.join(folder).join("label.xml"), xml)?;
    }
    Ok(())
}

/// The translation of `app-name`, or its source text if it has none.
fn app_name(catalogue: &Path) -> Result<String> {
    let messages = polib::po_file::parse(catalogue)?;
    let entry = messages.messages().find(|entry| entry.msgctxt() == Some("app-name"));
    let entry = entry.context("there is no such entry")?;
    Ok(entry.msgstr().ok().filter(|name| !name.is_empty()).unwrap_or(entry.msgid()).to_owned())
}

/// The licences of the game, its fonts and its crates, each distinct text once.
fn licences(crates: &Crates) -> Result<String> {
    let mut summary = String::from("Merels is built from these works.\n\n");
    let mut covered: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut folders = vec![("the fonts", shell::root().join("assets/fonts"))];
    for package in &crates.0 {
        let [name, version, licence, home] =
            ["name", "version", "license", "repository"].map(|key| text(package, key));
        summary += format!("{name} {version} ({licence}) {home}").trim_end();
        summary.push('\n');
        folders.push((name, folder_of(package)));
    }
    for (work, folder) in folders {
        for file in children(&folder)?.iter().filter(|path| is_licence(path)) {
            covered.entry(read_text(file)?).or_default().push(work.to_owned());
        }
    }
    for (licence, mut works) in covered {
        works.dedup();
        summary += &format!("\n\n======== {} ========\n\n{licence}", works.join(", "));
    }
    Ok(summary)
}

fn is_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    path.is_file() && ["LICEN", "COPYING", "NOTICE", "OFL"].iter().any(|word| name.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_codes_rise_with_versions() {
        let codes = ["0.1.0", "0.1.999", "0.2.0-beta.1", "1.0.0"].map(|v| version_code(v).unwrap());
        assert_eq!(codes, [1000, 1999, 2000, 1_000_000]);
        assert!(version_code("0.1.1000").is_err());
    }
}
