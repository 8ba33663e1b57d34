//! Comparing networks by the errors of a search with them, on samples that they have not learnt.

use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use merels::engine::Limits;
use merels::engine::lab::{Tables, shipped_value};
use merels::rules::{Game, Position};
use rayon::prelude::*;

use super::budget::{self, ProcessorClock};
use crate::arguments::Arguments;
use crate::solve::folder::open_tables;
use crate::train::distil::{parts, sample};

pub fn run(arguments: &[String]) -> Result<()> {
    let options = ["--round", "--part", "--positions", "--ms", "--networks"];
    let arguments = Arguments::parse(arguments, &["FOLDER"], &options)?;
    let (folder, round) = (Path::new(&arguments.words[0]), arguments.get("--round")?.unwrap_or(1));
    let positions = arguments.count("--positions", 1000)?;
    let limits = Limits::default().time_ms(arguments.get("--ms")?.unwrap_or(10));
    let new_engine = budget::engines(&arguments)?;
    let tables = open_tables(folder)?;
    let try_part = |part| {
        let (mut samples, mut random) = (Vec::new(), Rng::with_seed(1));
        sample::read(&sample::path(folder, round, part), true, &mut samples)?;
        // The engine must call a win that the draw limit forbids a draw, and the samples do not.
        samples.retain(|sample| sample.value().grade() % 2 == 0);
        samples.retain(|sample| sample.position().is_ok_and(|position| !is_shipped(&position)));
        ensure!(!samples.is_empty(), "there are no samples for part {part}");
        let (mut engine, clock) = (new_engine(), ProcessorClock::start());
        let (mut wrong, mut thrown, mut nodes) = (0, 0, 0);
        for _ in 0..positions {
            let sample = samples[random.usize(..samples.len())];
            let game = Game::from_position(sample.position()?);
            let (verdict, searched) = budget::judge(&mut engine, &game, limits)?;
            wrong += usize::from(verdict.result as i32 - 1 != sample.value().sign());
            let next = game.position().play_unchecked(verdict.turn);
            if next.outcome().is_none() {
                thrown += usize::from(-tables.value(&next)?.sign() != sample.value().sign());
            }
            nodes += searched;
        }
        let speed = nodes as f64 / clock.elapsed().as_secs_f64() / 1e6;
        println!(
            "part {part}: {wrong} of {positions} results wrong, {thrown} thrown away, {speed:.2} M nodes a second"
        );
        Ok(wrong)
    };
    let wrong = parts(&arguments)?.into_par_iter().map(try_part).collect::<Result<Vec<_>>>()?;
    let share = wrong.iter().sum::<usize>() as f64 / (positions * wrong.len()) as f64;
    println!("together: {:.2}%", 100.0 * share);
    Ok(())
}

fn is_shipped(position: &Position) -> bool {
    shipped_value(position).is_some() || Tables::cover(position)
}
