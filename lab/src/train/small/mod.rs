//! Fitting a network to its own games, round after round, starting from random weights.

pub mod ending;
mod model;
mod self_play;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use fastrand::Rng;
use merels::engine::lab::Network;
use merels::rules::{Rules, Variant};
use model::Model;

use crate::arguments::Arguments;
use crate::files;

const POSITIONS_PER_ROUND: usize = 20_000;
const BATCHES_PER_ROUND: usize = 1000;
/// The pairs of games in which a network is compared with another.
const PAIRS: usize = 500;

pub fn run(arguments: &[String]) -> Result<()> {
    let options = ["--rounds", "--nodes", "--rate", "--seed", "--from", "--to", "--against"];
    let arguments = Arguments::parse(arguments, &["VARIANT"], &options)?;
    let variant: Variant = arguments.words[0].parse()?;
    let rounds: usize = arguments.get("--rounds")?.unwrap_or(200);
    let nodes = arguments.get("--nodes")?.unwrap_or(500);
    let rate: f32 = arguments.get("--rate")?.unwrap_or(0.002);
    let shipped = files::in_checkout(&format!("assets/engine/{variant}.net"));
    let target: PathBuf = arguments.get("--to")?.unwrap_or(shipped);
    let mut random = Rng::with_seed(arguments.get("--seed")?.unwrap_or(1));
    let mut model = match arguments.get::<PathBuf>("--from")? {
        Some(path) => {
            let bytes = files::read(&path)?;
            Model::from_bytes(&bytes).with_context(|| format!("{path:?} is not a network"))?
        }
        None => Model::random(&mut random),
    };

    let rules = Rules::new(variant);
    let (mut samples, start) = (Vec::new(), Instant::now());
    for round in 1..=rounds {
        let network = Network::from_bytes(&model.to_bytes()).context("the layouts differ")?;
        let fresh = self_play::samples(rules, network, nodes, POSITIONS_PER_ROUND, &mut random);
        let error = model.typical_error(&fresh);
        samples.extend(fresh);
        // Older games were played by a worse judge.
        let recent = &samples[samples.len() * 2 / 5..];
        let rate = rate * (1.02 - round as f32 / rounds as f32);
        model.fit(recent, BATCHES_PER_ROUND.min(recent.len() / 100), rate, &mut random);
        files::write(&target, model.to_bytes())?;
        let seconds = start.elapsed().as_secs();
        println!("round {round}/{rounds}, {seconds} s: error on unseen positions {error:.4}");
    }
    if let Some(path) = arguments.get::<PathBuf>("--against")? {
        let networks = [model.to_bytes(), files::read(&path)?].map(|it| Network::from_bytes(&it));
        let [Some(new), Some(old)] = networks else { bail!("{path:?} is not a network") };
        let score = self_play::score(rules, [new, old], nodes, PAIRS, &mut random);
        println!("it scores {:.1}% in {} games against {path:?}", 100.0 * score, 2 * PAIRS);
    }
    Ok(())
}
