//! Where a position lies in its table: the row is the mover's men, reduced by symmetry, and the
//! column is the rank of the other side's men among the free points.
//!
//! Sets of points are plain bits here, since ranks are arithmetic on them.

use std::ops::Range;
use std::sync::OnceLock;

use crate::rules::{Board, PointSet, Symmetry};

/// The most men that a side has in any table.
pub const MOST_MEN: usize = 9;
/// A rank is the sum of two look-ups, each by so many bits.
const HALF: usize = 12;

/// The numbering of positions on one board.
pub struct Index {
    points: u32,
    /// By symmetry and square: the image of each set of that square's points.
    images: Vec<[[u32; 256]; 3]>,
    low_ranks: Box<[u16; 1 << HALF]>,
    /// By the number of points in the lower half, and the upper half.
    high_ranks: Box<[[u32; 1 << HALF]]>,
    rows: [OnceLock<Rows>; MOST_MEN + 1],
    /// `ways[n][k]` to pick `k` of `n` points.
    ways: Vec<Vec<usize>>,
}

/// The rows for one number of men.
pub struct Rows {
    /// Each row's men: the least of the sets that symmetries map onto each other.
    pub men: Vec<u32>,
    /// For every set, by its rank.
    forms: Vec<Form>,
}

/// How a set of men maps onto its row.
#[derive(Clone, Copy, PartialEq)]
pub struct Form(u32);

impl Form {
    /// The number of the row.
    #[inline]
    pub fn row(self) -> usize {
        self.0 as usize >> 5
    }

    /// Which of [`Index::symmetries`] takes the set to its row's men.
    #[inline]
    pub fn symmetry(self) -> usize {
        self.0 as usize & 15
    }

    /// Whether other symmetries do so too. Such a row holds some positions more than once.
    #[inline]
    pub fn is_symmetric(self) -> bool {
        self.0 & 16 != 0
    }
}

impl Index {
    /// The index of `board`. Its rows are worked out when they are first needed.
    pub fn new(board: Board) -> Index {
        let ways: Vec<Vec<usize>> =
            (0..=2 * HALF).map(|n| (0..=2 * HALF).map(|k| choose(n, k)).collect()).collect();
        let rank = |set: usize, first_point: usize, below: usize| -> usize {
            let points = PointSet(set as u32).iter().map(|point| first_point + point.index());
            points.zip(below + 1..).map(|(point, nth)| ways[point][nth]).sum()
        };
        let high = |below| std::array::from_fn(|set| rank(set, HALF, below) as u32);
        let images = |symmetry: Symmetry| {
            let image = |set: usize, shift: u32| symmetry.points(PointSet((set as u32) << shift)).0;
            [0, 8, 16].map(|shift| std::array::from_fn(|set| image(set, shift)))
        };
        Index {
            points: board.points().0,
            images: board.symmetries().map(images).collect(),
            low_ranks: Box::new(std::array::from_fn(|set| rank(set, 0, 0) as u16)),
            high_ranks: (0..=HALF).map(high).collect(),
            rows: Default::default(),
            ways,
        }
    }

    /// Every point of the board.
    #[inline]
    pub fn points(&self) -> u32 {
        self.points
    }

    /// The numbers of the board's symmetries.
    pub fn symmetries(&self) -> Range<usize> {
        0..self.images.len()
    }

    /// `men` under the symmetry with this number.
    #[inline]
    pub fn image(&self, symmetry: usize, men: u32) -> u32 {
        let [outer, middle, inner, centre] = men.to_le_bytes().map(usize::from);
        let images = &self.images[symmetry];
        images[0][outer] | images[1][middle] | images[2][inner] | (centre as u32) << 24
    }

    /// How many sets of as many points from `among` come before `set`.
    #[inline]
    pub fn rank(&self, set: u32, among: u32) -> usize {
        let packed = gather_bits(set, among) as usize;
        let (low, high) = (packed % (1 << HALF), (packed >> HALF) % (1 << HALF));
        usize::from(self.low_ranks[low]) + self.high_ranks[low.count_ones() as usize][high] as usize
    }

