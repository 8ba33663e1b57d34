//! The browser build's size and load time.

use std::net::TcpListener;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::server::{self, gzip};
use super::site::Site;
use crate::shell;

const MAX_FIRST_BYTES: usize = 600_000;

pub fn run(site: Site) -> Result<()> {
    let first_bytes = print_sizes(&site)?;
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = format!("http://{}/", listener.local_addr()?);
    std::thread::spawn(move || server::serve(&listener, &site));

    let web = shell::root().join("web");
    if !web.join("node_modules").exists() {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        shell::run(Command::new(npm).arg("ci").current_dir(&web))
            .context("timing the load needs Node.js 20 and npm: `apt-get install nodejs npm`")?;
    }
    shell::run(Command::new("node").args(["bench/load.js", &address]).current_dir(&web))?;
    ensure!(first_bytes <= MAX_FIRST_BYTES, "the first download is over {MAX_FIRST_BYTES} bytes");
    Ok(())
}

/// Returns the gzipped size of all that is not under `late/`.
fn print_sizes(site: &Site) -> Result<usize> {
    let (mut first, mut late) = (0, 0);
    println!("{:>9} {:>9}", "bytes", "gzipped");
    for (path, content) in &site.files {
        let gzipped = gzip(content)?.len();
        *(if path.starts_with("late/") { &mut late } else { &mut first }) += gzipped;
        println!("{:>9} {gzipped:>9}  {path}", content.len());
    }
    println!("\nBefore the first move: {first} bytes gzipped, of {MAX_FIRST_BYTES} allowed");
    println!("Later: {late} bytes gzipped\n");
    Ok(first)
}
