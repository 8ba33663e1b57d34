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
use merels::engine::distilled::{Distilled, MARGIN};
use merels::engine::lab::{Stage, Value};
use merels::rules::{Position, Rules};
use rayon::prelude::*;

use super::sample::Sample;
use crate::solve::loaded::LoadedTables;

/// Games are handed to the threads in bundles of this many.
const BUNDLE: usize = 2048;
/// The mean number of slides after which a drawn game is given up, and a decided one.
const PATIENCE: [u32; 2] = [16, 24];
/// How many turns the networks choose among.
const CANDIDATES: usize = 3;

/// Plays about `games` games, and hands `keep` the samples. With `networks`, one for each part of
/// the game, play leans to the turns that they like, and what they get wrong is kept more often.
pub fn play(
    tables: &mut LoadedTables,
    networks: &[Distilled],
    games: usize,
    random: &mut Rng,
    mut keep: impl FnMut(&[Sample]) -> Result<()>,
) -> Result<()> {
    let start = Position::new(Rules::default());
    let mut waiting: BTreeMap<Stage, Vec<Sample>> = BTreeMap::new();
    waiting.insert(Stage::of(&start), vec![Sample::new(View::of(&start), Value::DRAW)]);
    let mut in_hand = u8::MAX;
    for stage in Stage::all(start.rules().men()).into_iter().rev() {
        if stage.in_hand() != in_hand {
            // Games branch or end at each placement, so that their number stays about the same.
            in_hand = stage.in_hand();
            let wanted = match in_hand {
                0 => games / 2,
                10.. => games >> (in_hand - 9).min(4),
                _ => games,
            };
            let copies = wanted as f32 / waiting.values().map(Vec::len).sum::<usize>() as f32;
            for games in waiting.values_mut() {
                let count = |random: &mut Rng| (copies + random.f32()) as usize;
                *games = games.iter().flat_map(|&game| repeat_n(game, count(random))).collect();
            }
        }
        let mut starts = waiting.remove(&stage).unwrap_or_default();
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
                starts.iter().try_for_each(|&start| player.play_stage(start)).map(|()| player)
            };
            for player in bundles.into_par_iter().map(play_bundle).collect::<Result<Vec<_>>>()? {
                keep(&player.samples)?;
                for (stage, game) in player.unfinished {
                    waiting.entry(stage).or_default().push(game);
                }
            }
        }
    }
    Ok(())
}

/// How many more games start from random positions of `stage`, which few games reach by play.
fn scattered_games(stage: Stage, games: usize) -> usize {
    match [stage.men[0].min(stage.men[1]), stage.men[0].max(stage.men[1])] {
        [4, 6] => games / 8,
        [4, 7] | [5, 6..=7] | [3, 6..=7] => games / 50,
        _ => games / 400,
    }
}

/// A position one turn ahead.
#[derive(Clone, Copy)]
struct Successor {
    position: Position,
    value: Value,
    quiet: bool,
}

struct Player<'a> {
    tables: &'a LoadedTables,
    networks: &'a [Distilled],
    random: Rng,
    successors: Vec<Successor>,
    samples: Vec<Sample>,
    /// The games that have gone on into another table.
    unfinished: Vec<(Stage, Sample)>,
}

impl<'a> Player<'a> {
    fn new(tables: &'a LoadedTables, networks: &'a [Distilled], random: Rng) -> Player<'a> {
        Player { tables, networks, random, successors: vec![], samples: vec![], unfinished: vec![] }
    }

    /// Plays on from `start` until a man is placed or taken, or the game is given up.
    fn play_stage(&mut self, start: Sample) -> Result<()> {
        let mut position = start.position()?;
        while let Some(next) = self.choose(&position) {
            if !next.quiet {
                let game = Sample::new(View::of(&next.position), next.value);
                self.unfinished.push((Stage::of(&next.position), game));
                break;
            }
            if self.random.u32(..PATIENCE[usize::from(next.value != Value::DRAW)]) == 0 {
                break;
            }
            position = next.position;
        }
        Ok(())
    }

    /// The next position of the game, if it goes on. That one and some others become samples.
    fn choose(&mut self, position: &Position) -> Option<Successor> {
        self.successors.clear();
        position.for_each_turn(|turn| {
            let position = position.play_unchecked(turn);
            let value = self.tables.value(&position);
            self.successors.push(Successor { position, value, quiet: turn.is_quiet() });
        });
        let result = self.successors.iter().map(|next| -next.value.sign()).max()?;
        // The turns that keep the result go first.
        let mut keeping = 0;
        for nth in 0..self.successors.len() {
            if -self.successors[nth].value.sign() == result {
                self.successors.swap(keeping, nth);
                keeping += 1;
            }
        }
        let all = self.successors.len();
        let other =
            self.successors[self.random.usize(if keeping < all { keeping } else { 0 }..all)];
        let follows_distance = result != 0 && Stage::of(position).in_hand() == 0;
        let next = match self.random.u8(..100) {
            0..6 => self.successors[self.random.usize(..all)],
            6..70 if follows_distance => self.by_distance(keeping),
            6..80 if !self.networks.is_empty() => self.by_networks(keeping, all),
            _ => self.successors[self.random.usize(..keeping)],
        };
        self.keep(next);
        if keeping < all || self.random.u8(..3) == 0 {
            self.keep(other);
        }
        // Where the turns differ, a search must tell them apart.
        if keeping < all {
            let sibling = self.successors[self.random.usize(..all)];
            self.keep(sibling);
        }
        let quick = next.quiet && next.value.turns().is_some_and(|turns| turns < 8);
        let clearly_won = result > 0 && 3 * keeping > 2 * all && (quick || !next.quiet);
        let ends = next.value == Value::LOST || clearly_won && self.random.u8(..4) > 0;
        (!ends).then_some(next)
    }

    /// The quickest win or the slowest loss, among the first `keeping` turns.
    fn by_distance(&self, keeping: usize) -> Successor {
        let merit = |next: &Successor| match next.quiet {
            true => next.value.before_slide().merit(),
            false => next.value.before_restart(Value::LONGEST).merit(),
        };
        let first = self.successors[0];
        self.successors[..keeping].iter().copied().max_by_key(merit).unwrap_or(first)
    }

    /// The networks' favourite of a few turns. Positions that they misjudge become samples.
    fn by_networks(&mut self, keeping: usize, all: usize) -> Successor {
        let mut best = (i32::MAX, self.successors[0]);
        for nth in 0..CANDIDATES {
            let next = self.successors[self.random.usize(..if nth == 0 { all } else { keeping })];
            let view = View::of(&next.position).turned_upright();
            let advantage = self.networks[view.part()].outputs(view).advantage;
            let decided = advantage.abs() as f32 > 256.0 * MARGIN;
            if next.value.sign() != advantage.signum() * i32::from(decided) && self.random.bool() {
                self.keep(next);
            }
            best = if advantage < best.0 { (advantage, next) } else { best };
        }
        best.1
    }

    fn keep(&mut self, next: Successor) {
        if next.value != Value::LOST {
            self.samples.push(Sample::new(View::of(&next.position).turned_upright(), next.value));
        }
    }
}
