//! The sums of the networks, in each processor's vector instructions. All give the same results.

/// So many units are summed at a time, which fills the vector registers.
pub const BLOCK: usize = 128;

/// What one input gives to a block of units.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct UnitRow(pub [i16; BLOCK]);

/// A [`UnitRow`] of single bytes, which takes half as much of the processor's cache. Each number has a
/// weight from the second half in its upper byte, and one from the first, plus 128, in its lower.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct ByteRow([i16; BLOCK / 2]);

impl ByteRow {
    pub fn new(weights: [i8; BLOCK]) -> ByteRow {
        let weight = |unit: usize| i16::from(weights[unit]);
        ByteRow(std::array::from_fn(|unit| weight(BLOCK / 2 + unit) << 8 | (weight(unit) + 128)))
    }
}

/// What two neighbouring units give to each of the `N` in the next layer. 8 must divide `N`.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct PairWeights<const N: usize>(pub [[i16; 2]; N]);

/// One way to do the sums.
pub trait Vectors: Copy {
    /// The sum of the `rows` that `inputs` name, with each unit clamped from 0 to `ceiling`.
    fn sum_rows(self, rows: &[UnitRow], inputs: &[u16], ceiling: i16) -> UnitRow;
    /// The sum of the `rows` that `inputs` name.
    fn sum_byte_rows(self, rows: &[ByteRow], inputs: &[u16]) -> UnitRow;
    /// The weighted sums of `units`, two for each of `weights`.
    fn multiply<const N: usize>(self, units: &[i16], weights: &[PairWeights<N>]) -> [i32; N];
}

/// Work that is compiled once for each kind of [`Vectors`].
pub trait Sums {
    type Output;
    fn run(self, vectors: impl Vectors) -> Self::Output;
}

/// Runs `sums` with the best instructions that the processor has.
#[inline]
pub fn run_fastest<S: Sums>(sums: S) -> S::Output {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,popcnt")]
        fn run<S: Sums>(sums: S) -> S::Output {
            sums.run(native::Native)
        }
        // SAFETY: the processor has both features.
        return unsafe { run(sums) };
    }
    #[cfg(any(target_arch = "aarch64", all(target_arch = "wasm32", target_feature = "simd128")))]
    return sums.run(native::Native);
    #[allow(unreachable_code, reason = "some builds always have vectors")]
    sums.run(Portable)
}

/// Plain arithmetic, for any processor.
#[derive(Clone, Copy)]
pub struct Portable;

impl Vectors for Portable {
    #[inline(always)]
    fn sum_rows(self, rows: &[UnitRow], inputs: &[u16], ceiling: i16) -> UnitRow {
        let mut sums = [0i16; BLOCK];
        for &input in inputs {
            for (sum, weight) in sums.iter_mut().zip(&rows[usize::from(input)].0) {
                *sum = sum.wrapping_add(*weight);
            }
        }
        UnitRow(sums.map(|sum| sum.max(0).min(ceiling)))
    }

    #[inline(always)]
    fn sum_byte_rows(self, rows: &[ByteRow], inputs: &[u16]) -> UnitRow {
        // Four units share a word. With 128 added to each weight, no sum borrows from another.
        const LOW_BYTES: u64 = 0x00FF_00FF_00FF_00FF;
        let mut sums = UnitRow([0; BLOCK]);
        for first in (0..BLOCK / 2).step_by(4) {
            let (mut lowers, mut uppers) = (0, 0);
            for &input in inputs {
                let pairs = &rows[usize::from(input)].0[first..][..4];
                let word =
                    pairs.iter().rev().fold(0, |word, &pair| word << 16 | u64::from(pair as u16));
                lowers += word & LOW_BYTES;
                uppers += (word ^ 0x8000_8000_8000_8000) >> 8 & LOW_BYTES;
            }
            for nth in 0..4 {
                let sum = |sums: u64| (sums >> (16 * nth)) as i16 - 128 * inputs.len() as i16;
                sums.0[first + nth] = sum(lowers);
                sums.0[BLOCK / 2 + first + nth] = sum(uppers);
            }
        }
        sums
    }

