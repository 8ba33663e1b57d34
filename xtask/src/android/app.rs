//! What the Android package is, and where its files lie.

use std::path::PathBuf;

use anyhow::Result;

use super::abi::Abi;
use crate::{shell, toolchain};

pub const PACKAGE_ID: &str = "org.merels.app";
pub const MIN_API: u32 = 26;
pub const TARGET_API: u32 = 36;
/// The largest memory page that an Android device may have.
pub const PAGE_BYTES: u64 = 16 << 10;

/// A path in the checkout's `android` folder.
pub fn source(path: &str) -> PathBuf {
    shell::root().join("android").join(path)
}

/// A path among the intermediate files.
pub fn scratch(path: &str) -> PathBuf {
    shell::root().join("target/android-build").join(path)
}

/// The folder of tools and keys that outlive a checkout.
pub fn cache_folder() -> Result<PathBuf> {
    Ok(toolchain::cache_folder()?.join("android"))
}

/// The package that holds every architecture that was built.
pub fn apk_path() -> PathBuf {
    shell::root().join("dist/merels.apk")
}

/// The package that holds only this architecture.
pub fn apk_path_for(abi: Abi) -> PathBuf {
    shell::root().join(format!("dist/merels-{}.apk", abi.name))
}
