//! Fitting a small network to the exact solution of six men against four, for levels 5 to 7.

use anyhow::{Context, Result};
use fastrand::Rng;
use merels::rules::{Position, Side};

use super::fit;
use super::model::Model;
use super::self_play::Sample;
use crate::arguments::Arguments;
use crate::root;
use crate::solve::endings::Endings;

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
    let path = arguments.get("--to")?.unwrap_or(root().join("assets/engine/six-against-four.net"));
    let (solution, mut random) = (Endings::up_to(4, 6)?, Rng::with_seed(1));
    let mut model = Model::random(&mut random);
    for round in 1..=rounds {
        let samples = samples(&solution, &mut random)?;
        let error = model.typical_error(&samples);
        let rate = 0.003 * (1.02 - round as f32 / rounds as f32);
        fit(&mut model, &samples, BATCHES_PER_ROUND, rate, &mut random);
        println!("round {round}/{rounds}: error on unseen positions {error:.4}");
        std::fs::write(&path, model.to_bytes())
            .with_context(|| format!("cannot write {path:?}"))?;
    }
    Ok(())
}

/// Random positions, and some along and beside the best lines from them, where play really goes.
fn samples(solution: &Endings, random: &mut Rng) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    while samples.len() < POSITIONS_PER_ROUND {
        let mut position =
            solution.random_position(if random.bool() { [6, 4] } else { [4, 6] }, random)?;
        samples.push(sample(solution, position));
        if random.u8(..3) == 0 {
            let men = if random.u8(..4) == 0 { [6, 3] } else { [3, 6] };
            samples.push(sample(solution, solution.random_position(men, random)?));
        }
        if random.u8(..20) > 0 {
            continue;
        }
        while solution.turns(&position).is_some()
            && let Some(best) = solution.best_turn(&position)
        {
            let stray = random.choice(position.legal_turns()).unwrap_or(best);
            samples.push(sample(solution, position.play_unchecked(stray)));
            position = position.play_unchecked(if random.u8(..30) == 0 { stray } else { best });
            samples.push(sample(solution, position));
        }
    }
    Ok(samples)
}

fn sample(solution: &Endings, position: Position) -> Sample {
    let (for_the_favourite, mover_is_favourite) = match solution.turns(&position) {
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
