//! Builds and runs the broker in `xtask/broker`.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::shell;

/// A running broker, which stops when this is dropped or the task ends.
pub struct Broker {
    pub address: SocketAddr,
    process: Child,
}

impl Broker {
    /// With port 0, any free port is taken.
    pub fn start(address: SocketAddr) -> Result<Broker> {
        let free = TcpListener::bind(address).and_then(|listener| listener.local_addr());
        let address = free.with_context(|| format!("the broker cannot listen on {address}"))?;
        let target = shell::root().join("target/broker");
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--locked", "--example", "broker", "--target-dir"]).arg(&target);
        shell::run(cargo.current_dir(shell::root().join("xtask/broker")))?;
        let mut command = Command::new(target.join("debug/examples/broker"));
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
        ensure!(process.try_wait()?.is_none(), "the broker has ended");
        Ok(Broker { address, process })
    }
}

impl Drop for Broker {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
