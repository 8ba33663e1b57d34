//! Fitting a small network to the exact solution of six men against four, for levels 5 to 7.

use anyhow::{Context, Result};
use fastrand::Rng;
use merels::engine::lab::Stage;
use merels::rules::{Position, Side, Turn};

use super::model::Model;
use super::self_play::Sample;
use crate::arguments::Arguments;
use crate::files;
use crate::solve::loaded::LoadedTables;

const POSITIONS_PER_ROUND: usize = 500_000;
const BATCHES_PER_ROUND: usize = 4000;
/// What six men can expect from a draw, since only the other side can go wrong.
const DRAW: f32 = 0.55;
const WIN: f32 = 0.99;
const SLOWEST_WIN: f32 = 0.65;
const DISCOUNT: f32 = 0.985;

pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &[], &["--rounds", "--to"])?;
    let rounds: usize = arguments.get("--rounds")?.unwrap_or(40);
    let path =
        arguments.get("--to")?.unwrap_or(files::in_checkout("assets/engine/six-against-four.net"));
    let (solution, mut random) = (LoadedTables::endings(4, 6)?, Rng::with_seed(1));
    let mut model = Model::random(&mut random);
    for round in 1..=rounds {
        let samples = samples(&solution, &mut random)?;
        let error = model.typical_error(&samples);
        let rate = 0.003 * (1.02 - round as f32 / rounds as f32);
        model.fit(&samples, BATCHES_PER_ROUND, rate, &mut random);
        println!("round {round}/{rounds}: error on unseen positions {error:.4}");
        files::write(&path, model.to_bytes())?;
    }
    Ok(())
}

/// Random positions, and some along and beside the best lines from them, where play really goes.
fn samples(solution: &LoadedTables, random: &mut Rng) -> Result<Vec<Sample>> {
    let random_position = |men, random: &mut Rng| {
        let position = solution.solver().random_position(Stage { men, hands: [0, 0] }, random);
        position.with_context(|| format!("no position has {men:?} men"))
    };
    let mut samples = Vec::new();
    while samples.len() < POSITIONS_PER_ROUND {
        let mut position = random_position(if random.bool() { [6, 4] } else { [4, 6] }, random)?;
        samples.push(sample(solution, position));
        if random.u8(..3) == 0 {
            let men = if random.u8(..4) == 0 { [6, 3] } else { [3, 6] };
            samples.push(sample(solution, random_position(men, random)?));
        }
        if random.u8(..20) > 0 {
            continue;
        }
        while solution.value(&position).turns().is_some()
            && let Some(best) = best_turn(solution, &position)
        {
            let stray = random.choice(position.legal_turns()).unwrap_or(best);
            samples.push(sample(solution, position.play_unchecked(stray)));
            position = position.play_unchecked(if random.u8(..30) == 0 { stray } else { best });
            samples.push(sample(solution, position));
        }
    }
    Ok(samples)
}

/// The quickest win, or else a draw, or else the slowest loss.
fn best_turn(solution: &LoadedTables, position: &Position) -> Option<Turn> {
    let merit =
        |&turn: &Turn| solution.value(&position.play_unchecked(turn)).before_slide().merit();
    position.legal_turns().into_iter().max_by_key(merit)
}

fn sample(solution: &LoadedTables, position: Position) -> Sample {
    let (for_the_favourite, mover_is_favourite) = match solution.value(&position).turns() {
        Some(turns) => {
            (WIN - (WIN - SLOWEST_WIN) * (1.0 - DISCOUNT.powi(turns.into())), turns % 2 == 1)
        }
        None if Side::BOTH.iter().any(|&side| position.flies(side)) => (0.5, true),
        None => (DRAW, position.men_left(position.side_to_move()) > 4),
    };
    Sample {
        position,
        target: if mover_is_favourite { for_the_favourite } else { 1.0 - for_the_favourite },
    }
}
