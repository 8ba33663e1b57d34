//! Products of small matrices. A library would first copy them into blocks, which at these sizes
//! takes nearly as long as the sums.

use wide::bytemuck::cast;
use wide::f32x16;

/// A block of the product has so many rows and columns, which the vector registers can hold.
const ROWS: usize = 8;
pub const STRIP: usize = 32;

pub type Strip = [f32; STRIP];

/// Adds `left` times `right` to `out`. The rows of `right` and `out` have `strips` strips each, and
/// `left` gives [`ROWS`] numbers of one column, from the first row and the column.
#[inline(always)]
pub fn add_product(
    out: &mut [Strip],
    left: impl Fn(usize, usize) -> [f32; ROWS],
    right: &[Strip],
    strips: usize,
) {
    for strip in 0..strips {
        for (block, out) in out.chunks_exact_mut(ROWS * strips).enumerate() {
            let mut sums = [[f32x16::ZERO; 2]; ROWS];
            for (column, terms) in right.chunks_exact(strips).enumerate() {
                let (factors, terms) =
                    (left(block * ROWS, column), cast::<_, [f32x16; 2]>(terms[strip]));
                for row in 0..ROWS {
                    let factor = f32x16::splat(factors[row]);
                    sums[row] = [0, 1].map(|half| factor.mul_add(terms[half], sums[row][half]));
                }
            }
            for (row, [first, second]) in sums.into_iter().enumerate() {
                let old: [f32x16; 2] = cast(out[row * strips + strip]);
                out[row * strips + strip] = cast([old[0] + first, old[1] + second]);
            }
        }
    }
}
