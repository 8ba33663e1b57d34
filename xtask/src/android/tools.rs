//! Choosing between Google's SDK and Debian's tools.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::abi::Abi;
use super::app::{MIN_API, TARGET_API};
use super::debian::{self, PinnedPackage};
use crate::files::children;

/// Debian 12 has no dex compiler, no class library and no recent resources.
const PLATFORM: [PinnedPackage; 3] = [
    PinnedPackage {
        path: "a/android-platform-dalvik/dalvik-exchange_10.0.0+r36-1_all.deb",
        sha1: "9427cf26220ed17b5ce61f0f5c00d36cf7c2f05f",
        sha256: "8fc128db7c27253d963eb9b33de79b197162a4749d2ba69019b2fd0664cbd7fe",
    },
    PinnedPackage {
        path: "a/android-framework-23/libandroid-23-java_6.0.1+r72-6_all.deb",
        sha1: "801647f7240a56ff579dc5a8748817d23dc04e2b",
        sha256: "8af1b6df556971dda0a6da3536ea526a838e0c363afcdd454213d8bce94793e3",
    },
    PinnedPackage {
        path: "a/android-platform-frameworks-base/android-framework-res_14~beta1-3_all.deb",
        sha1: "7751b984e22d2acc5c26eccd532133287cc9de12",
        sha256: "2813eeaa722b1fc67d66701ddb6111d4b74f84df20974c220da04b0ef5f4c1c8",
    },
];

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
        let download = |into: &Path| PLATFORM.iter().map(|it| it.download(into)).collect();
        Ok(Tools::Debian { share: debian::unpacked("platform-2", download)?.join("usr/share") })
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
