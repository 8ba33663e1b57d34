//! The parts of the package that come from the rest of the project and from its dependencies.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::Version;
use fs_err::read_to_string;

use super::abi::{self, ARM64, Abi};
use super::app::{MIN_API, PACKAGE_ID, TARGET_API, scratch, source};
use super::app_links::Site;
use crate::files::{emptied, write};
use crate::task::no_arguments;
use crate::{catalogues, crates, licences};

/// Every architecture is built from the same crates.
const TARGET: &str = ARM64.target;

/// Where in the manifest the filter for the site's links goes.
const SITE_MARK: &str = "<!-- The filter for MERELS_WEB_URL. -->";

/// The folder of miniquad's source, in the version that the game is built from.
pub fn miniquad_folder() -> Result<PathBuf> {
    crates::folder_of(&crates::linked(TARGET)?, "miniquad")
}

/// The number by which Android and the stores order a package that holds `abis`.
pub fn version_code(version: &Version, abis: &[Abi]) -> Result<u32> {
    let Version { major, minor, patch, .. } = *version;
    // Google Play takes no code above 2,100,000,000.
    let fits = major < 210 && minor < 1000 && patch < 1000;
    ensure!(fits, "the version {version} does not fit an Android version code");
    let digit = if let [only] = abis { only.version_digit } else { 0 };
    Ok(((major * 1000 + minor) * 1000 + patch) as u32 * 10 + digit)
}

pub fn run(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    println!("Wrote {}", generate()?.display());
    Ok(())
}

/// Returns a folder with the manifest, `java`, `res`, `assets` and, for Gradle, `app.properties`.
pub fn generate() -> Result<PathBuf> {
    let folder = emptied(scratch("inputs"))?;
    write(&folder.join("AndroidManifest.xml"), manifest(Site::find()?)?)?;
    let natives = read_to_string(miniquad_folder()?.join("java/QuadNative.java"))?;
    write(&folder.join("java/quad_native/QuadNative.java"), natives)?;
    write_labels(&folder.join("res"))?;
    write(&folder.join("assets/licences.txt"), licences::notice(&crates::linked(TARGET)?)?)?;
    let name = crates::version()?;
    let code = version_code(&name, &abi::ALL)?;
    let abis = abi::ALL.map(|abi| format!("{}:{}", abi.name, abi.target)).join(",");
    let properties = format!(
        "id={PACKAGE_ID}\nminApi={MIN_API}\ntargetApi={TARGET_API}\n\
         versionName={name}\nversionCode={code}\nabis={abis}\n"
    );
    write(&folder.join("app.properties"), properties)?;
    Ok(folder)
}

fn manifest(site: Option<Site>) -> Result<String> {
    let filter = site.map(|site| site.intent_filter()).unwrap_or_default();
    let written = read_to_string(source("AndroidManifest.xml"))?;
    let (before, after) = written.split_once(SITE_MARK).context("the manifest lacks its mark")?;
    Ok(format!("{before}{filter}{after}"))
}

/// Writes the launcher's label in every language.
fn write_labels(resources: &Path) -> Result<()> {
    let all = catalogues::read()?;
    for catalogue in &all.0 {
        let (code, name) = (catalogue.code.as_str(), all.text(catalogue, "app-name")?);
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
        let code = |version: &str| version_code(&version.parse().unwrap(), &abi::ALL);
        let codes = ["0.1.0", "0.1.999", "0.2.0-beta.1", "209.999.999"].map(|v| code(v).unwrap());
        assert_eq!(codes, [10_000, 19_990, 20_000, 2_099_999_990]);
        assert!(code("0.1.1000").is_err() && code("210.0.0").is_err());
    }

    #[test]
    fn each_architecture_has_a_code_of_its_own_below_the_next_version() {
        let codes = abi::ALL.map(|abi| version_code(&Version::new(1, 2, 3), &[abi]).unwrap());
        assert_eq!(codes, [10_020_031, 10_020_032, 10_020_033]);
        assert_eq!(version_code(&Version::new(1, 2, 4), &abi::ALL).unwrap(), 10_020_040);
    }
}
