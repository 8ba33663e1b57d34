//! A browser and a relay on loopback, for the harness to play against.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

use crate::shell;

pub struct BrowserFriend {
    pub invitation: String,
    pub relay: String,
    /// The certificate file of the authority that signed the relay's certificate.
    pub authority: String,
    pub secure_port: String,
    process: Child,
}

impl BrowserFriend {
    pub fn start() -> Result<BrowserFriend> {
        let needs = "the game against a browser needs what `.ci/web` installs and builds";
        let mut node = Command::new("node");
        node.arg(shell::root().join("web/tests/support/friend-of-android.js"));
        let mut process =
            node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().context(needs)?;
        let mut lines = BufReader::new(process.stdout.take().context(needs)?).lines();
        let mut next = || lines.next().and_then(Result::ok).context(needs);
        Ok(BrowserFriend {
            invitation: next()?,
            relay: next()?,
            authority: next()?,
            secure_port: next()?,
            process,
        })
    }
}

impl Drop for BrowserFriend {
    /// `wait` closes the script's input, and the script then ends.
    fn drop(&mut self) {
        self.process.wait().ok();
    }
}