    /// The rows in which the mover has `men` on the board.
    #[inline]
    pub fn rows(&self, men: u8) -> &Rows {
        self.rows[usize::from(men)].get_or_init(|| self.find_rows(men))
    }

    /// How many columns a table has with so many men on the board, the mover's first.
    #[inline]
    pub fn columns(&self, men: [u8; 2]) -> usize {
        self.ways[self.points.count_ones() as usize - usize::from(men[0])][usize::from(men[1])]
    }

    /// How `men`, who must be as many as in `rows`, map onto their row.
    #[inline]
    pub fn form(&self, rows: &Rows, men: u32) -> Form {
        rows.forms[self.rank(men, self.points)]
    }

    /// The row and column of the position in which `own` move against `enemy`.
    #[inline]
    pub fn cell(&self, own: u32, enemy: u32) -> (usize, usize) {
        let rows = self.rows(own.count_ones() as u8);
        let form = self.form(rows, own);
        let free = self.points & !rows.men[form.row()];
        (form.row(), self.rank(self.image(form.symmetry(), enemy), free))
    }

    fn find_rows(&self, men: u8) -> Rows {
        const UNSEEN: Form = Form(u32::MAX);
        let mut rows = Rows { men: Vec::new(), forms: vec![UNSEEN; self.columns([0, men])] };
        let all = self.symmetries();
        // No symmetry but the identity leaves a corner and the point beside it where they are.
        let undoes = |a, b| self.image(b, self.image(a, 0b11)) == 0b11;
        let inverses: Vec<usize> =
            all.clone().filter_map(|a| all.clone().find(|&b| undoes(a, b))).collect();
        for (rank, set) in subsets(self.points, men).enumerate() {
            if rows.forms[rank] != UNSEEN {
                continue;
            }
            let symmetric = all.clone().skip(1).any(|symmetry| self.image(symmetry, set) == set);
            for (symmetry, inverse) in inverses.iter().enumerate().rev() {
                let form = rows.men.len() << 5 | usize::from(symmetric) << 4 | inverse;
                rows.forms[self.rank(self.image(symmetry, set), self.points)] = Form(form as u32);
            }
            rows.men.push(set);
        }
        rows
    }
}

/// The ways to pick `k` of `n`.
fn choose(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}

/// Every set of `men` points from `among`, in the order of [`Index::rank`].
#[inline]
pub fn subsets(among: u32, men: u8) -> impl Iterator<Item = u32> {
    let mut next = (1u32 << men) - 1;
    (0..choose(among.count_ones() as usize, men.into())).map(move |_| {
        let bits = next;
        let carried = bits + (bits & bits.wrapping_neg());
        next = carried | ((bits ^ carried) >> 2).wrapping_shr(bits.trailing_zeros());
        spread_bits(bits, among)
    })
}

/// The bits of `set` that `among` selects, moved together.
#[inline]
pub fn gather_bits(set: u32, among: u32) -> u32 {
    #[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
    // SAFETY: the build is for processors that have the instruction.
    return unsafe { std::arch::x86_64::_pext_u32(set, among) };
    #[cfg(not(all(target_arch = "x86_64", target_feature = "bmi2")))]
    PointSet(set & among)
        .iter()
        .fold(0, |bits, point| bits | 1 << (among & ((1 << point.index()) - 1)).count_ones())
}

/// The lowest of `bits`, moved apart onto the points of `among`.
#[inline]
pub fn spread_bits(bits: u32, among: u32) -> u32 {
    #[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
    // SAFETY: the build is for processors that have the instruction.
    return unsafe { std::arch::x86_64::_pdep_u32(bits, among) };
    #[cfg(not(all(target_arch = "x86_64", target_feature = "bmi2")))]
    (0..)
        .zip(PointSet(among).iter())
        .fold(0, |set, (nth, point)| set | (bits >> nth & 1) << point.index())
}
