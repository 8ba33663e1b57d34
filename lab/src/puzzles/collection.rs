//! Adds puzzles to the collection, where a theme has too few of a difficulty.

use std::collections::HashSet;

use anyhow::{Context, Result};
use merels::rules::{Game, PointSet, Position};
use merels::study::{Difficulty, Goal, Proof, Puzzle, Theme};

use super::draws;

/// The most nodes that a call on an attempt may cost, since it runs within a frame.
const BUDGET: u64 = 400_000;
/// A new puzzle must be far cheaper, for one call and for all, since the tests prove each again.
const NEW_CALL_BUDGET: u64 = 30_000;
const NEW_PROOF_BUDGET: u64 = 250_000;
/// With fewer steps to choose from, a guess would do.
const FEWEST_STEPS: usize = 4;
const LONGEST_WIN: u8 = 5;
/// How many puzzles are wanted of each theme in each difficulty.
const WANTED: usize = 60;

#[derive(Default)]
pub struct Collection {
    proofs: Vec<Proof>,
    counts: [[usize; Difficulty::ALL.len()]; Theme::ALL.len()],
    /// Every image of each puzzle, as the mover's and the enemy's men and hands.
    seen: HashSet<[(PointSet, u8); 2]>,
}

impl Collection {
    /// The puzzles that players have now. None may go, since their progress names them.
    pub fn shipped() -> Result<Collection> {
        let mut collection = Collection::default();
        for puzzle in Puzzle::all() {
            let proof = Proof::of(&puzzle.position, puzzle.goal.clone(), BUDGET);
            collection.add(proof.with_context(|| format!("\"{puzzle}\" is not proved"))?);
        }
        Ok(collection)
    }

    pub fn is_full(&self) -> bool {
        self.counts.as_flattened().iter().all(|&count| count >= WANTED)
    }

    /// Takes at most one win from `game`, since its positions are much alike.
    pub fn mine_win(&mut self, game: &Game) {
        let win = |position: &Position| {
            Proof::shortest_win(position, LONGEST_WIN, NEW_CALL_BUDGET).map(Goal::Win)
        };
        let mut positions = game.positions().iter().filter(|position| is_promising(position));
        if let Some(proof) = positions.find_map(|position| self.prove_if_wanted(position, win)) {
            self.add(proof);
        }
    }

    pub fn mine_draw(&mut self, position: &Position) {
        if let Some(proof) = self.prove_if_wanted(position, draws::goal) {
            self.add(proof);
        }
    }

    fn add(&mut self, proof: Proof) {
        let Puzzle { position, themes, .. } = &proof.puzzle;
        let images = position.rules().board().symmetries().map(|s| s.position(position));
        self.seen.extend(images.map(|image| colourless(&image)));
        for &theme in themes {
            self.counts[theme as usize][proof.puzzle.difficulty() as usize] += 1;
        }
        self.proofs.push(proof);
    }

    fn prove_if_wanted(
        &self,
        position: &Position,
        find_goal: impl Fn(&Position) -> Option<Goal>,
    ) -> Option<Proof> {
        if steps(position) < FEWEST_STEPS || self.seen.contains(&colourless(position)) {
            return None;
        }
        let proof = Proof::of(position, find_goal(position)?, NEW_CALL_BUDGET)?;
        let difficulty = proof.puzzle.difficulty() as usize;
        let is_wanted = |&theme: &Theme| self.counts[theme as usize][difficulty] < WANTED;
        (proof.nodes <= NEW_PROOF_BUDGET && proof.puzzle.themes.iter().any(is_wanted))
            .then_some(proof)
    }

    pub fn summary(&self) -> String {
        let costliest = self.proofs.iter().map(|proof| proof.costliest_call).max().unwrap_or(0);
        let row = |theme| format!("{theme:?}: {:?}\n", self.counts[theme as usize]);
        let (table, count) = (Theme::ALL.map(row).concat(), self.proofs.len());
        let columns = Difficulty::ALL;
        format!("{columns:?}\n{table}{count} puzzles; the costliest call visits {costliest} nodes")
    }

    /// The lines of the file, by rising rating. Similar lines stand together, which compresses
    /// better.
    pub fn into_lines(self) -> Vec<String> {
        let line = |proof: &Proof| (proof.puzzle.rating, format!("{}\n", proof.puzzle));
        let mut lines: Vec<_> = self.proofs.iter().map(line).collect();
        lines.sort();
        lines.into_iter().map(|(_, line)| line).collect()
    }
}

/// Whether the enemy is short of men or of room. Elsewhere a short win is too rare to look for.
fn is_promising(position: &Position) -> bool {
    let enemy = !position.side_to_move();
    position.in_hand(enemy) <= 3 && (position.men_left(enemy) <= 5 || exits(position) <= 3)
}

/// How many empty points lie beside the enemy's men.
fn exits(position: &Position) -> usize {
    let near = position.rules().board().neighbours(position.men(!position.side_to_move()));
    (near & position.empty_points()).len()
}

fn steps(position: &Position) -> usize {
    position.legal_turns().iter().map(|turn| turn.step()).collect::<HashSet<_>>().len()
}

fn colourless(position: &Position) -> [(PointSet, u8); 2] {
    let mover = position.side_to_move();
    [mover, !mover].map(|side| (position.men(side), position.in_hand(side)))
}
