//! A distilled network in floating point, with its gradient and the Adam optimiser.

use fastrand::Rng;
use merels::engine::distilled::inputs::{ACTIVE, INPUTS};
use merels::engine::distilled::{CEILING, NARROW, ROW_UNIT, UNIT, WIDE_CEILING};

use super::loss::gradient;
use super::matrix::{Lanes, STRIP, add_product, add_transposed_product, sum_rows, transposed};
use super::sample::Sample;

const _: () = assert!(NARROW == STRIP);
const DECAY: f32 = 0.02;

/// One layer's weights, with what the optimiser keeps for each.
struct Weights {
    values: Vec<Lanes>,
    gradient: Vec<Lanes>,
    momentum: Vec<Lanes>,
    variance: Vec<Lanes>,
    /// The integer that stands for 1 in the file, and the largest weight that the file can hold.
    unit: f32,
    limit: f32,
}

pub struct Model {
    /// By strip of units, then by input.
    first: Weights,
    /// The two narrow layers and the outputs: a row for each unit below, and a row of biases.
    later: [Weights; 3],
    steps: i32,
}

impl Model {
    /// A model whose first layer has `wide` units.
    pub fn random(wide: usize, random: &mut Rng) -> Model {
        let mut later = |below: usize| {
            Weights::random(below + 1, (3.0 / below as f32).sqrt(), UNIT, 8.0, random)
        };
        let later = [later(wide), later(NARROW), later(NARROW)];
        let limit = f32::from(i8::MAX) / ROW_UNIT as f32;
        let first = Weights::random(INPUTS * wide / STRIP, 0.1, ROW_UNIT, limit, random);
        Model { first, later, steps: 0 }
    }

    /// Zeroes the rows of the inputs that no sample has. They are still noise, which would only
    /// make the download larger.
    pub fn clear_unused_rows(&mut self, samples: &[Sample]) {
        let mut used = [false; INPUTS];
        for sample in samples {
            sample.view().inputs().iter().for_each(|&input| used[usize::from(input)] = true);
        }
        let rows = self.first.values.iter_mut().zip(used.iter().cycle());
        rows.filter(|(_, used)| !**used).for_each(|(row, _)| *row = Lanes::ZERO);
    }

    /// Calls `visit` with the place of each weight, in the order of a file.
    fn for_each_weight(&mut self, mut visit: impl FnMut(&mut f32, f32)) {
        let strips = self.first.values.len() / INPUTS;
        for nth in 0..INPUTS * strips {
            let row = &mut self.first.values[nth % strips * INPUTS + nth / strips];
            row.0.iter_mut().for_each(|weight| visit(weight, self.first.unit));
        }
        for (layer, units) in self.later.iter_mut().zip([NARROW, NARROW, 2]) {
            let weights = layer.values.iter_mut().flat_map(|row| &mut row.0[..units]);
            weights.for_each(|weight| visit(weight, layer.unit));
        }
    }

    /// The file that the engine reads.
    pub fn encode(&mut self) -> Vec<u8> {
        let (mut bytes, small) = (Vec::new(), self.first.values.len() * STRIP);
        self.for_each_weight(|weight, unit| {
            let size = if bytes.len() < small { 1 } else { 2 };
            bytes.extend(&((*weight * unit).round() as i16).to_le_bytes()[..size]);
        });
        bytes
    }

    /// Takes the weights of a file, unless it is of another width.
    pub fn decode(&mut self, bytes: &[u8]) -> Option<()> {
        (bytes.len() == self.encode().len()).then_some(())?;
        let (small, large) = bytes.split_at(self.first.values.len() * STRIP);
        let large = large.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut numbers = small.iter().map(|&byte| i16::from(byte as i8)).chain(large);
        self.for_each_weight(|weight, unit| {
            *weight = f32::from(numbers.next().unwrap_or(0)) / unit
        });
        Some(())
    }

