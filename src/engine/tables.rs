//! Exact results for three men against three or four, under the standard rules.

use std::sync::OnceLock;

use super::late_files;
use super::solution::index::{Index, subsets};
use crate::rules::{MillCapture, PointSet, Position, Rules, Side};

const TRIPLES: usize = 2024;
const QUADRUPLES: usize = 10_626;
/// Each shape of three men has a byte for every set of three enemies, of four enemies who are to
/// move, and of four who wait.
const PER_SHAPE: usize = TRIPLES + 2 * QUADRUPLES;

/// One byte for each position: 0 for a draw, or else the turns to the end with best play, which
/// are odd when the mover wins. The draw limit is ignored.
pub struct Tables {
    index: Index,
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

    /// The tables in which each position has the byte that `turns_of` gives.
    pub fn from_fn(turns_of: impl Fn(&Position) -> u8) -> Tables {
        let mut setup = Position::new(Rules::default()).setup();
        let (index, mut turns) = (Index::new(setup.rules.board()), Vec::new());
        setup.hands = [0, 0];
        for &three in &index.rows(3).men {
            for (men, three_move) in [(3, true), (4, false), (4, true)] {
                for other in subsets(index.points(), men) {
                    setup.men =
                        if three_move { [three, other] } else { [other, three] }.map(PointSet);
                    turns.push(setup.validate().map_or(0, |position| turns_of(&position)));
                }
            }
        }
        Tables { index, turns }
    }

    /// Whether the tables have positions with the men of `position`.
    #[inline]
    pub fn cover(position: &Position) -> bool {
        Side::BOTH.map(|side| position.in_hand(side)) == [0, 0]
            && matches!(Side::BOTH.map(|side| position.men(side).len()), [3, 3 | 4] | [4, 3])
    }

    /// The position's byte in the shipped tables, if they have it. They must hold for its rules.
    #[inline]
    pub fn turns(position: &Position) -> Option<u8> {
        let tables = Tables::cover(position).then(Tables::shipped)?;
        Some(tables.turns[tables.offset(position)])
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
        let index = Index::new(Rules::default().board());
        let (mut turns, mut offset) = (vec![0; index.rows(3).men.len() * PER_SHAPE], 0);
        for &byte in bytes {
            if byte < 128 {
                turns[offset] = byte;
            }
            offset += usize::from(byte.saturating_sub(128)) + 1;
        }
        Tables { index, turns }
    }

    #[inline]
    fn offset(&self, position: &Position) -> usize {
        let side = position.side_to_move();
        let (own, enemy) = (position.men(side), position.men(!side));
        let (three, other, offset) = match (own.len(), enemy.len()) {
            (3, 3) => (own, enemy, 0),
            (4, _) => (enemy, own, TRIPLES),
            _ => (own, enemy, TRIPLES + QUADRUPLES),
        };
        let form = self.index.form(self.index.rows(3), three.0);
        let other = self.index.image(form.symmetry(), other.0);
        form.row() * PER_SHAPE + offset + self.index.rank(other, self.index.points())
    }
}
