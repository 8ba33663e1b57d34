//! The networks that were fitted to the solution of the standard game.
//!
//! Each has two outputs. The first is a number `x` from which the chances follow: the mover wins
//! with log-odds `x - MARGIN`, and loses with log-odds `-x - MARGIN`. The second is how far off
//! the next capture is in a position that is won or lost.

pub mod inputs;
pub mod lead;

use inputs::{INPUTS, View};

use super::vectors::{BLOCK, ByteRow, PairWeights, Portable, Sums, Vectors, run_fastest};

/// The width of the second and third hidden layers. That of the first is in the file.
pub const NARROW: usize = 32;
/// The first output at which a win is as likely as not.
pub const MARGIN: f32 = 4.0;
/// The turns that a second output of 1 stands for.
pub const TURNS_PER_UNIT: f32 = 16.0;
/// The integer that stands for a weight of 1 in the first layer, where weights are single bytes.
pub const ROW_UNIT: i32 = 64;
/// The integer that stands for a weight of 1 in the other layers.
pub const UNIT: i32 = 1024;
/// A unit of the first layer squares its sum, which is first clamped from 0 to this.
pub const WIDE_CEILING: i32 = 2;
/// The most that a narrow unit puts out.
pub const CEILING: i32 = 16;
/// The integer that stands for an activity of 1.
const ACTIVITY: i32 = 256;

/// What a network makes of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    /// The first output, in 256ths.
    pub advantage: i32,
    /// The second, in 256ths.
    pub delay: i32,
}

struct NarrowLayer {
    weights: Vec<PairWeights<NARROW>>,
    biases: [i32; NARROW],
}

/// The network of one part of the game.
pub struct Distilled {
    /// By block of units, then by input.
    rows: Vec<ByteRow>,
    layers: [NarrowLayer; 2],
    /// Each output's weights, and then its bias.
    outputs: [[i32; NARROW + 1]; 2],
}

impl Distilled {
    /// Reads a network from all of `bytes`, whose length tells its width.
    ///
    /// First come the inputs' rows, a byte a weight. Then, as little-endian 16-bit numbers, each
    /// later layer has a row for each unit below it, and a row of biases.
    pub fn from_bytes(bytes: &[u8]) -> Option<Distilled> {
        let per_unit = INPUTS + 2 * NARROW;
        let wide_bytes = bytes.len().checked_sub(2 * ((NARROW + 2) * NARROW + 2 * (NARROW + 1)))?;
        let wide = wide_bytes / per_unit;
        if wide == 0 || !wide_bytes.is_multiple_of(per_unit * BLOCK) {
            return None;
        }
        let (first, rest) = bytes.split_at(INPUTS * wide);
        let row = |nth: usize| {
            let start = nth % INPUTS * wide + nth / INPUTS * BLOCK;
            ByteRow::new(std::array::from_fn(|unit| first[start + unit] as i8))
        };
        let mut rest = rest.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        let mut next = || rest.next().unwrap_or_default();
        let layers = [wide, NARROW].map(|below| {
            let mut next_row = || [(); NARROW].map(|()| next());
            let pair = |_| {
                let (first, second) = (next_row(), next_row());
                PairWeights(std::array::from_fn(|unit| [first[unit], second[unit]]))
            };
            NarrowLayer {
                weights: (0..below / 2).map(pair).collect(),
                biases: next_row().map(i32::from),
            }
        });
        let last = [(); NARROW + 1].map(|()| [next(), next()]);
        Some(Distilled {
            rows: (0..INPUTS * wide / BLOCK).map(row).collect(),
            layers,
            outputs: [0, 1].map(|output| last.map(|weights| weights[output].into())),
        })
    }

    /// The outputs for `view`, which must be upright. They are the same on every processor.
    #[inline]
    pub fn outputs(&self, view: View) -> Prediction {
        run_fastest((self, view))
    }

    /// As [`Distilled::outputs`], without a processor's special instructions.
    pub fn outputs_portably(&self, view: View) -> Prediction {
        (self, view).run(Portable)
    }
}

impl Sums for (&Distilled, View) {
    type Output = Prediction;

    #[inline(always)]
    fn run(self, vectors: impl Vectors) -> Prediction {
        let (Distilled { rows, layers: [second, third], outputs }, view) = self;
        let inputs = view.inputs();
        let mut sums = [0i32; NARROW];
        for (rows, weights) in rows.chunks_exact(INPUTS).zip(second.weights.chunks(BLOCK / 2)) {
            let mut wide = vectors.sum_byte_rows(rows, &inputs);
            for unit in &mut wide.0 {
                let sum = (*unit).clamp(0, (WIDE_CEILING * ROW_UNIT) as i16);
                *unit = (sum * sum) >> (ROW_UNIT * ROW_UNIT / ACTIVITY).ilog2();
            }
            for (sum, term) in sums.iter_mut().zip(vectors.multiply(&wide.0, weights)) {
                *sum = sum.wrapping_add(term);
            }
        }
        let units = second.activate(sums);
        let units = third.activate(vectors.multiply(&units, &third.weights));
        let mut totals = [0; 2];
        for (total, weights) in totals.iter_mut().zip(outputs) {
            let terms = units.iter().zip(weights).map(|(&unit, weight)| i32::from(unit) * weight);
            *total = terms.fold(weights[NARROW] * ACTIVITY, i32::wrapping_add) / UNIT;
        }
        Prediction { advantage: totals[0], delay: totals[1] }
    }
}

impl NarrowLayer {
    /// The units' activities, from their sums.
    #[inline(always)]
    fn activate(&self, sums: [i32; NARROW]) -> [i16; NARROW] {
        let mut units = [0; NARROW];
        for ((unit, sum), bias) in units.iter_mut().zip(sums).zip(&self.biases) {
            let sum = sum.wrapping_add(bias * ACTIVITY).max(0) / UNIT;
            *unit = sum.min(CEILING * ACTIVITY) as i16;
        }
        units
    }
}
