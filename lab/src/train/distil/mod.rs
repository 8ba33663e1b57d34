//! Fitting the top level's networks to the solution of the standard game.

mod first_layer;
mod fit;
mod games;
mod long_wins;
mod loss;
mod matrix;
mod model;
mod openings;
mod player;
pub mod sample;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use merels::engine::distilled::Distilled;
use merels::engine::distilled::inputs::{PARTS, View};
use merels::engine::distilled::lead::Networks;
use merels::engine::lab::Value;
use merels::rules::{Position, Rules};
use model::Model;
use rayon::prelude::*;
use sample::Sample;

use crate::arguments::Arguments;
use crate::files;
use crate::solve::folder::{Folder, drop_from_cache};
use crate::solve::loaded::LoadedTables;

/// The width of a part's network. The first turns and the flying endings are the simplest.
fn usual_width(part: usize) -> usize {
    if part == 0 || part == PARTS - 1 { 128 } else { 256 }
}

/// The part of the game in which one man is left to place.
const LAST_PLACEMENT: usize = 8;

pub fn network_path(folder: &Path, part: usize) -> PathBuf {
    folder.join(format!("nine-{part}.net"))
}

/// The networks in `folder`, and the shipped ones for the parts that it lacks.
pub fn read_networks(folder: &Path) -> Result<&'static Networks> {
    let mut networks = Networks(Default::default());
    for (part, network) in networks.0.iter_mut().enumerate() {
        let path = network_path(folder, part);
        if path.exists() {
            let read = Distilled::from_bytes(&files::read(&path)?);
            *network = read.with_context(|| format!("{path:?} is not a network"))?.into();
        }
    }
    ensure!(networks.0.iter().any(|it| it.get().is_some()), "{folder:?} has no network");
    // An engine keeps its networks for as long as the task runs.
    Ok(Box::leak(Box::new(networks)))
}

fn numbers(arguments: &Arguments, option: &str) -> Result<Vec<usize>> {
    let parse = |text: &str| text.parse().with_context(|| format!("{option} {text}"));
    arguments.all(option).map(parse).collect()
}

/// The parts of the game that `--part` names, or else all.
pub fn parts(arguments: &Arguments) -> Result<Vec<usize>> {
    let parts = numbers(arguments, "--part")?;
    ensure!(parts.iter().all(|&part| part < PARTS), "--part must be below {PARTS}");
    Ok(if parts.is_empty() { (0..PARTS).collect() } else { parts })
}

/// Draws one round of samples into the folder of the tables.
pub fn draw_samples(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(
        arguments,
        &["FOLDER"],
        &[
            "--round",
            "--games",
            "--networks",
            "--long-wins",
            "--openings",
            "--last-part",
            "--slides-after",
        ],
    )?;
    let path = Path::new(&arguments.words[0]);
    let round = arguments.get("--round")?.unwrap_or(1);
    let networks = arguments.get::<PathBuf>("--networks")?.as_deref().map(read_networks);
    let networks = networks.transpose()?.unwrap_or(Networks::shipped());
    let games = arguments.get("--games")?.unwrap_or(4_000_000);
    let long_wins = arguments.get("--long-wins")?.unwrap_or(0);
    let create = |part| {
        let path = sample::path(path, round, part);
        File::create(&path).with_context(|| format!("cannot create {path:?}"))
    };
    let mut files = (0..PARTS).map(create).collect::<Result<Vec<_>>>()?;
    let (mut counts, mut bundles) = ([0; PARTS], 0usize);
    let mut keep = |samples: &[Sample]| {
        let mut parts = vec![Vec::new(); PARTS];
        samples.iter().for_each(|&sample| parts[sample.view().part()].push(sample));
        bundles += 1;
        for (part, (file, samples)) in files.iter_mut().zip(parts).enumerate() {
            sample::append(file, &samples)?;
            counts[part] += samples.len();
            if bundles.is_multiple_of(1024) {
                drop_from_cache(file);
            }
        }
        Ok(())
    };
    let mut random = Rng::with_seed(round as u64);
    let mut tables = LoadedTables::new(Folder::standard(path));
    if arguments.get("--openings")?.unwrap_or(false) {
        openings::list(&Folder::standard(path), &mut random, &mut keep)?;
    }
    let last_part = arguments.get("--last-part")?.unwrap_or(PARTS);
    let mut starts = vec![Sample::new(View::of(&Position::new(Rules::default())), Value::DRAW)];
    if let Some(earlier) = arguments.get("--slides-after")? {
        starts = open_questions(&sample::path(path, earlier, LAST_PLACEMENT), networks)?;
    }
    games::play(&mut tables, networks, starts, games, last_part, &mut random, &mut keep)?;
    long_wins::play(&mut tables, long_wins, &mut random, keep)?;
    println!("round {round}: samples for each network: {counts:?}");
    Ok(())
}

