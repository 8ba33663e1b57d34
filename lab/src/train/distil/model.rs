//! A distilled network in floating point, with its gradient.

use fastrand::Rng;
use merels::engine::distilled::inputs::{ACTIVE, INPUTS};
use merels::engine::distilled::{CEILING, NARROW, ROW_UNIT, UNIT, WIDE_CEILING};
use ndarray::{Array2, ArrayView2, Axis, aview1, s};

use super::loss::gradient;
use super::sample::Sample;
use crate::train::adam::Adam;

const DECAY: f32 = 0.02;
/// The first layer is summed this many units at a time, which the vector registers can hold.
const STRIP: usize = 32;

/// One layer's weights, in the order of a file: a row for each input, and a column for each unit.
struct Layer {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    units: usize,
    adam: Adam,
}

pub struct Model {
    first: Layer,
    /// The two narrow layers and the outputs. The last row of each holds its biases.
    later: [Layer; 3],
}

impl Model {
    /// A model whose first layer has `wide` units.
    pub fn random(wide: usize, random: &mut Rng) -> Model {
        let later = [(wide, NARROW), (NARROW, NARROW), (NARROW, 2)].map(|(below, units)| {
            Layer::random(below + 1, units, (3.0 / below as f32).sqrt(), 8.0, random)
        });
        let limit = f32::from(i8::MAX) / ROW_UNIT as f32;
        Model { first: Layer::random(INPUTS, wide, 0.1, limit, random), later }
    }

    /// Zeroes the rows of the inputs that no sample has. They are still noise, which would only
    /// make the download larger.
    pub fn clear_unused_rows(&mut self, samples: &[Sample]) {
        let mut used = [false; INPUTS];
        for sample in samples {
            sample.view().inputs().iter().for_each(|&input| used[usize::from(input)] = true);
        }
        let rows = self.first.weights.chunks_mut(self.first.units).zip(used);
        rows.filter(|(_, used)| !used).for_each(|(row, _)| row.fill(0.0));
    }

    /// The file that the engine reads.
    pub fn encode(&self) -> Vec<u8> {
        let byte = |weight: &f32| (weight * ROW_UNIT as f32).round() as i8 as u8;
        let pair = |weight: &f32| ((weight * UNIT as f32).round() as i16).to_le_bytes();
        let later = self.later.iter().flat_map(|layer| &layer.weights).flat_map(pair);
        self.first.weights.iter().map(byte).chain(later).collect()
    }

    /// Takes the weights of a file, unless it is of another width.
    pub fn decode(&mut self, bytes: &[u8]) -> Option<()> {
        (bytes.len() == self.encode().len()).then_some(())?;
        let (bytes, pairs) = bytes.split_at(self.first.weights.len());
        self.first.weights =
            bytes.iter().map(|&it| f32::from(it as i8) / ROW_UNIT as f32).collect();
        let later = self.later.iter_mut().flat_map(|layer| &mut layer.weights);
        for (weight, &pair) in later.zip(pairs.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / UNIT as f32;
        }
        Some(())
    }

    /// Takes one step against the gradient of `batch`. Each sample comes with how much it counts.
    pub fn learn(&mut self, batch: &[(Sample, f32)], rate: f32) {
        // Small pieces stay in the processor's cache.
        batch.chunks(128).for_each(|piece| self.study(piece));
        let layers = self.later.iter_mut().map(|layer| (layer, rate / 2.0));
        for (layer, rate) in layers.chain([(&mut self.first, rate)]) {
            layer.adam.step(&mut layer.weights, &mut layer.gradient, rate);
        }
    }

    fn study(&mut self, batch: &[(Sample, f32)]) {
        let inputs: Vec<[u16; ACTIVE]> = batch.iter().map(|(s, _)| s.view().inputs()).collect();
        let (strips, rows) = (self.first.units / STRIP, self.first.weights.as_chunks::<STRIP>().0);
        let mut wide = Vec::new();
        for (inputs, strip) in inputs.iter().flat_map(|it| (0..strips).map(move |nth| (it, nth))) {
            let mut sums = [0.0; STRIP];
            for &input in inputs {
                add(&mut sums, &rows[usize::from(input) * strips + strip]);
            }
            wide.extend(sums.iter().map(|sum| sum.clamp(0.0, WIDE_CEILING as f32).powi(2)));
        }
        let wide = matrix(&wide, self.first.units);
        let activate = |sum: f32| sum.clamp(0.0, CEILING as f32);
        let second = self.later[0].forward(wide).mapv_into(activate);
        let third = self.later[1].forward(second.view()).mapv_into(activate);
        let mut blame = self.later[2].forward(third.view());
        for (mut outputs, &(sample, weight)) in blame.rows_mut().into_iter().zip(batch) {
            let gradient = gradient([outputs[0], outputs[1]], sample).map(|term| term * weight);
            outputs.assign(&aview1(&gradient));
        }
        let through = |unit: f32| f32::from((unit > 0.0) & (unit < CEILING as f32));
        let blame = self.later[2].backward(third.view(), &blame, through);
        let blame = self.later[1].backward(second.view(), &blame, through);
        let squared = |unit: f32| 2.0 * unit.sqrt() * f32::from(unit < WIDE_CEILING.pow(2) as f32);
        let blame = self.later[0].backward(wide, &blame, squared).into_raw_vec_and_offset().0;
        for (inputs, blame) in inputs.iter().zip(blame.chunks(self.first.units)) {
            for &input in inputs {
                add(&mut self.first.gradient[usize::from(input) * blame.len()..], blame);
            }
        }
    }
}

#[inline(always)]
fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

fn matrix(numbers: &[f32], columns: usize) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((numbers.len() / columns, columns), numbers).expect("rows are whole")
}

impl Layer {
    fn random(rows: usize, units: usize, spread: f32, limit: f32, random: &mut Rng) -> Layer {
        let count = rows * units;
        let weights = (0..count).map(|_| (2.0 * random.f32() - 1.0) * spread).collect();
        Layer { weights, gradient: vec![0.0; count], units, adam: Adam::new(count, DECAY, limit) }
    }

    /// The sums of the units, with a row for each sample, from the activities of the layer `below`.
    fn forward(&self, below: ArrayView2<f32>) -> Array2<f32> {
        let weights = matrix(&self.weights, self.units);
        below.dot(&weights.slice(s![..-1, ..])) + weights.slice(s![-1, ..])
    }

    /// Adds to the gradient, and returns the share of the `blame` that the layer `below` has.
    /// `slope` is that of its activation, at a given activity.
    fn backward(
        &mut self,
        below: ArrayView2<f32>,
        blame: &Array2<f32>,
        slope: impl Fn(f32) -> f32,
    ) -> Array2<f32> {
        let (by_weight, by_bias) = (below.t().dot(blame), blame.sum_axis(Axis(0)));
        let terms = by_weight.iter().chain(&by_bias);
        self.gradient.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
        let mut shares = blame.dot(&matrix(&self.weights, self.units).slice(s![..-1, ..]).t());
        shares.zip_mut_with(&below, |share, &unit| *share *= slope(unit));
        shares
    }
}
