//! A small quantised network: sparse inputs, two hidden layers, and the log-odds of winning.

use super::features::{INPUTS, PHASES, for_each_input, phase};
use super::score::ODDS_SCALE;
use super::vectors::{BLOCK, PairWeights, Portable, Sums, UnitRow, Vectors, run_fastest};
use crate::rules::{Point, Position};

/// The width of the first hidden layer.
pub const WIDE: usize = BLOCK;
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

/// More inputs than are ever on at once.
const MOST_ACTIVE: usize = 2 * (Point::COUNT + 5);

struct Head {
    pairs: [PairWeights<NARROW>; WIDE / 2],
    biases: [i32; NARROW],
    outputs: [i32; NARROW],
    bias: i32,
}

/// The evaluation of one variant.
///
/// It sums its inputs afresh for each position, since a turn swaps the sides and changes many of
/// the derived inputs.
pub struct Network {
    rows: Vec<UnitRow>,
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
        let rows = (0..INPUTS).map(|_| UnitRow([(); WIDE].map(|()| next()))).collect();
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
        run_fastest((self, position))
    }

    /// As [`Network::evaluate`], without a processor's special instructions.
    pub fn evaluate_portably(&self, position: &Position) -> i32 {
        (self, position).run(Portable)
    }
}

impl Sums for (&Network, &Position) {
    type Output = i32;

    #[inline(always)]
    fn run(self, vectors: impl Vectors) -> i32 {
        let (network, position) = self;
        let (mut inputs, mut count) = ([0; MOST_ACTIVE], 0);
        for_each_input(position, |input| {
            inputs[count] = input as u16;
            count += 1;
        });
        let wide = vectors.sum_rows(&network.rows, &inputs[..count], CEILING);
        let head = &network.heads[phase(position)];
        head.lead(vectors.multiply(&wide.0, &head.pairs))
    }
}

fn paired(rows: [[i16; WIDE]; NARROW]) -> [PairWeights<NARROW>; WIDE / 2] {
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
