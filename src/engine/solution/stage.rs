//! The tables of a solution, and the form of their files.
//!
//! A file is a line of text that says what it is, and then the rows. Once the hands are empty, a
//! position has a byte, which is its [`Value`]. Before that, three grades share a byte.

use super::index::{Index, MOST_MEN};
use super::value::Value;
use crate::rules::{Position, Variant};

/// How many grades share a byte.
pub const GRADES_PER_BYTE: usize = 3;

/// The positions of one table: those with so many men on the board and in hand, the mover's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stage {
    /// Men in hand.
    pub hands: [u8; 2],
    /// Men on the board.
    pub men: [u8; 2],
}

impl Stage {
    /// The stage that `position` is in.
    #[inline]
    pub fn of(position: &Position) -> Stage {
        let sides = [position.side_to_move(), !position.side_to_move()];
        Stage {
            hands: sides.map(|side| position.in_hand(side)),
            men: sides.map(|side| position.men(side).len() as u8),
        }
    }

    /// Every stage of a game with `men` a side. Each comes after all that it leads to, but for
    /// its own [`Stage::swapped`] form.
    pub fn all(men: u8) -> Vec<Stage> {
        let counts = || (0..=MOST_MEN as u8).flat_map(|a| (0..=men).map(move |b| [a, b]));
        let stages = counts().flat_map(|hands| counts().map(move |men| Stage { hands, men }));
        let mut stages: Vec<Stage> = stages.filter(|stage| stage.occurs_with(men)).collect();
        // This key never rises as a game goes on.
        stages.sort_by_key(|it| (it.in_hand(), it.men[0] + it.men[1], it.men[0].min(it.men[1])));
        stages
    }

    /// Whether a game with `men` a side has such a table. Only an editor can set up the others.
    pub fn occurs_with(self, men: u8) -> bool {
        (self.hands[0] == self.hands[1] || self.hands[0] == self.hands[1] + 1)
            && [0, 1].iter().all(|&side| (3..=men).contains(&(self.men[side] + self.hands[side])))
    }

    /// The men that both sides have in hand.
    #[inline]
    pub fn in_hand(self) -> u8 {
        self.hands[0] + self.hands[1]
    }

    /// The same men, with the other side to move.
    pub fn swapped(self) -> Stage {
        Stage { hands: [self.hands[1], self.hands[0]], men: [self.men[1], self.men[0]] }
    }

    /// The name of the table's file.
    pub fn file_name(self) -> String {
        let Stage { men: [own, enemy], hands: [own_hand, enemy_hand] } = self;
        format!("{own}+{own_hand}-{enemy}+{enemy_hand}.table")
    }

    /// The line that the file starts with.
    pub fn header(self, variant: Variant) -> String {
        format!("Merels table, format 1, {variant}, {}\n", self.file_name())
    }

    /// The bytes of one row.
    #[inline]
    pub fn row_bytes(self, index: &Index) -> usize {
        let columns = index.columns(self.men);
        if self.in_hand() == 0 { columns } else { columns.div_ceil(GRADES_PER_BYTE) }
    }

    /// The bytes of all rows.
    pub fn bytes(self, index: &Index) -> usize {
        index.rows(self.men[0]).men.len() * self.row_bytes(index)
    }

    /// Which byte of the table holds a position of this stage, and its column.
    #[inline]
    pub fn locate(self, index: &Index, position: &Position) -> (usize, usize) {
        let side = position.side_to_move();
        let (row, column) = index.cell(position.men(side).0, position.men(!side).0);
        (row * self.row_bytes(index) + self.byte_of(column), column)
    }

    /// Which byte of a row holds `column`.
    #[inline]
    pub fn byte_of(self, column: usize) -> usize {
        if self.in_hand() == 0 { column } else { column / GRADES_PER_BYTE }
    }

    /// The value of `column`, from the byte that holds it.
    #[inline]
    pub fn value(self, byte: u8, column: usize) -> Value {
        if self.in_hand() == 0 {
            return Value(byte);
        }
        Value::GRADES[usize::from([byte, byte / 5, byte / 25][column % GRADES_PER_BYTE] % 5)]
    }
}

/// The byte that holds up to three grades.
#[inline]
pub fn pack_grades(grades: &[u8]) -> u8 {
    grades.iter().rev().fold(0, |byte, grade| byte * 5 + grade)
}
