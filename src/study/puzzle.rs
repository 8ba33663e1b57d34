//! The collection of puzzles, which `cargo xtask puzzles` mines.

use crate::record::rows;
use crate::rules::{Position, Rules};

/// A line holds the number of moves, then the position.
const COLLECTION: &str = include_str!("../../assets/puzzles.txt");

/// A position of the standard game in which only one first step wins in [`Puzzle::moves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    moves: u8,
}

fn lines() -> impl Iterator<Item = &'static str> {
    COLLECTION.lines().filter(|line| !line.starts_with('#'))
}

impl Puzzle {
    /// How many puzzles there are.
    pub fn count() -> usize {
        lines().count()
    }

    /// The puzzle at `index`. They rise in difficulty.
    pub fn get(index: usize) -> Option<Puzzle> {
        Puzzle::from_line(lines().nth(index)?)
    }

    /// Every puzzle, in order.
    pub fn all() -> impl Iterator<Item = Puzzle> {
        lines().filter_map(Puzzle::from_line)
    }

    /// The index of a day's puzzle. None comes twice before all have come.
    pub fn of_day(days_since_1970: u32) -> usize {
        // A stride that shares no factor with the count visits every index. One near the golden
        // section mixes easy days with hard ones.
        let count = Puzzle::count() as u64;
        let shares_factor = |n: u64| (2..=n).any(|factor| n % factor + count % factor == 0);
        let stride = (count * 38 / 100..).find(|&stride| !shares_factor(stride)).unwrap_or(1);
        (u64::from(days_since_1970) * stride % count) as usize
    }

    /// A number below 2⁵³ that only this position has, whatever its place in the collection.
    pub fn id(&self) -> u64 {
        let position = &self.position;
        let mover = position.side_to_move();
        let hands = position.in_hand(mover) * 10 + position.in_hand(!mover);
        let points = rows(position.rules().board()).concat();
        let owners = points.iter().map(|&point| position.owner(point).map_or(0, |s| s as u64 + 1));
        owners.fold(u64::from(hands) * 2 + mover as u64, |id, owner| id * 3 + owner)
    }

    /// The position. Its side to move wins.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The length of the shortest win, in the winner's own moves.
    pub fn moves(&self) -> u32 {
        self.moves.into()
    }

    fn from_line(line: &str) -> Option<Puzzle> {
        let (moves, position) = line.split_once(' ')?;
        let position = Position::from_text(Rules::default(), position).ok()?;
        Some(Puzzle { position, moves: moves.parse().ok()? })
    }
}
