//! Exact results for three men against three or four, under the standard rules.

use std::sync::OnceLock;

use super::late_files;
use crate::rules::{MillCapture, Point, PointSet, Position, Rules, Symmetry};

const TRIPLES: usize = 2024;
const QUADRUPLES: usize = 10_626;
/// For each shape of three men: the other side's three, its four to move, and its four waiting.
const PER_SHAPE: usize = TRIPLES + 2 * QUADRUPLES;

/// One byte for each position: 0 for a draw, or else the turns to the end with best play, which
/// are odd when the mover wins. The draw limit is ignored.
pub struct Tables {
    /// By the rank of three men: their shape, and the symmetry that takes them to its first form.
    shapes: Vec<(usize, Symmetry)>,
    turns: Vec<u8>,
}

impl Tables {
    /// The tables that come with the engine.
    pub fn shipped() -> &'static Tables {
        static TABLES: OnceLock<Tables> = OnceLock::new();
        TABLES.get_or_init(|| Tables::decode(late_files::get("endgames.bin")))
    }

    /// Whether the tables are true under `rules`. Four men cannot close two mills at once, so
    /// what a double mill takes does not matter.
    pub fn hold_for(rules: &Rules) -> bool {
        rules.board() == Rules::default().board()
            && rules.flying
            && rules.mill_capture == MillCapture::WhenAllInMills
    }

    /// Tables in which every position is a draw.
    pub fn unsolved() -> Tables {
        let board = Rules::default().board();
        let mut firsts = Vec::new();
        let shape = |men: PointSet| {
            let symmetry = board.symmetries().min_by_key(|symmetry| symmetry.points(men).0)?;
            let first = symmetry.points(men);
            if first == men {
                firsts.push(men);
            }
            Some((firsts.binary_search_by_key(&first.0, |men| men.0).ok()?, symmetry))
        };
        let shapes = sets_of(3).filter_map(shape).collect();
        Tables { shapes, turns: vec![0; firsts.len() * PER_SHAPE] }
    }

    /// The position's byte, if the tables have such positions. They must hold for its rules.
    #[inline]
    pub fn turns(&self, position: &Position) -> Option<u8> {
        Some(self.turns[self.index(position)?])
    }

    /// Sets the byte of a position that the tables have.
    pub fn set(&mut self, position: &Position, turns: u8) {
        if let Some(index) = self.index(position) {
            self.turns[index] = turns;
        }
    }

    /// One of each set of three men that symmetries map onto each other.
    pub fn shapes(&self) -> impl Iterator<Item = PointSet> {
        let is_first = |men: &PointSet| self.shapes[rank(*men)].1.points(*men) == *men;
        sets_of(3).filter(is_first)
    }

    /// The bytes, with each run of up to 128 draws as one byte from 128 up.
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &turns in &self.turns {
            match (turns, bytes.last_mut()) {
                (0, Some(run @ 128..=254)) => *run += 1,
                (0, _) => bytes.push(128),
                _ => bytes.push(turns),
            }
        }
        bytes
    }

    fn decode(bytes: &[u8]) -> Tables {
        let mut tables = Tables::unsolved();
        let mut index = 0;
        for &byte in bytes {
            if byte < 128 {
                tables.turns[index] = byte;
            }
            index += usize::from(byte.saturating_sub(128)) + 1;
        }
        tables
    }

    #[inline]
    fn index(&self, position: &Position) -> Option<usize> {
        let side = position.side_to_move();
        if position.in_hand(side) > 0 || position.in_hand(!side) > 0 {
            return None;
        }
        let (own, enemy) = (position.men(side), position.men(!side));
        let (three, other, offset) = match (own.len(), enemy.len()) {
            (3, 3) => (own, enemy, 0),
            (4, 3) => (enemy, own, TRIPLES),
            (3, 4) => (own, enemy, TRIPLES + QUADRUPLES),
            _ => return None,
        };
        let (shape, symmetry) = self.shapes[rank(three)];
        Some(shape * PER_SHAPE + offset + rank(symmetry.points(other)))
    }
}

/// Every set of `men` points on the standard board, in the order of [`rank`].
pub fn sets_of(men: usize) -> impl Iterator<Item = PointSet> {
    let next_with_as_many_bits = |&bits: &u32| {
        let carried = bits + (bits & bits.wrapping_neg());
        Some(carried | (bits ^ carried) >> (bits.trailing_zeros() + 2))
    };
    let all = std::iter::successors(Some((1 << men) - 1), next_with_as_many_bits);
    all.take_while(|&bits| bits < 1 << 24).map(PointSet)
}

/// `CHOOSE[k][n]` ways to pick `k + 1` of `n` points.
const CHOOSE: [[u32; Point::COUNT]; 8] = {
    let mut ways = [[0; Point::COUNT]; 8];
    let mut cell = 0;
    while cell < 8 * (Point::COUNT - 1) {
        let (k, n) = (cell % 8, cell / 8);
        ways[k][n + 1] = ways[k][n] + if k == 0 { 1 } else { ways[k - 1][n] };
        cell += 1;
    }
    ways
};

/// How many sets of as many points, at most eight, come before this one.
#[inline]
pub fn rank(men: PointSet) -> usize {
    men.iter().zip(&CHOOSE).map(|(point, ways)| ways[point.index()] as usize).sum()
}