    #[inline(always)]
    fn multiply<const N: usize>(self, units: &[i16], weights: &[PairWeights<N>]) -> [i32; N] {
        let mut sums = [0i32; N];
        // Most units are silent, and skipping them matters most where there are no vectors.
        for (units, weights) in units.chunks_exact(2).zip(weights) {
            if units[0] | units[1] != 0 {
                for (sum, weights) in sums.iter_mut().zip(&weights.0) {
                    let term = |n: usize| i32::from(units[n]) * i32::from(weights[n]);
                    *sum = sum.wrapping_add(term(0) + term(1));
                }
            }
        }
        sums
    }
}

/// The same sums held in registers, which compilers do not find themselves.
#[cfg(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    all(target_arch = "wasm32", target_feature = "simd128")
))]
#[allow(unused_unsafe, reason = "the instructions of WebAssembly are safe")]
mod native {
    use std::mem::transmute_copy;

    use super::instructions::{Vector, add, add_products, max, min, splat, upper_bytes};
    use super::{BLOCK, ByteRow, PairWeights, UnitRow, Vectors};

    const BYTES: usize = size_of::<Vector>();
    /// The vectors of a row, and how many of them are kept in registers at a time.
    const ROW: usize = 2 * BLOCK / BYTES;
    const HELD: usize = 8;

    /// Only [`super::run_fastest`] uses this, and only where the instructions exist.
    #[derive(Clone, Copy)]
    pub struct Native;

    /// The `nth` vector of `numbers`, which must be plain integers.
    #[inline(always)]
    fn load<T>(numbers: &[T], nth: usize) -> Vector {
        let numbers = &numbers[nth * BYTES / size_of::<T>()..][..BYTES / size_of::<T>()];
        // SAFETY: the slice has just as many bytes.
        unsafe { numbers.as_ptr().cast::<Vector>().read_unaligned() }
    }

    /// The sum of `count` rows, from the sums of their whole numbers and of their upper bytes.
    #[inline(always)]
    fn unpack_sum(mut sums: UnitRow, count: usize) -> UnitRow {
        let (wholes, uppers) = sums.0.split_at_mut(BLOCK / 2);
        for (whole, upper) in wholes.iter_mut().zip(uppers) {
            *whole = whole.wrapping_sub(*upper << 8).wrapping_sub(128 * count as i16);
        }
        sums
    }

    impl Vectors for Native {
        #[inline(always)]
        fn sum_rows(self, rows: &[UnitRow], inputs: &[u16], ceiling: i16) -> UnitRow {
            let zero = load(&[0u8; BYTES], 0);
            let mut row = [zero; ROW];
            for first in (0..ROW).step_by(HELD) {
                let mut sums = [zero; HELD];
                for &input in inputs {
                    let weights = &rows[usize::from(input)].0;
                    for (nth, sum) in sums.iter_mut().enumerate() {
                        // SAFETY: here and below, the processor has the instructions.
                        *sum = unsafe { add(*sum, load(weights, first + nth)) };
                    }
                }
                for (nth, sum) in sums.into_iter().enumerate() {
                    row[first + nth] = unsafe { min(max(sum, zero), splat(ceiling)) };
                }
            }
            // SAFETY: both types are plain integers of the same total size.
            unsafe { transmute_copy(&row) }
        }

        #[inline(always)]
        fn sum_byte_rows(self, rows: &[ByteRow], inputs: &[u16]) -> UnitRow {
            let zero = load(&[0u8; BYTES], 0);
            let mut row = [zero; ROW];
            for first in (0..ROW / 2).step_by(HELD / 2) {
                let (mut wholes, mut uppers) = ([zero; HELD / 2], [zero; HELD / 2]);
                for &input in inputs {
                    let weights = &rows[usize::from(input)].0;
                    for nth in 0..HELD / 2 {
                        let pairs = load(weights, first + nth);
                        // SAFETY: the processor has the instructions.
                        unsafe {
                            wholes[nth] = add(wholes[nth], pairs);
                            uppers[nth] = add(uppers[nth], upper_bytes(pairs));
                        }
                    }
                }
                row[first..][..HELD / 2].copy_from_slice(&wholes);
                row[ROW / 2 + first..][..HELD / 2].copy_from_slice(&uppers);
            }
            // SAFETY: both types are plain integers of the same total size.
            unpack_sum(unsafe { transmute_copy(&row) }, inputs.len())
        }

