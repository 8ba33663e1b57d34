//! The processor architectures that the game is built for.

use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abi {
    /// As Android names it.
    pub name: &'static str,
    /// As Rust names it.
    pub target: &'static str,
    /// As the NDK's compilers are named.
    pub ndk_target: &'static str,
    /// The last digit of its own APK's version code. A store offers the highest code that a device
    /// can run, so an architecture whose devices also run the others gets a higher digit.
    pub version_digit: u32,
}

pub const ARMV7: Abi = Abi {
    name: "armeabi-v7a",
    target: "armv7-linux-androideabi",
    ndk_target: "armv7a-linux-androideabi",
    version_digit: 1,
};

pub const ARM64: Abi = Abi {
    name: "arm64-v8a",
    target: "aarch64-linux-android",
    ndk_target: "aarch64-linux-android",
    version_digit: 2,
};

pub const X86_64: Abi = Abi {
    name: "x86_64",
    target: "x86_64-linux-android",
    ndk_target: "x86_64-linux-android",
    version_digit: 3,
};

pub const ALL: [Abi; 3] = [ARMV7, ARM64, X86_64];

impl Abi {
    /// Where its library lies in a package.
    pub fn library_entry(self) -> String {
        format!("lib/{}/libmerels.so", self.name)
    }
}

pub fn names(abis: &[Abi]) -> String {
    abis.iter().map(|abi| abi.name).collect::<Vec<_>>().join(", ")
}

/// The architectures with these names, or all of them if none is named.
pub fn named(wanted: &[String]) -> Result<Vec<Abi>> {
    for name in wanted {
        let known = ALL.iter().find(|abi| abi.name == name);
        known
            .with_context(|| format!("there is no ABI \"{name}\": choose from {}", names(&ALL)))?;
    }
    let is_wanted = |abi: &Abi| wanted.is_empty() || wanted.iter().any(|name| name == abi.name);
    Ok(ALL.into_iter().filter(is_wanted).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abis_are_chosen_by_name() {
        assert_eq!(named(&[]).unwrap(), ALL);
        let twice = ["x86_64", "arm64-v8a", "x86_64"].map(String::from);
        assert_eq!(named(&twice).unwrap(), [ARM64, X86_64]);
        let refusal = named(&["x86".into()]).unwrap_err().to_string();
        assert!(refusal.contains("\"x86\"") && refusal.contains("armeabi-v7a"), "{refusal}");
    }
}