    /// Takes one step against the gradient of `batch`, whose length 4 must divide. Each sample
    /// comes with how much it counts.
    pub fn learn(&mut self, batch: &[(Sample, f32)], rate: f32) {
        let size = batch.len();
        let inputs: Vec<[u16; ACTIVE]> = batch.iter().map(|(s, _)| s.view().inputs()).collect();
        let mut wide = Vec::with_capacity(size * self.first.values.len() / INPUTS);
        for rows in self.first.values.as_chunks::<INPUTS>().0 {
            wide.extend(inputs.iter().map(|inputs| {
                let sums = sum_rows(rows, inputs);
                Lanes::from_fn(|n| sums.0[n].clamp(0.0, WIDE_CEILING as f32).powi(2))
            }));
        }
        let second: Vec<_> = self.later[0].forward(&wide, size).into_iter().map(activate).collect();
        let third: Vec<_> =
            self.later[1].forward(&second, size).into_iter().map(activate).collect();
        let mut blame = self.later[2].forward(&third, size);
        for (outputs, &(sample, weight)) in blame.iter_mut().zip(batch) {
            let gradient = gradient([outputs.0[0], outputs.0[1]], sample).map(|term| term * weight);
            *outputs = Lanes::ZERO;
            outputs.0[..2].copy_from_slice(&gradient);
        }
        let through = |unit: f32| f32::from((unit > 0.0) & (unit < CEILING as f32));
        let blame = self.later[2].backward(third, &blame, through);
        let blame = self.later[1].backward(second, &blame, through);
        let top = WIDE_CEILING.pow(2) as f32;
        let squared = |unit: f32| 2.0 * unit.sqrt() * f32::from(unit < top);
        let blame = self.later[0].backward(wide, &blame, squared);
        let strips = self.first.gradient.as_chunks_mut::<INPUTS>().0.iter_mut();
        for (rows, blame) in strips.zip(blame.chunks(size)) {
            for (inputs, &blame) in inputs.iter().zip(blame) {
                inputs.iter().for_each(|&input| rows[usize::from(input)].add(1.0, &blame));
            }
        }
        self.steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        self.first.step(rate);
        self.later.iter_mut().for_each(|layer| layer.step(rate / 2.0));
    }
}

#[inline(always)]
fn activate(sums: Lanes) -> Lanes {
    Lanes::from_fn(|n| sums.0[n].clamp(0.0, CEILING as f32))
}

impl Weights {
    fn random(rows: usize, spread: f32, unit: i32, limit: f32, random: &mut Rng) -> Weights {
        let row = |_| Lanes([(); STRIP].map(|()| (2.0 * random.f32() - 1.0) * spread));
        let zeros = || vec![Lanes::ZERO; rows];
        let (values, unit) = ((0..rows).map(row).collect(), unit as f32);
        Weights { values, gradient: zeros(), momentum: zeros(), variance: zeros(), unit, limit }
    }

    /// The sums of each of `size` samples, from the strips of the layer `below`.
    fn forward(&self, below: &[Lanes], size: usize) -> Vec<Lanes> {
        let mut sums = vec![self.values[self.values.len() - 1]; size];
        for (below, weights) in below.chunks(size).zip(self.values.chunks(STRIP)) {
            add_product(&mut sums, below, weights);
        }
        sums
    }

    /// Adds to the gradient, and turns the activities `below` into their share of the `blame`.
    /// `slope` is that of the activation, at a given activity.
    fn backward(
        &mut self,
        mut below: Vec<Lanes>,
        blame: &[Lanes],
        slope: impl Fn(f32) -> f32,
    ) -> Vec<Lanes> {
        let (weights, biases) = (transposed(&self.values), self.values.len() - 1);
        blame.iter().for_each(|blame| self.gradient[biases].add(1.0, blame));
        for (strip, below) in below.chunks_mut(blame.len()).enumerate() {
            // Small pieces stay in the processor's nearest cache.
            for (below, blame) in below.chunks_mut(64).zip(blame.chunks(64)) {
                add_transposed_product(&mut self.gradient[strip * STRIP..], below, blame);
                let mut shares = [Lanes::ZERO; 64];
                add_product(&mut shares, blame, &weights[strip * STRIP..]);
                for (units, shares) in below.iter_mut().zip(&shares) {
                    for (unit, &share) in units.0.iter_mut().zip(&shares.0) {
                        *unit = share * slope(*unit);
                    }
                }
            }
        }
        below
    }

    fn step(&mut self, rate: f32) {
        let state = self.momentum.iter_mut().zip(&mut self.variance);
        for ((values, gradient), (momentum, variance)) in
            self.values.iter_mut().zip(&mut self.gradient).zip(state)
        {
            for n in 0..STRIP {
                // The tiny terms keep unused weights from decaying into slow subnormal numbers.
                momentum.0[n] = 0.9 * momentum.0[n] + 0.1 * gradient.0[n] + 1e-15;
                variance.0[n] = 0.999 * variance.0[n] + 0.001 * gradient.0[n].powi(2) + 1e-9;
                let change = momentum.0[n] / variance.0[n].sqrt() + DECAY * values.0[n];
                values.0[n] = (values.0[n] - rate * change).max(-self.limit).min(self.limit);
            }
            *gradient = Lanes::ZERO;
        }
    }
}
