//! The key that signs the package.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt};

use anyhow::{Context, Result, ensure};

use super::app::cache_folder;
use super::tools::Tools;
use crate::shell;

const KEYSTORE: &str = "MERELS_KEYSTORE";
const KEYSTORE_PASSWORD: &str = "MERELS_KEYSTORE_PASSWORD";
const KEY_ALIAS: &str = "MERELS_KEY_ALIAS";
const KEY_PASSWORD: &str = "MERELS_KEY_PASSWORD";

/// The customary password of Android's debug keys, which guard nothing.
const DEBUG_PASSWORD: &str = "android";

pub enum Key {
    Release(PathBuf),
    Debug(PathBuf),
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

impl Key {
    /// The release key if the environment names one, and otherwise this user's debug key.
    pub fn find() -> Result<Key> {
        let Some(keystore) = variable(KEYSTORE).map(PathBuf::from) else {
            // Someone who sets only the password wants a release, and must not get a debug package.
            ensure!(
                variable(KEYSTORE_PASSWORD).is_none(),
                "{KEYSTORE_PASSWORD} is set, but {KEYSTORE} is not"
            );
            return debug_keystore().map(Key::Debug);
        };
        ensure!(keystore.is_file(), "{KEYSTORE} names {}, which is not a file", keystore.display());
        ensure!(
            variable(KEYSTORE_PASSWORD).is_some(),
            "{KEYSTORE} is set, but {KEYSTORE_PASSWORD} is not"
        );
        Ok(Key::Release(keystore))
    }

    pub fn sign(&self, tools: &Tools, unsigned: &Path, signed: &Path) -> Result<()> {
        let mut sign = tools.command("apksigner");
        sign.args(["sign", "--v1-signing-enabled", "false", "--v4-signing-enabled", "false"]);
        let (Key::Debug(keystore) | Key::Release(keystore)) = self;
        sign.arg("--ks").arg(keystore);
        match self {
            Key::Debug(_) => {
                sign.args(["--ks-pass", &format!("pass:{DEBUG_PASSWORD}")]);
            }
            Key::Release(_) => {
                // Passwords stay off the command line, which other users can read.
                sign.args(["--ks-pass", &format!("env:{KEYSTORE_PASSWORD}")]);
                if let Some(alias) = variable(KEY_ALIAS) {
                    sign.args(["--ks-key-alias", &alias]);
                }
                if variable(KEY_PASSWORD).is_some() {
                    sign.args(["--key-pass", &format!("env:{KEY_PASSWORD}")]);
                }
            }
        }
        shell::run(sign.arg("--out").args([signed, unsigned]))
            .with_context(|| format!("cannot sign with {self}"))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Key::Release(path) => write!(formatter, "the release key in {}", path.display()),
            Key::Debug(path) => write!(formatter, "the debug key in {}", path.display()),
        }
    }
}

/// One key serves all checkouts, since Android updates an app only from the same key.
fn debug_keystore() -> Result<PathBuf> {
    let folder = cache_folder()?;
    let keystore = folder.join("debug.p12");
    if !keystore.exists() {
        fs_err::create_dir_all(folder)?;
        let mut keytool = Command::new("keytool");
        keytool.args(["-genkeypair", "-keyalg", "RSA", "-keysize", "2048", "-validity", "10000"]);
        keytool.args(["-alias", "debug", "-dname", "CN=Android Debug", "-storetype", "PKCS12"]);
        shell::run(keytool.args(["-storepass", DEBUG_PASSWORD, "-keystore"]).arg(&keystore))?;
    }
    Ok(keystore)
}