        #[inline(always)]
        fn multiply<const N: usize>(self, units: &[i16], weights: &[PairWeights<N>]) -> [i32; N] {
            const { assert!(N.is_multiple_of(8) && 4 * N <= HELD * BYTES) };
            // Where there are registers to spare, several pairs are summed side by side.
            let width = 4 * N / BYTES;
            let sets = HELD / width;
            let mut sums = [load(&[0u8; BYTES], 0); HELD];
            // Broadcasting from memory is cheaper than the shuffles that the compiler would choose.
            let units = std::hint::black_box(units);
            for (units, weights) in units.chunks_exact(2 * sets).zip(weights.chunks_exact(sets)) {
                for (nth, sum) in sums.iter_mut().enumerate() {
                    let set = nth / width;
                    let pair = units[2 * set..][..2].as_ptr().cast::<i32>();
                    let weights = load(&weights[set].0, nth % width);
                    // SAFETY: the pair is four bytes of `units`.
                    *sum = unsafe { add_products(*sum, pair.read_unaligned(), weights) };
                }
            }
            // SAFETY: both types are plain integers of the same total size.
            let sums: [i32; HELD * BYTES / 4] = unsafe { transmute_copy(&sums) };
            let mut totals = [0i32; N];
            for set in sums.chunks_exact(N) {
                for (total, sum) in totals.iter_mut().zip(set) {
                    *total = total.wrapping_add(*sum);
                }
            }
            totals
        }
    }
}

// Each has `add`, `max`, `min`, `splat` and `upper_bytes` on 16-bit lanes. `add_products` gives
// each 32-bit lane the products of its two 16-bit weights with the two halves of `pair`.

#[cfg(target_arch = "x86_64")]
mod instructions {
    pub use std::arch::x86_64::*;

    pub use __m256i as Vector;
    pub use _mm256_add_epi16 as add;
    pub use _mm256_max_epi16 as max;
    pub use _mm256_min_epi16 as min;
    pub use _mm256_set1_epi16 as splat;

    #[inline(always)]
    pub unsafe fn upper_bytes(pairs: Vector) -> Vector {
        unsafe { _mm256_srai_epi16::<8>(pairs) }
    }

    #[inline(always)]
    pub unsafe fn add_products(sums: Vector, pair: i32, weights: Vector) -> Vector {
        unsafe { _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights)) }
    }
}

#[cfg(target_arch = "aarch64")]
mod instructions {
    pub use std::arch::aarch64::*;

    pub use int16x8_t as Vector;
    pub use vaddq_s16 as add;
    pub use vdupq_n_s16 as splat;
    pub use vmaxq_s16 as max;
    pub use vminq_s16 as min;

    #[inline(always)]
    pub unsafe fn upper_bytes(pairs: Vector) -> Vector {
        unsafe { vshrq_n_s16::<8>(pairs) }
    }

    #[inline(always)]
    pub unsafe fn add_products(sums: Vector, pair: i32, weights: Vector) -> Vector {
        unsafe {
            let pairs = vreinterpretq_s16_s32(vdupq_n_s32(pair));
            let low = vmull_s16(vget_low_s16(pairs), vget_low_s16(weights));
            let products = vpaddq_s32(low, vmull_high_s16(pairs, weights));
            vreinterpretq_s16_s32(vaddq_s32(vreinterpretq_s32_s16(sums), products))
        }
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod instructions {
    pub use std::arch::wasm32::*;

    pub use i16x8_add as add;
    pub use i16x8_max as max;
    pub use i16x8_min as min;
    pub use i16x8_splat as splat;
    pub use v128 as Vector;

    #[inline(always)]
    pub unsafe fn upper_bytes(pairs: Vector) -> Vector {
        i16x8_shr(pairs, 8)
    }

    #[inline(always)]
    pub unsafe fn add_products(sums: Vector, pair: i32, weights: Vector) -> Vector {
        i32x4_add(sums, i32x4_dot_i16x8(i32x4_splat(pair), weights))
    }
}
