//! A small quantised network: sparse inputs, two hidden layers, and the log-odds of winning.

use super::features::{INPUTS, PHASES, for_each_input, phase};
use super::score::ODDS_SCALE;
use crate::rules::Position;

/// The width of the first hidden layer.
pub const WIDE: usize = 128;
/// The width of the second.
pub const NARROW: usize = 16;
/// The integer that stands for a weight of 1.
pub const UNIT: i32 = 512;
/// The weights of one phase: each narrow unit's inputs, their biases, their outputs, and a bias.
pub const HEAD_WEIGHTS: usize = NARROW * WIDE + 2 * NARROW + 1;
/// All weights, in the order of a file: each input's row, then each phase's head.
pub const WEIGHTS: usize = INPUTS * WIDE + PHASES * HEAD_WEIGHTS;
/// The most that a wide unit puts out.
const CEILING: i16 = 4 * UNIT as i16;
/// Far beyond any trained output, and far short of a proved value.
const LARGEST_LEAD: i32 = 2000;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDE]);

/// What two neighbouring wide units give to each narrow one.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PairWeights([[i16; 2]; NARROW]);

struct Head {
    pairs: [PairWeights; WIDE / 2],
    biases: [i32; NARROW],
    outputs: [i32; NARROW],
    bias: i32,
}

/// The evaluation of one variant.
///
/// It sums its inputs afresh for each position, since a turn swaps the sides and changes many of
/// the derived inputs.
pub struct Network {
    rows: Vec<Row>,
    heads: Vec<Head>,
}

impl Network {
    /// Reads [`WEIGHTS`] little-endian 16-bit weights, which must be all of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Option<Network> {
        if bytes.len() != 2 * WEIGHTS {
            return None;
        }
        let mut weights = bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        let mut next = || weights.next().unwrap_or_default();
        let rows = (0..INPUTS).map(|_| Row([(); WIDE].map(|()| next()))).collect();
        let head = |_| Head {
            pairs: paired([(); NARROW].map(|()| [(); WIDE].map(|()| next()))),
            biases: [(); NARROW].map(|()| i32::from(next()) * UNIT),
            outputs: [(); NARROW].map(|()| i32::from(next())),
            bias: i32::from(next()) * UNIT,
        };
        Some(Network { rows, heads: (0..PHASES).map(head).collect() })
    }

    /// The mover's lead, in hundredths of a man. It is the same on every processor.
    #[inline]
    pub fn evaluate(&self, position: &Position) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            // SAFETY: the processor has both features.
            return unsafe { avx2::evaluate(self, position) };
        }
        self.evaluate_portably(position)
    }

    /// As [`Network::evaluate`], without a processor's special instructions.
    pub fn evaluate_portably(&self, position: &Position) -> i32 {
        let mut wide = [0i16; WIDE];
        for_each_input(position, |input| {
            for (sum, weight) in wide.iter_mut().zip(&self.rows[input].0) {
                *sum = sum.wrapping_add(*weight);
            }
        });
        let head = &self.heads[phase(position)];
        let mut narrow = [0; NARROW];
        // Most units are silent, and skipping them matters most where there are no vectors.
        for (units, weights) in wide.chunks_exact(2).zip(&head.pairs) {
            let [first, second] = [0, 1].map(|n| i32::from(units[n].clamp(0, CEILING)));
            if first | second != 0 {
                for (sum, weights) in narrow.iter_mut().zip(&weights.0) {
                    *sum += first * i32::from(weights[0]) + second * i32::from(weights[1]);
                }
            }
        }
        head.lead(narrow)
    }
}

fn paired(rows: [[i16; WIDE]; NARROW]) -> [PairWeights; WIDE / 2] {
    std::array::from_fn(|pair| PairWeights(rows.map(|row| [row[2 * pair], row[2 * pair + 1]])))
}

impl Head {
    #[inline(always)]
    fn lead(&self, narrow: [i32; NARROW]) -> i32 {
        let activity = |unit: usize| (narrow[unit] + self.biases[unit]).max(0) / UNIT;
        let terms = (0..NARROW).map(|unit| activity(unit).wrapping_mul(self.outputs[unit]));
        let odds = terms.fold(self.bias, i32::wrapping_add);
        (odds / (UNIT * UNIT / ODDS_SCALE as i32)).clamp(-LARGEST_LEAD, LARGEST_LEAD)
    }
}

/// The same sums with the first layer held in registers, which compilers do not find themselves.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::*;

    const VECTORS: usize = WIDE / 16;

    #[target_feature(enable = "avx2,popcnt")]
    pub fn evaluate(network: &Network, position: &Position) -> i32 {
        let zero = _mm256_setzero_si256();
        let mut wide = [zero; VECTORS];
        for_each_input(position, |input| {
            // SAFETY: here and below, both types are plain integers of the same total size.
            let row = unsafe { transmute::<Row, [__m256i; VECTORS]>(network.rows[input]) };
            for n in 0..VECTORS {
                wide[n] = _mm256_add_epi16(wide[n], row[n]);
            }
        });
        for sums in &mut wide {
            *sums = _mm256_min_epi16(_mm256_max_epi16(*sums, zero), _mm256_set1_epi16(CEILING));
        }
        let pairs = unsafe { transmute::<[__m256i; VECTORS], [i32; WIDE / 2]>(wide) };
        let head = &network.heads[phase(position)];
        // Broadcasting from memory is cheaper than the shuffles that the compiler would choose.
        let pairs = std::hint::black_box(&pairs);
        // Four sets of sums, so that none waits for the one before.
        let mut sums = [[zero; 2]; 4];
        for (pairs, weights) in pairs.chunks_exact(4).zip(head.pairs.chunks_exact(4)) {
            for set in 0..4 {
                let weights = unsafe { transmute::<PairWeights, [__m256i; 2]>(weights[set]) };
                for n in 0..2 {
                    let terms = _mm256_madd_epi16(_mm256_set1_epi32(pairs[set]), weights[n]);
                    sums[set][n] = _mm256_add_epi32(sums[set][n], terms);
                }
            }
        }
        let narrow =
            [0, 1].map(|n| sums.iter().fold(zero, |sum, set| _mm256_add_epi32(sum, set[n])));
        head.lead(unsafe { transmute::<[__m256i; 2], [i32; NARROW]>(narrow) })
    }
}
