//! How the games that give samples are played, and which of their positions are kept.

use anyhow::Result;
use fastrand::Rng;
use merels::engine::distilled::inputs::View;
use merels::engine::distilled::lead::Networks;
use merels::engine::lab::{PACKED_HANDS, Stage, Value, small_engine_with};
use merels::engine::{Engine, Limits, Untimed};
use merels::rules::{Game, Position};

use super::loss::is_plain;
use super::sample::Sample;
use crate::solve::loaded::LoadedTables;

/// The mean number of slides after which a drawn game is given up, and a decided one.
const PATIENCE: [u32; 2] = [14, 20];
/// One position in so many is searched with so many nodes. If the search is wrong about it, the
/// game goes on from there in many copies.
const SEARCHED: u32 = 256;
const NODES: u64 = 500;
const COPIES: usize = 24;
/// A search mostly follows the turns that the networks like best, so these are always kept.
const FAVOURITES: usize = 2;
/// The chance that another turn is kept, if the networks doubt its true result, and if they do not.
const KEPT: [f32; 2] = [0.5, 0.08];

/// A position one turn ahead.
#[derive(Clone, Copy)]
struct Successor {
    position: Position,
    sample: Sample,
    quiet: bool,
    /// The networks' first output, for the side that is to move there.
    advantage: i32,
}

impl Successor {
    /// The exact result for the side that got here.
    fn result(&self) -> i32 {
        -self.sample.value().sign()
    }
}

pub struct Player<'a> {
    tables: &'a LoadedTables,
    networks: &'static Networks,
    engine: Engine,
    random: Rng,
    /// The networks' favourite comes first.
    successors: Vec<Successor>,
    pub samples: Vec<Sample>,
    /// The games that have gone on into another table.
    pub unfinished: Vec<(Stage, Sample)>,
}

impl<'a> Player<'a> {
    pub fn new(tables: &'a LoadedTables, networks: &'static Networks, random: Rng) -> Player<'a> {
        let (engine, successors) = (small_engine_with(networks), Vec::new());
        Player { tables, networks, engine, random, successors, samples: vec![], unfinished: vec![] }
    }

    /// Plays on from `start` until a man is placed or taken, or the game is given up.
    pub fn play_stage(&mut self, start: Sample) -> Result<()> {
        let (mut games, mut has_copies) = (vec![start.position()?], false);
        while let Some(position) = games.pop() {
            self.look_ahead(&position);
            let Some(result) = self.successors.iter().map(Successor::result).max() else {
                continue;
            };
            let in_hand = Stage::of(&position).in_hand();
            if in_hand <= *PACKED_HANDS.start() {
                self.rank_by_networks();
                self.keep_some(result);
            }
            let searched = in_hand < *PACKED_HANDS.start() && self.random.u32(..SEARCHED) == 0;
            // Copies of copies could multiply without end.
            let is_copied = searched && !has_copies && self.search_errs(&position, result);
            has_copies |= is_copied;
            for _ in 0..if is_copied { COPIES } else { 1 } {
                let Some(next) = self.choose(result, in_hand) else { continue };
                if !next.quiet {
                    self.unfinished.push((Stage::of(&next.position), next.sample));
                } else if self.random.u32(..PATIENCE[usize::from(next.result() != 0)]) > 0 {
                    games.push(next.position);
                }
            }
        }
        Ok(())
    }

    fn look_ahead(&mut self, position: &Position) {
        self.successors.clear();
        position.for_each_turn(|turn| {
            let position = position.play_unchecked(turn);
            let view = View::of(&position).turned_upright();
            let sample = Sample::new(view, self.tables.value(&position));
            self.successors.push(Successor {
                position,
                sample,
                quiet: turn.is_quiet(),
                advantage: 0,
            });
        });
    }

    /// This is a loop of its own, so that the reads from the tables overlap.
    fn rank_by_networks(&mut self) {
        for next in &mut self.successors {
            let view = next.sample.view();
            next.advantage = match next.sample.value() {
                Value::LOST => i32::MIN,
                _ => self.networks.part(view.part()).outputs(view).advantage,
            };
        }
        self.successors.sort_unstable_by_key(|next| next.advantage);
    }

    fn keep_some(&mut self, result: i32) {
        let first_keeping = self.successors.iter().position(|next| next.result() == result);
        // A flying side has so many turns that they would crowd out the rest.
        let thinning = (12.0 / self.successors.len() as f32).min(1.0);
        for (nth, next) in self.successors.iter().enumerate() {
            let is_plain = is_plain(next.advantage as f32 / 256.0, next.sample);
            let kept = nth < FAVOURITES
                || Some(nth) == first_keeping
                || self.random.f32() < KEPT[usize::from(is_plain)] * thinning;
            if kept && next.sample.value() != Value::LOST {
                self.samples.push(next.sample);
            }
        }
    }

    fn search_errs(&mut self, position: &Position, result: i32) -> bool {
        let (game, limits) = (Game::from_position(*position), Limits::default().nodes(NODES));
        let found = self.engine.search(&game, limits, &Untimed);
        found.is_some_and(|found| (2.0 * found.score.expectation()).round() as i32 - 1 != result)
    }

    /// The next position of a game whose mover has this `result`, if it goes on.
    fn choose(&mut self, result: i32, in_hand: u8) -> Option<Successor> {
        let (all, random) = (&self.successors, &mut self.random);
        let mut keeping = all.iter().filter(|next| next.result() == result);
        let count = keeping.clone().count();
        let merit = |next: &&Successor| match next.quiet {
            true => next.sample.value().before_slide().merit(),
            false => next.sample.value().before_restart(Value::LONGEST).merit(),
        };
        let next = *match random.u8(..100) {
            0..4 => all.get(random.usize(..all.len())),
            4..50 if result != 0 && in_hand == 0 => keeping.max_by_key(merit),
            // Early on, the favourites would make too many games alike.
            4..50 if in_hand <= *PACKED_HANDS.start() => {
                all.get(random.usize(..3) / 2).or(all.first())
            }
            _ => keeping.nth(random.usize(..count)),
        }?;
        let quick = next.quiet && next.sample.value().turns().is_some_and(|turns| turns < 8);
        let clearly_won = result > 0 && 3 * count > 2 * all.len() && (quick || !next.quiet);
        let ends = next.sample.value() == Value::LOST || clearly_won && random.u8(..4) > 0;
        (!ends).then_some(next)
    }
}
