//! The broker for trials, and the benchmark of games with a friend.

pub mod broker;

use std::process::Command;

use anyhow::{Context, Result, bail};
use broker::Broker;

use crate::{Task, lab, shell};

pub const TASKS: &[Task] = &[Task {
    name: "bench-friend",
    help: "[GAMES] Measure a turn's way between two browsers, and many games on one broker",
    run: benchmark,
}];

fn benchmark(arguments: &[String]) -> Result<()> {
    let games: usize = match arguments {
        [] => 1000,
        [text] => text.parse().with_context(|| format!("\"{text}\" is no number of games"))?,
        _ => bail!("bench-friend takes one number, but got {}", arguments.join(" ")),
    };
    let broker = Broker::start(([127, 0, 0, 1], 0).into())?;
    let mut node = Command::new("node");
    node.arg("bench/friend.js").arg(format!("ws://{}/mqtt", broker.address));
    shell::run(node.current_dir(shell::root().join("web")))
        .context("this needs `cargo xtask web`, Chromium, and `npm ci` in web")?;
    lab::run(["broker-load".into(), broker.address.to_string(), games.to_string()])
}
