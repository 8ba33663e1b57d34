//! Choosing between Google's SDK and Debian's tools.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::abi::Abi;
use super::app::{MIN_API, TARGET_API};
use super::debian::{self, Bundle};
use crate::files::children;

/// Debian 12 has no dex compiler, no class library and no recent resources.
const PLATFORM: Bundle = Bundle {
    name: "platform-1",
    architecture: "amd64",
    releases: &["bullseye", "trixie"],
    packages: &[
        "dalvik-exchange/bullseye",
        "libandroid-23-java/bullseye",
        "android-framework-res/trixie",
    ],
    with_dependencies: false,
};

pub enum Tools {
    Google { build_tools: PathBuf, platform: PathBuf },
    Debian { share: PathBuf },
}

impl Tools {
    /// Google's SDK if the environment names one, and otherwise Debian's tools.
    pub fn find() -> Result<Tools> {
        let Some(sdk) = sdk() else { return Tools::debian() };
        let advice = || {
            format!(
                "the Android SDK in {} is incomplete. Run: sdkmanager \
                 \"platforms;android-{TARGET_API}\" \"build-tools;{TARGET_API}.0.0\"",
                sdk.display()
            )
        };
        let platform = sdk.join(format!("platforms/android-{TARGET_API}/android.jar"));
        ensure!(platform.exists(), advice());
        let build_tools = newest_in(&sdk.join("build-tools")).with_context(advice)?;
        Ok(Tools::Google { build_tools, platform })
    }

    pub fn debian() -> Result<Tools> {
        ensure!(
            debian::is_this_system(),
            "this is not Debian, so Google's SDK and NDK are needed: set ANDROID_HOME"
        );
        debian::install(&["aapt", "apksigner", "dexdump", "zipalign"])?;
        if Command::new("javac").arg("-version").output().is_err() {
            debian::install(&["default-jdk-headless"])?;
        }
        Ok(Tools::Debian { share: PLATFORM.unpacked()?.join("usr/share") })
    }

    /// One of the programs that both sets have, such as `aapt2`.
    pub fn command(&self, name: &str) -> Command {
        let Tools::Google { build_tools, .. } = self else { return Command::new(name) };
        let batch_file = build_tools.join(format!("{name}.bat"));
        Command::new(if batch_file.exists() { batch_file } else { build_tools.join(name) })
    }

    /// The framework's classes, to compile against.
    pub fn classes(&self) -> PathBuf {
        match self {
            Tools::Google { platform, .. } => platform.clone(),
            Tools::Debian { share } => share.join("java/com.android.android-23.jar"),
        }
    }

    /// The framework's resources, to link against.
    pub fn resources(&self) -> PathBuf {
        match self {
            Tools::Google { platform, .. } => platform.clone(),
            Tools::Debian { share } => share.join("android-framework-res/framework-res.apk"),
        }
    }
}

fn folder_from(variables: &[&str]) -> Option<PathBuf> {
    variables.iter().filter_map(env::var_os).find(|path| !path.is_empty()).map(PathBuf::from)
}

fn sdk() -> Option<PathBuf> {
    folder_from(&["ANDROID_HOME", "ANDROID_SDK_ROOT"])
}

/// The NDK's linker driver for `abi`, or `None` if there is no NDK.
pub fn ndk_linker(abi: Abi) -> Result<Option<PathBuf>> {
    let named = folder_from(&["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"]);
    let Some(ndk) = named.or_else(|| newest_in(&sdk()?.join("ndk"))) else { return Ok(None) };
    let suffix = if cfg!(windows) { ".cmd" } else { "" };
    let driver = format!("bin/{}{MIN_API}-clang{suffix}", abi.ndk_target);
    let hosts = children(&ndk.join("toolchains/llvm/prebuilt")).unwrap_or_default();
    let linker = hosts.iter().map(|host| host.join(&driver)).find(|path| path.exists());
    linker.map(Some).with_context(|| format!("the NDK in {} has no {driver}", ndk.display()))
}

/// The SDK's `adb`, or else the one on PATH, or else Debian's.
pub fn adb() -> Result<PathBuf> {
    let name = format!("adb{}", env::consts::EXE_SUFFIX);
    let in_sdk = sdk().map(|sdk| sdk.join("platform-tools").join(&name));
    if let Some(adb) = in_sdk.filter(|adb| adb.exists()) {
        return Ok(adb);
    }
    if Command::new(&name).arg("version").output().is_err() {
        ensure!(debian::is_this_system(), "adb is missing. Run: sdkmanager platform-tools");
        debian::install(&["adb"])?;
    }
    Ok(name.into())
}

/// The subfolder whose name is the highest version.
fn newest_in(folder: &Path) -> Option<PathBuf> {
    let version = |path: &PathBuf| -> Vec<u32> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.split('.').map_while(|number| number.parse().ok()).collect()
    };
    children(folder).ok()?.into_iter().filter(|path| path.is_dir()).max_by_key(version)
}
