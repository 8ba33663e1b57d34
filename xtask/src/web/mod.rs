//! The browser build.

mod npm;
mod preview;
mod server;
mod site;
mod size;
mod wasm;
mod words;

use std::net::{SocketAddr, TcpListener};

use anyhow::{Context, Result};

use crate::friend::relay::Relay;
use crate::shell;
use crate::task::{Task, no_arguments, optional_argument};

const DEFAULT_ADDRESS: &str = "127.0.0.1:8080";

pub const TASKS: &[Task] = &[
    Task { name: "web", help: "Build the browser game into dist/web", run: build },
    Task {
        name: "serve",
        help: "[PORT | IP:PORT]  Build the browser game and serve it with a relay, by default on port 8080",
        run: serve,
    },
    Task { name: "check-web", help: "Run clippy on the browser's Rust", run: check },
    Task {
        name: "check-web-size",
        help: "Fail if the first download from the built dist/web is too large",
        run: check_size,
    },
    Task {
        name: "bench-web",
        help: "Measure the browser game's size, and its load time and storage in Chromium",
        run: benchmark,
    },
];

fn build(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    site::build()?.save()?;
    println!("Built {}", site::folder().display());
    Ok(())
}

fn check(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    [wasm::APP, wasm::ENGINE, wasm::NET, wasm::PICTURES].iter().try_for_each(wasm::Module::lint)
}

fn check_size(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    size::check(&site::folder())
}

fn benchmark(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    let site = site::build()?;
    site.save()?;
    let sizes = size::check(&site::folder());
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = format!("http://{}/", listener.local_addr()?);
    std::thread::spawn(move || server::serve(listener, &site));
    shell::run(npm::script("bench").arg(&address))?;
    shell::run(npm::script("bench-pictures").arg(&address))?;
    shell::run(npm::script("bench-storage").arg(&address)).and(sizes)
}

fn serve(arguments: &[String]) -> Result<()> {
    let address = listening_address(arguments)?;
    let listener = TcpListener::bind(address).with_context(|| {
        format!("cannot listen on {address}; choose another port with `cargo xtask serve PORT`")
    })?;
    let mut site = site::build()?;
    site.save()?;
    // The relay gets the same port each time, since the saved games name it.
    let own = listener.local_addr()?;
    let relay = Relay::start(SocketAddr::new(own.ip(), own.port().wrapping_add(1)), false)?;
    site.name_relays(&format!("ws://{{host}}:{}", relay.address.port()));
    println!("Open http://{own}/ (Ctrl+C stops the server and its relay)");
    server::serve(listener, &site)
}

fn listening_address(arguments: &[String]) -> Result<SocketAddr> {
    let text = optional_argument(arguments)?.unwrap_or(DEFAULT_ADDRESS);
    let local = text.parse().map(|port| SocketAddr::from(([127, 0, 0, 1], port)));
    local.or(text.parse()).ok().with_context(|| format!("\"{text}\" is neither PORT nor IP:PORT"))
}
