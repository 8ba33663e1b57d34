//! Drawing samples from many games at once.
//!
//! Random positions are mostly lopsided, so the games stay near the edge between two results: most
//! turns keep the result, and games that are clearly decided end early. All games pass through the
//! tables together, so that each table is read once or twice.

use std::collections::BTreeMap;
use std::iter::repeat_n;

use anyhow::Result;
use fastrand::Rng;
use merels::engine::distilled::inputs::View;
use merels::engine::distilled::lead::Networks;
use merels::engine::lab::Stage;
use merels::rules::Rules;
use rayon::prelude::*;

use super::player::Player;
use super::sample::Sample;
use crate::solve::loaded::LoadedTables;

/// Games are handed to the threads in bundles of this many.
const BUNDLE: usize = 2048;
/// The shares of the games in which no man has been taken, one, two, and so on. Left alone, nearly
/// all would lose several, and those are easier to judge.
const BY_MEN_LOST: [f32; 5] = [0.27, 0.33, 0.24, 0.11, 0.05];

/// Plays about `games` games from `starts` with the help of `networks`, and hands `keep` the samples. Games end
/// where they would go beyond the `last_part` of the game.
pub fn play(
    tables: &mut LoadedTables,
    networks: &'static Networks,
    starts: Vec<Sample>,
    games: usize,
    last_part: usize,
    random: &mut Rng,
    mut keep: impl FnMut(&[Sample]) -> Result<()>,
) -> Result<()> {
    let mut waiting: BTreeMap<Stage, Vec<Sample>> = BTreeMap::new();
    starts.into_iter().for_each(|start| waiting.entry(start.stage()).or_default().push(start));
    let mut in_hand = waiting.keys().map(|stage| stage.in_hand() + 1).max().unwrap_or(0);
    let stages = Stage::all(Rules::default().men()).into_iter().rev();
    for stage in stages.skip_while(|stage| stage.in_hand() >= in_hand).collect::<Vec<_>>() {
        if stage.in_hand() != in_hand {
            // Games branch or end at each placement, so that their number stays about the same.
            in_hand = stage.in_hand();
            let wanted = match in_hand {
                0 => games * 3 / 4,
                9.. => games >> (in_hand - 9).min(6),
                _ => games,
            };
            resample(&mut waiting, wanted, random);
        }
        let men = stage.men.map(|men| (1 << men) - 1);
        if (View { men, in_hand }).part() > last_part {
            continue;
        }
        let mut starts = waiting.remove(&stage).unwrap_or_default();
        if in_hand == 0 {
            drop_repeats(&mut starts);
        }
        let extra = if in_hand == 0 { scattered_games(stage, games) } else { 0 };
        if starts.is_empty() && extra == 0 {
            continue;
        }
        tables.load_around(stage)?;
        for position in (0..extra).filter_map(|_| tables.solver().random_position(stage, random)) {
            starts.push(Sample::new(View::of(&position), tables.value(&position)));
        }
        for bundles in starts.chunks(64 * BUNDLE) {
            let bundles: Vec<_> = bundles.chunks(BUNDLE).map(|b| (b, random.fork())).collect();
            let play_bundle = |(starts, random): (&[Sample], Rng)| {
                let mut player = Player::new(tables, networks, random);
                starts.iter().try_for_each(|&start| player.play_stage(start))?;
                Ok((player.samples, player.unfinished))
            };
            let played = bundles.into_par_iter().map(play_bundle).collect::<Result<Vec<_>>>()?;
            for (samples, unfinished) in played {
                keep(&samples)?;
                for (stage, game) in unfinished {
                    waiting.entry(stage).or_default().push(game);
                }
            }
        }
    }
    Ok(())
}

/// Copies or drops games until about `wanted` are left, in the shares of [`BY_MEN_LOST`].
fn resample(waiting: &mut BTreeMap<Stage, Vec<Sample>>, wanted: usize, random: &mut Rng) {
    let men = 2 * Rules::default().men();
    let lost = |stage: &Stage| {
        usize::from(men - stage.in_hand() - stage.men[0] - stage.men[1]).min(BY_MEN_LOST.len() - 1)
    };
    waiting.values_mut().for_each(drop_repeats);
    let mut counts = [0.0; BY_MEN_LOST.len()];
    waiting.iter().for_each(|(stage, games)| counts[lost(stage)] += games.len() as f32);
    // A rare kind of game is copied only a few times, or its samples would all be alike.
    let all: f32 = counts.iter().sum();
    let weight = |lost: usize| (BY_MEN_LOST[lost] * all / counts[lost]).min(2.0);
    let total: f32 = (0..counts.len()).map(|lost| weight(lost) * counts[lost]).sum();
    for (stage, games) in waiting {
        let copies = weight(lost(stage)) * wanted as f32 / total;
        let count = |random: &mut Rng| (copies + random.f32()) as usize;
        *games = games.iter().flat_map(|&game| repeat_n(game, count(random))).collect();
    }
}

/// Games that have met would go on alike, and in time all would descend from a few.
pub fn drop_repeats(samples: &mut Vec<Sample>) {
    samples.par_sort_unstable();
    samples.dedup();
}

/// How many more games start from random positions of `stage`, which few games reach by play.
fn scattered_games(stage: Stage, games: usize) -> usize {
    match [stage.men[0].min(stage.men[1]), stage.men[0].max(stage.men[1])] {
        [4, 6..=7] => games / 32,
        [5, 6..=7] | [3, 6..=7] => games / 100,
        _ => games / 800,
    }
}
