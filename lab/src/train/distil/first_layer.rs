//! The wide layer in training. Nearly all of its time goes into fetching rows, so it works with
//! small integers: the weights as the engine will have them, and gradients of 16 bits.

use fastrand::Rng;
use merels::engine::distilled::ROW_UNIT;
use merels::engine::distilled::inputs::{ACTIVE, INPUTS};

use super::matrix::{STRIP, Strip};
use crate::train::adam::Adam;

/// The gradient is summed over so many samples at a time, and scaled so that its terms have this
/// mean size. Their sum then fits in 16 bits.
pub const GROUP: usize = 1024;
const TERM_SIZE: f32 = 24.0;
/// The rows of so many inputs fit the fastest cache.
const INPUTS_AT_ONCE: usize = 15;
/// So many units are summed at a time.
const BLOCK: usize = 128;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned<T>(T);

pub struct FirstLayer {
    /// A row for each input, and a column for each unit.
    pub weights: Vec<f32>,
    pub units: usize,
    gradient: Vec<f32>,
    adam: Adam,
    /// By block of units, then by input.
    rounded: Vec<Aligned<[i8; BLOCK]>>,
    /// The samples of the group so far, and by strip of units their blame.
    inputs: Vec<[u16; ACTIVE]>,
    blame: Vec<Vec<Aligned<[i16; STRIP]>>>,
    scale: f32,
}

impl FirstLayer {
    pub fn random(units: usize, decay: f32, random: &mut Rng) -> FirstLayer {
        let (count, limit) = (INPUTS * units, f32::from(i8::MAX) / ROW_UNIT as f32);
        FirstLayer {
            weights: (0..count).map(|_| 0.2 * random.f32() - 0.1).collect(),
            units,
            gradient: vec![0.0; count],
            adam: Adam::new(count, decay, limit),
            rounded: vec![Aligned([0; BLOCK]); count / BLOCK],
            inputs: Vec::new(),
            blame: vec![Vec::new(); units / STRIP],
            scale: 500.0,
        }
    }

    /// Must follow any change of the weights.
    pub fn round(&mut self) {
        for (input, row) in self.weights.chunks_exact(self.units).enumerate() {
            for (block, weights) in row.as_chunks::<BLOCK>().0.iter().enumerate() {
                let rounded = &mut self.rounded[block * INPUTS + input].0;
                for (rounded, weight) in rounded.iter_mut().zip(weights) {
                    *rounded = nearest(weight * ROW_UNIT as f32) as i8;
                }
            }
        }
    }

    /// Writes the sums of the units into `sums`, with a row for each sample.
    #[inline(never)]
    pub fn forward(&self, samples: &[[u16; ACTIVE]], sums: &mut [Strip]) {
        let blocks = sums.as_flattened_mut().as_chunks_mut::<BLOCK>().0;
        for (inputs, blocks) in samples.iter().zip(blocks.chunks_mut(self.units / BLOCK)) {
            for (rows, block) in self.rounded.as_chunks::<INPUTS>().0.iter().zip(blocks) {
                let mut sums = [0i16; BLOCK];
                for &input in inputs {
                    let row = &rows[usize::from(input)].0;
                    sums.iter_mut().zip(row).for_each(|(sum, &it)| *sum += i16::from(it));
                }
                block
                    .iter_mut()
                    .zip(sums)
                    .for_each(|(to, sum)| *to = f32::from(sum) / ROW_UNIT as f32);
            }
        }
    }

    /// Takes the `blame` of the units, with a row for each sample.
    #[inline(never)]
    pub fn backward(&mut self, samples: &[[u16; ACTIVE]], blame: &[Strip]) {
        self.inputs.extend(samples);
        let (strips, scale) = (self.blame.len(), self.scale);
        for (nth, strip) in self.blame.iter_mut().enumerate() {
            strip.extend(blame[nth..].iter().step_by(strips).map(|terms| {
                let mut scaled = [0; STRIP];
                scaled.iter_mut().zip(terms).for_each(|(to, term)| *to = nearest(term * scale));
                Aligned(scaled)
            }));
        }
        if self.inputs.len() >= GROUP {
            self.sum_group();
        }
    }

    #[inline(never)]
    fn sum_group(&mut self) {
        let (mut size, mut sums) = (0.0, vec![Aligned([0i16; STRIP]); INPUTS]);
        for (nth, blame) in self.blame.iter_mut().enumerate() {
            for part in 0..ACTIVE / INPUTS_AT_ONCE {
                for (inputs, &Aligned(terms)) in self.inputs.iter().zip(&*blame) {
                    for &input in &inputs.as_chunks::<INPUTS_AT_ONCE>().0[part] {
                        let row = &mut sums[usize::from(input)].0;
                        row.iter_mut()
                            .zip(terms)
                            .for_each(|(sum, it)| *sum = sum.saturating_add(it));
                    }
                }
            }
            for (sums, row) in sums.iter_mut().zip(self.gradient.chunks_exact_mut(self.units)) {
                let terms =
                    row.as_chunks_mut::<STRIP>().0[nth].iter_mut().zip(std::mem::take(&mut sums.0));
                terms.for_each(|(term, sum)| *term += f32::from(sum) * self.scale.recip());
            }
            let some = blame[..16].iter().flat_map(|terms| terms.0);
            size += some.map(|term| f32::from(term).abs()).sum::<f32>() / (16 * self.units) as f32;
            blame.clear();
        }
        self.inputs.clear();
        self.scale *= (TERM_SIZE / (size + 0.1)).powf(0.2);
    }

    pub fn step(&mut self, rate: f32) {
        self.adam.step(&mut self.weights, &mut self.gradient, rate);
        self.round();
    }
}

/// Rounds by letting a large number push the fraction out, which unlike `as` is done in vectors.
#[inline(always)]
fn nearest(number: f32) -> i16 {
    (number + 12_582_912.0).to_bits() as i16
}

const _: () = assert!(ACTIVE.is_multiple_of(INPUTS_AT_ONCE));
