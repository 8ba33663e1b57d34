//! The ways to map a board onto itself.

use super::{Board, Point, PointSet, Position, Turn};

/// A rotation or reflection of the board, perhaps with its squares turned inside out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    quarter_turns: u32,
    mirrored: bool,
    /// How many bits lie between the outer square and the one that it swaps with. 0 for no swap.
    swap_distance: u32,
}

impl Board {
    /// Every symmetry of the board, the identity first.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let innermost = (self.points().len() as u32 / 8 - 1) * 8;
        (0..if innermost == 0 { 8 } else { 16 }).map(move |n| Symmetry {
            quarter_turns: n % 4,
            mirrored: n & 4 != 0,
            swap_distance: if n & 8 != 0 { innermost } else { 0 },
        })
    }
}

impl Symmetry {
    /// The image of `points`.
    #[inline]
    pub fn points(self, points: PointSet) -> PointSet {
        let mut squares = points.0.to_le_bytes();
        for square in &mut squares[..3] {
            let mirrored =
                if self.mirrored { square.reverse_bits().rotate_left(3) } else { *square };
            *square = mirrored.rotate_left(2 * self.quarter_turns);
        }
        squares.swap(0, self.swap_distance as usize / 8);
        PointSet(u32::from_le_bytes(squares))
    }

    /// The image of `turn`.
    pub fn turn(self, turn: Turn) -> Turn {
        Turn {
            from: self.points(turn.from),
            to: self.points(turn.to),
            captures: self.points(turn.captures),
        }
    }

    /// The image of `position`, which must be on the board that this symmetry came from.
    pub fn position(self, position: &Position) -> Position {
        let point = |point: Point| self.points(point.into()).iter().next().unwrap_or(point);
        Position {
            men: position.men.map(|men| self.points(men)),
            barred: position.barred.map(|bar| bar.map(|(from, to)| (point(from), point(to)))),
            ..*position
        }
    }
}
