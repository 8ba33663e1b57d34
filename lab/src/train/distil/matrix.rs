//! Products of small matrices, in a form that compilers turn into vector instructions.

use wide::f32x8;

/// Matrices are kept in strips of so many columns.
pub const STRIP: usize = 32;
/// So many rows of a product are summed at a time, which the vector registers can hold.
const TILE: usize = if cfg!(target_feature = "avx512f") { 4 } else { 2 };

/// One row of a strip.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes(pub [f32; STRIP]);

impl Lanes {
    pub const ZERO: Lanes = Lanes([0.0; STRIP]);

    /// As [`std::array::from_fn`], which is not always inlined.
    #[inline(always)]
    pub fn from_fn(value: impl Fn(usize) -> f32) -> Lanes {
        let mut lanes = Lanes::ZERO;
        for (nth, lane) in lanes.0.iter_mut().enumerate() {
            *lane = value(nth);
        }
        lanes
    }

    /// Adds `factor` times `other`.
    #[inline(always)]
    pub fn add(&mut self, factor: f32, other: &Lanes) {
        for (sum, term) in self.0.iter_mut().zip(&other.0) {
            // Without the instruction, `mul_add` is a slow call.
            let fused = cfg!(any(target_feature = "fma", target_arch = "aarch64"));
            *sum = if fused { factor.mul_add(*term, *sum) } else { factor * term + *sum };
        }
    }
}

/// The sum of the `rows` that `chosen` names. Compilers do not find these vectors themselves.
#[inline(always)]
pub fn sum_rows(rows: &[Lanes], chosen: &[u16]) -> Lanes {
    let mut sums = [f32x8::ZERO; STRIP / 8];
    for &row in chosen {
        for (sum, &terms) in sums.iter_mut().zip(rows[usize::from(row)].0.as_chunks::<8>().0) {
            *sum += f32x8::new(terms);
        }
    }
    let mut lanes = Lanes::ZERO;
    for (lanes, sum) in lanes.0.as_chunks_mut().0.iter_mut().zip(sums) {
        *lanes = sum.to_array();
    }
    lanes
}

/// Adds `left` times `right` to `sums`. `right` is square.
#[inline]
pub fn add_product(sums: &mut [Lanes], left: &[Lanes], right: &[Lanes]) {
    let right = &right[..STRIP];
    for (sums, left) in sums.as_chunks_mut::<TILE>().0.iter_mut().zip(left.as_chunks::<TILE>().0) {
        let mut tile = *sums;
        for (nth, right) in right.iter().enumerate() {
            for row in 0..TILE {
                tile[row].add(left[row].0[nth], right);
            }
        }
        *sums = tile;
    }
}

/// Adds `left`, transposed, times `right` to `sums`, which is square.
#[inline]
pub fn add_transposed_product(sums: &mut [Lanes], left: &[Lanes], right: &[Lanes]) {
    for (nth, sums) in sums[..STRIP].as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
        let mut tile = *sums;
        for (left, right) in left.iter().zip(right) {
            for (row, sum) in tile.iter_mut().enumerate() {
                sum.add(left.0[nth * TILE + row], right);
            }
        }
        *sums = tile;
    }
}

/// Each square of `matrix`, transposed.
pub fn transposed(matrix: &[Lanes]) -> Vec<Lanes> {
    let row = |nth: usize| {
        let square = &matrix[nth / STRIP * STRIP..][..STRIP];
        Lanes(std::array::from_fn(|column| square[column].0[nth % STRIP]))
    };
    (0..matrix.len() / STRIP * STRIP).map(row).collect()
}
