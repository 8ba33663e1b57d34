//! The parts of the package that come from the rest of the project and from its dependencies.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail};

use super::{
    MIN_API, PACKAGE_ID, TARGET, TARGET_API, emptied, no_arguments, read_text, scratch, write,
};
use crate::toolchain::cargo_for;
use crate::web::licences;
use crate::{catalogues, shell};

/// The folder of miniquad's source, in the version that the game is built from.
pub fn miniquad_folder() -> Result<PathBuf> {
    let miniquad = licences::crates(TARGET)?.into_iter().find(|each| each.name == "miniquad");
    Ok(miniquad.context("the game is not built from miniquad")?.folder)
}

/// The game's version, and the number by which Android orders it.
pub fn version() -> Result<(String, u32)> {
    let id = shell::output(cargo_for(TARGET)?.args(["pkgid", "merels"]))?;
    let name = id.trim().rsplit(['#', '@']).next().unwrap_or_default();
    Ok((name.to_owned(), version_code(name)?))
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
    println!("Wrote {}", generate()?.display());
    Ok(())
}

/// Returns a folder with `java`, `res`, `assets` and, for Gradle, `app.properties`.
pub fn generate() -> Result<PathBuf> {
    let folder = emptied(scratch("inputs"))?;
    let natives = read_text(&miniquad_folder()?.join("java/QuadNative.java"))?;
    write(&folder.join("java/quad_native/QuadNative.java"), natives)?;
    write_labels(&folder.join("res"))?;
    write(&folder.join("assets/licences.txt"), licences::notice(&licences::crates(TARGET)?)?)?;
    let (name, code) = version()?;
    let properties = format!(
        "id={PACKAGE_ID}\nminApi={MIN_API}\ntargetApi={TARGET_API}\n\
         versionName={name}\nversionCode={code}\n"
    );
    write(&folder.join("app.properties"), properties)?;
    Ok(folder)
}

/// Writes the launcher's label in every language.
fn write_labels(resources: &Path) -> Result<()> {
    let all = catalogues::read()?;
    for catalogue in &all.0 {
        let (code, name) =
            (catalogue.code.as_str(), all.text(catalogue, "app-name").map_err(Error::msg)?);
        let folder = match code {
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
