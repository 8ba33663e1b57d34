//! The broker for trials, and the benchmark of games with a friend.

pub mod broker;

use std::process::Command;

use anyhow::{Context, Result};
use broker::Broker;

use crate::task::{Task, optional_argument};
use crate::{lab, shell};

pub const TASKS: &[Task] = &[Task {
    name: "bench-friend",
    help: "[GAMES] Measure a turn's way between two browsers, and many games on one broker",
    run: benchmark,
}];

fn benchmark(arguments: &[String]) -> Result<()> {
    let text = optional_argument(arguments)?.unwrap_or("1000");
    let games: usize = text.parse().with_context(|| format!("\"{text}\" is no number of games"))?;
    let broker = Broker::start(([127, 0, 0, 1], 0).into())?;
    let mut node = Command::new("node");
    node.arg("bench/friend.js").arg(format!("ws://{}/mqtt", broker.address));
    shell::run(node.current_dir(shell::root().join("web")))
        .context("this needs `cargo xtask web` and Chromium")?;
    lab::run(["broker-load".into(), broker.address.to_string(), games.to_string()])
}
