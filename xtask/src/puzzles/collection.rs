//! Picks a varied set of puzzles from games, and puts it in order.

use std::collections::HashSet;

use merels::rules::{Game, PointSet, Position};
use merels::study::{Proof, Theme};

/// The most nodes that a call on an attempt may cost, since it runs within a frame.
const BUDGET: u64 = 200_000;
/// With fewer steps to choose from, a guess would do.
const FEWEST_STEPS: usize = 4;

const THEMES: [Theme; 4] = [Theme::Placing, Theme::Sliding, Theme::Blocking, Theme::Flying];
/// How many puzzles are wanted of each theme, for a win in 1, in 2, and so on.
const WANTED: [[usize; 4]; 5] =
    [[6, 10, 12, 4], [14, 24, 24, 18], [14, 30, 30, 16], [12, 30, 30, 6], [6, 20, 24, 0]];

#[derive(Default)]
pub struct Collection {
    puzzles: Vec<(Position, Proof)>,
    counts: [[usize; 4]; 5],
    /// Every image of each puzzle, as the mover's and the enemy's men and hands.
    seen: HashSet<[(PointSet, u8); 2]>,
}

impl Collection {
    pub fn is_full(&self) -> bool {
        self.counts == WANTED
    }

    /// Takes at most one puzzle from `game`, since its positions are much alike.
    pub fn mine(&mut self, game: &Game) {
        for position in game.positions().iter().filter(|position| is_promising(position)) {
            if let Some(proof) = self.prove_if_wanted(position) {
                let images = position.rules().board().symmetries().map(|s| s.position(position));
                self.seen.extend(images.map(|image| colourless(&image)));
                self.counts[proof.moves as usize - 1][column(proof.theme)] += 1;
                self.puzzles.push((*position, proof));
                return;
            }
        }
    }

    fn prove_if_wanted(&self, position: &Position) -> Option<Proof> {
        let mover = position.side_to_move();
        let themes: &[Theme] = if position.in_hand(mover) > 0 {
            &[Theme::Placing]
        } else if position.flies(mover) {
            &[Theme::Flying]
        } else if position.men_left(!mover) <= 4 && exits(position) > 3 {
            &[Theme::Sliding]
        } else {
            &[Theme::Sliding, Theme::Blocking]
        };
        let wants = |moves: u8, theme| {
            let (row, column) = (usize::from(moves) - 1, column(theme));
            self.counts[row][column] < WANTED[row][column]
        };
        let may_want = |moves| themes.iter().any(|&theme| wants(moves, theme));
        let longest = (1..=WANTED.len() as u8).rev().find(|&moves| may_want(moves))?;
        if steps(position) < FEWEST_STEPS || self.seen.contains(&colourless(position)) {
            return None;
        }
        let moves = Proof::shortest_win(position, longest, BUDGET).filter(|&n| may_want(n))?;
        Proof::of(position, moves, BUDGET).filter(|proof| wants(moves, proof.theme))
    }

    pub fn summary(&self) -> String {
        let costliest = self.puzzles.iter().map(|(_, proof)| proof.costliest_call).max();
        let rows = (1..).zip(self.counts).map(|(moves, row)| format!("win in {moves}: {row:?}\n"));
        let (table, count) = (rows.collect::<String>(), self.puzzles.len());
        let costliest = costliest.unwrap_or(0);
        format!("{THEMES:?}\n{table}{count} puzzles; the costliest call visits {costliest} nodes")
    }

    /// Shorter wins first; then those that start with a capture; then those with fewer choices.
    pub fn into_lines(mut self) -> Vec<String> {
        self.puzzles.sort_by_key(|(position, proof)| {
            (proof.moves, proof.first.captures().is_empty(), steps(position))
        });
        self.puzzles
            .iter()
            .map(|(position, proof)| format!("{} {position}\n", proof.moves))
            .collect()
    }
}

/// Whether the enemy is short of men or of room. Elsewhere a short win is too rare to look for.
fn is_promising(position: &Position) -> bool {
    let enemy = !position.side_to_move();
    position.in_hand(enemy) <= 3 && (position.men_left(enemy) <= 4 || exits(position) <= 3)
}

/// How many empty points lie beside the enemy's men.
fn exits(position: &Position) -> usize {
    let near = position.rules().board().neighbours(position.men(!position.side_to_move()));
    (near & position.empty_points()).len()
}

fn steps(position: &Position) -> usize {
    position.legal_turns().iter().map(|turn| turn.step()).collect::<HashSet<_>>().len()
}

fn column(theme: Theme) -> usize {
    THEMES.iter().take_while(|&&other| other != theme).count()
}

fn colourless(position: &Position) -> [(PointSet, u8); 2] {
    let mover = position.side_to_move();
    [mover, !mover].map(|side| (position.men(side), position.in_hand(side)))
}
