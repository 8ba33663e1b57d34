//! The relay for trials, and the benchmark of live games.

pub mod relay;

use std::process::Command;

use anyhow::{Context, Result};
use relay::Relay;

use crate::task::{Task, no_arguments, optional_argument};
use crate::{lab, shell};

const SEEKERS: usize = 200;

pub const TASKS: &[Task] = &[
    Task {
        name: "relay",
        help: "Build the relay that `serve` and the browser's tests run",
        run: build,
    },
    Task {
        name: "bench-friend",
        help: "[GAMES] Measure a game between two browsers, and many seekers and games on one relay",
        run: benchmark,
    },
];

fn build(arguments: &[String]) -> Result<()> {
    no_arguments(arguments)?;
    relay::build(false).map(drop)
}

fn benchmark(arguments: &[String]) -> Result<()> {
    let text = optional_argument(arguments)?.unwrap_or("200");
    let games: usize = text.parse().with_context(|| format!("\"{text}\" is no number of games"))?;
    let relay = Relay::start(([127, 0, 0, 1], 0).into(), true)?;
    let mut node = Command::new("node");
    node.arg("bench/friend.js").arg(format!("ws://{}", relay.address));
    shell::run(node.current_dir(shell::root().join("web")))
        .context("this needs `cargo xtask web` and Chromium")?;
    lab::run(["lobby-load".into(), relay.address.to_string(), SEEKERS.to_string()])?;
    lab::run(["relay-load".into(), relay.address.to_string(), games.to_string()])
}
