//! Points, and sets of them as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A place where a man can stand, such as `d6`.
///
/// All boards share one set of points: smaller boards leave out the inner squares, and only
/// Three Men's Morris has the centre, `d4`.
///
/// ```
/// # use merels::rules::Point;
/// let point: Point = "d6".parse()?;
/// assert_eq!((point.file(), point.rank()), (3, 5));
/// assert_eq!(Point::at(0, 1), None); // No board has a2.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

/// File and rank of each point. A square takes one byte of a bitboard, outermost first, and runs
/// clockwise from its top left corner, so that steps along it are rotations of that byte.
#[rustfmt::skip]
const COORDINATES: [(u8, u8); Point::COUNT] = [
    (0, 6), (3, 6), (6, 6), (6, 3), (6, 0), (3, 0), (0, 0), (0, 3),
    (1, 5), (3, 5), (5, 5), (5, 3), (5, 1), (3, 1), (1, 1), (1, 3),
    (2, 4), (3, 4), (4, 4), (4, 3), (4, 2), (3, 2), (2, 2), (2, 3),
    (3, 3),
];

impl Point {
    pub(crate) const COUNT: usize = 25;
    pub(crate) const CENTRE: Point = Point(24);

    /// The point on `file` (0 is a) and `rank` (0 is 1), if any board has one there.
    pub fn at(file: u8, rank: u8) -> Option<Point> {
        let index = COORDINATES.iter().position(|&at| at == (file, rank))?;
        Some(Point(index as u8))
    }

    /// The column, from 0 for a to 6 for g.
    pub fn file(self) -> u8 {
        COORDINATES[self.index()].0
    }

    /// The row, from 0 for 1 to 6 for 7.
    pub fn rank(self) -> u8 {
        COORDINATES[self.index()].1
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of points. It iterates over them in a fixed but unspecified order.
///
/// ```
/// # use merels::rules::{Point, PointSet};
/// let (a1, d1): (Point, Point) = ("a1".parse()?, "d1".parse()?);
/// let pair = PointSet::from(a1) | d1;
/// assert_eq!((pair - a1).iter().collect::<Vec<_>>(), [d1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet(pub(crate) u32);

impl PointSet {
    /// No points.
    pub const EMPTY: PointSet = PointSet(0);

    /// Whether `point` is in the set.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 != 0
    }

    /// The number of points.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no points.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The points, one by one.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Point(rest.trailing_zeros() as u8));
            rest &= rest.wrapping_sub(1);
            lowest
        })
    }
}

impl From<Point> for PointSet {
    #[inline]
    fn from(point: Point) -> PointSet {
        PointSet(1 << point.0)
    }
}

impl From<Option<Point>> for PointSet {
    #[inline]
    fn from(point: Option<Point>) -> PointSet {
        point.map_or(PointSet::EMPTY, PointSet::from)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        points.into_iter().fold(PointSet::EMPTY, BitOr::bitor)
    }
}

impl<T: Into<PointSet>> BitOr<T> for PointSet {
    type Output = PointSet;
    #[inline]
    fn bitor(self, other: T) -> PointSet {
        PointSet(self.0 | other.into().0)
    }
}

impl<T: Into<PointSet>> BitOrAssign<T> for PointSet {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl BitAnd for PointSet {
    type Output = PointSet;
    #[inline]
    fn bitand(self, other: PointSet) -> PointSet {
        PointSet(self.0 & other.0)
    }
}

impl<T: Into<PointSet>> Sub<T> for PointSet {
    type Output = PointSet;
    #[inline]
    fn sub(self, other: T) -> PointSet {
        PointSet(self.0 & !other.into().0)
    }
}

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