/// The samples in a file whose true result the networks are not sure of.
fn open_questions(path: &Path, networks: &Networks) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    sample::read(path, false, &mut samples)?;
    let is_open = |&sample: &Sample| {
        let [advantage, _] = loss::outputs(networks.part(sample.view().part()), sample);
        !loss::is_plain(advantage, sample)
    };
    Ok(samples.into_par_iter().filter(is_open).collect())
}

/// Fits networks to the samples of some rounds.
pub fn fit_networks(arguments: &[String]) -> Result<()> {
    let options = ["--round", "--part", "--width", "--millions", "--rate", "--from", "--to"];
    let arguments = Arguments::parse(arguments, &["FOLDER"], &options)?;
    let (rounds, parts) = (numbers(&arguments, "--round")?, parts(&arguments)?);
    ensure!(!rounds.is_empty(), "name the rounds of samples, each with --round");
    let width = arguments.get::<usize>("--width")?;
    ensure!(width.is_none_or(|w| w > 0 && w % 128 == 0), "--width must be a multiple of 128");
    let millions = arguments.count("--millions", 100)?;
    let rate = arguments.get("--rate")?.unwrap_or(0.003);
    let folder = Path::new(&arguments.words[0]);
    let from: Option<PathBuf> = arguments.get("--from")?;
    let to = arguments.get("--to")?.unwrap_or(files::in_checkout("assets/engine/late"));
    std::fs::create_dir_all(&to).with_context(|| format!("cannot create {to:?}"))?;
    parts.into_iter().par_bridge().try_for_each(|part| {
        let (mut samples, mut random) = (Vec::new(), Rng::with_seed((millions + part) as u64));
        for &round in &rounds {
            sample::read(&sample::path(folder, round, part), false, &mut samples)?;
        }
        // A position that is met often teaches no more for that.
        games::drop_repeats(&mut samples);
        let mut held_out = Vec::new();
        sample::read(&sample::path(folder, rounds[0], part), true, &mut held_out)?;
        games::drop_repeats(&mut held_out);
        println!("part {part}: {} different samples", samples.len());
        ensure!(!samples.is_empty() && !held_out.is_empty(), "part {part} has too few samples");
        let width = width.unwrap_or(usual_width(part));
        let mut model = Model::random(width, &mut random);
        if let Some(path) = from.as_ref().map(|folder| network_path(folder, part)) {
            let bytes = files::read(&path)?;
            model
                .decode(&bytes)
                .with_context(|| format!("{path:?} is not a network of {width} units or fewer"))?;
        }
        let start = Instant::now();
        fit::fit(&mut model, &samples, millions * 1_000_000, rate, &mut random, |network| {
            let errors = loss::Errors::of(network, &held_out);
            println!("part {part}, {} s: {errors}", start.elapsed().as_secs());
        })?;
        model.clear_unused_rows(&samples);
        let path = network_path(&to, part);
        files::write(&path, model.encode())
    })
}
