//! Builds and runs the relay in `xtask/relay`.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::shell;

/// Returns the program.
pub fn build(is_optimised: bool) -> Result<PathBuf> {
    let target = shell::root().join("target/relay");
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--locked", "--example", "relay", "--target-dir"]).arg(&target);
    cargo.args(is_optimised.then_some("--release"));
    shell::run(cargo.current_dir(shell::root().join("xtask/relay")))?;
    Ok(target.join(if is_optimised { "release" } else { "debug" }).join("examples/relay"))
}

/// A running relay, which stops when this is dropped or the task ends.
pub struct Relay {
    pub address: SocketAddr,
    process: Child,
}

impl Relay {
    /// With port 0, any free port is taken.
    pub fn start(address: SocketAddr, is_optimised: bool) -> Result<Relay> {
        let free = TcpListener::bind(address).and_then(|listener| listener.local_addr());
        let address = free.with_context(|| format!("the relay cannot listen on {address}"))?;
        let mut command = Command::new(build(is_optimised)?);
        let mut process = command.arg(address.to_string()).stdin(Stdio::piped()).spawn()?;
        let mut own = address;
        if own.ip().is_unspecified() {
            own.set_ip([127, 0, 0, 1].into());
        }
        for _ in 0..100 {
            if TcpStream::connect(own).is_ok() {
                break;
            }
            std::thread::sleep(Duration::from_millis(50));
        }
        ensure!(process.try_wait()?.is_none(), "the relay has ended");
        Ok(Relay { address, process })
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
