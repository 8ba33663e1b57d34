//! The shape of a board: its points, its lines, and which lines make mills.

use super::{Point, PointSet};

const SQUARES: u32 = 0xFF_FFFF;
const CORNERS: u32 = 0x55_5555;
const MIDDLES: u32 = 0xAA_AAAA;
const OUTER_SQUARE: u32 = 0xFF;
const CENTRE: u32 = 1 << 24;

/// Concentric squares joined by spokes. [`Rules::board`](super::Rules::board) gives one.
///
/// ```
/// # use merels::rules::{Point, Rules};
/// let board = Rules::default().board();
/// assert_eq!((board.points().len(), board.lines().count()), (24, 16));
/// assert_eq!(board.neighbours("d6".parse::<Point>()?).len(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    points: u32,
    /// The points that lie on a line between squares.
    spokes: u32,
}

impl Board {
    pub(super) const GRID: Board = Board { points: OUTER_SQUARE | CENTRE, spokes: 0 };
    pub(super) const TWO_SQUARES: Board = Board { points: 0xFFFF, spokes: MIDDLES & 0xFFFF };
    pub(super) const THREE_SQUARES: Board = Board { points: SQUARES, spokes: MIDDLES };
    pub(super) const WITH_DIAGONALS: Board = Board { points: SQUARES, spokes: SQUARES };

    /// Every point of the board.
    #[inline]
    pub fn points(self) -> PointSet {
        PointSet(self.points)
    }

    /// The points that are one step along a line from any of `points`.
    #[inline]
    pub fn neighbours(self, points: impl Into<PointSet>) -> PointSet {
        let PointSet(points) = points.into();
        let on_spokes = points & self.spokes;
        let mut near = clockwise(points) | anticlockwise(points);
        near |= (on_spokes << 8 | on_spokes >> 8) & self.spokes;
        if self.has_centre() {
            near |= if points & CENTRE != 0 { OUTER_SQUARE } else { 0 };
            near |= if points & OUTER_SQUARE != 0 { CENTRE } else { 0 };
        }
        PointSet(near & self.points)
    }

    /// The points, taken or not, whose two partners on some line are both among `men`.
    #[inline]
    pub fn mill_points(self, men: PointSet) -> PointSet {
        let PointSet(men) = men;
        let (behind, ahead) = (clockwise(men), anticlockwise(men));
        let along = behind & ahead & MIDDLES
            | (clockwise(men & behind) | anticlockwise(men & ahead)) & CORNERS;
        let across = (men << 8 | men >> 16) & (men << 16 | men >> 8) & self.spokes;
        let mut points = along | across;
        if self.has_centre() {
            let opposite = u32::from((men as u8).rotate_left(4));
            points |= if men & CENTRE != 0 { opposite } else { 0 };
            points |= if men & opposite != 0 { CENTRE } else { 0 };
        }
        PointSet(points)
    }

    /// Those of `men` that stand in a mill.
    #[inline]
    pub fn in_mills(self, men: PointSet) -> PointSet {
        men & self.mill_points(men)
    }

    /// Every line of three points on which a mill can stand.
    pub fn lines(self) -> impl Iterator<Item = PointSet> {
        let side = |n: u32| u32::from(0b111u8.rotate_left(n % 4 * 2)) << (n / 4 * 8);
        let spoke = move |n: u32| (0x01_0101 << n) & self.spokes;
        let through_centre = |n: u32| 0x11 << n | CENTRE;
        (0..12)
            .map(side)
            .chain((0..8).map(spoke))
            .chain((0..4).map(through_centre))
            .map(move |line| PointSet(line & self.points))
            .filter(|line| line.len() == 3)
    }

    /// The mills of `men` that pass through `point`.
    pub fn mills_through(self, point: Point, men: PointSet) -> impl Iterator<Item = PointSet> {
        self.lines().filter(move |&line| line.contains(point) && (line - men).is_empty())
    }

    #[inline]
    fn has_centre(self) -> bool {
        self.points & CENTRE != 0
    }
}

#[inline]
fn clockwise(points: u32) -> u32 {
    (points << 1) & 0xFE_FEFE | (points >> 7) & 0x01_0101
}

#[inline]
fn anticlockwise(points: u32) -> u32 {
    (points >> 1) & 0x7F_7F7F | (points << 7) & 0x80_8080
}
