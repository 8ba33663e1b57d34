//! A distilled network in training, with its gradient.

use fastrand::Rng;
use merels::engine::distilled::inputs::{ACTIVE, INPUTS};
use merels::engine::distilled::{CEILING, NARROW, ROW_UNIT, UNIT, WIDE_CEILING};

use super::first_layer::FirstLayer;
use super::loss::gradient;
use super::matrix::{STRIP, Strip, add_product};
use super::sample::Sample;
use crate::train::adam::Adam;

const DECAY: f32 = 0.02;
/// So many samples are studied at a time, which stay in the processor's cache.
const PIECE: usize = 32;
/// The bytes of a file beside those of its wide units.
const FIXED_BYTES: usize = 2 * ((NARROW + 2) * NARROW + 2 * (NARROW + 1));

/// A layer of one strip of units. The outputs use only the first two.
struct Layer {
    /// A row for each unit below, and then the biases.
    weights: Vec<Strip>,
    gradient: Vec<Strip>,
    /// The weights without the biases, with a row for each of this layer's units.
    transposed: Vec<Strip>,
    units: usize,
    adam: Adam,
}

pub struct Model {
    first: FirstLayer,
    /// The two narrow layers and the outputs.
    later: [Layer; 3],
}

impl Model {
    /// A model whose first layer has `wide` units.
    pub fn random(wide: usize, random: &mut Rng) -> Model {
        let later = [(wide, NARROW), (NARROW, NARROW), (NARROW, 2)];
        let later = later.map(|(below, units)| Layer::random(below, units, random));
        let mut model = Model { first: FirstLayer::random(wide, DECAY, random), later };
        model.prepare();
        model
    }

    /// Zeroes the rows of the inputs that no sample has. They are still noise, which would only
    /// make the download larger.
    pub fn clear_unused_rows(&mut self, samples: &[Sample]) {
        let mut used = [false; INPUTS];
        for sample in samples.iter().step_by(samples.len().div_ceil(10_000_000)) {
            sample.view().inputs().iter().for_each(|&input| used[usize::from(input)] = true);
        }
        let rows = self.first.weights.chunks_mut(self.first.units).zip(used);
        rows.filter(|(_, used)| !used).for_each(|(row, _)| row.fill(0.0));
    }

    /// The file that the engine reads.
    pub fn encode(&self) -> Vec<u8> {
        let byte = |weight: &f32| (weight * ROW_UNIT as f32).round_ties_even() as i8 as u8;
        let pair = |weight: &f32| ((weight * UNIT as f32).round() as i16).to_le_bytes();
        let later =
            self.later.iter().flat_map(|it| it.weights.iter().flat_map(|row| &row[..it.units]));
        self.first.weights.iter().map(byte).chain(later.flat_map(pair)).collect()
    }

    /// Takes the weights of a file that is as wide or narrower. Further units start almost silent.
    pub fn decode(&mut self, bytes: &[u8]) -> Option<()> {
        let (wide_bytes, per_unit) = (bytes.len().checked_sub(FIXED_BYTES)?, INPUTS + 2 * NARROW);
        let wide = Some(wide_bytes / per_unit).filter(|it| (1..=self.first.units).contains(it))?;
        let (bytes, pairs) =
            wide_bytes.is_multiple_of(per_unit).then(|| bytes.split_at(INPUTS * wide))?;
        for (row, bytes) in self.first.weights.chunks_mut(self.first.units).zip(bytes.chunks(wide))
        {
            row.iter_mut()
                .zip(bytes)
                .for_each(|(to, &it)| *to = f32::from(it as i8) / ROW_UNIT as f32);
        }
        let mut weights =
            pairs.as_chunks().0.iter().map(|&it| f32::from(i16::from_le_bytes(it)) / UNIT as f32);
        for (layer, below) in self.later.iter_mut().zip([wide, NARROW, NARROW]) {
            let biases = layer.weights.len() - 1;
            for (nth, row) in layer.weights.iter_mut().enumerate() {
                for weight in &mut row[..layer.units] {
                    *weight = if (below..biases).contains(&nth) {
                        *weight / 50.0
                    } else {
                        weights.next()?
                    };
                }
            }
        }
        self.prepare();
        Some(())
    }

    /// Takes one step against the gradient of `batch`, whose size `GROUP` must divide. Each sample
    /// comes with how much it counts.
    pub fn learn(&mut self, batch: &[(Sample, f32)], rate: f32) {
        let mut wide = [(); 3].map(|()| vec![[0.0; STRIP]; PIECE * self.first.units / STRIP]);
        batch.as_chunks().0.iter().for_each(|piece| self.study(piece, &mut wide));
        self.first.step(rate);
        for layer in &mut self.later {
            layer.adam.step(
                layer.weights.as_flattened_mut(),
                layer.gradient.as_flattened_mut(),
                rate / 2.0,
            );
            layer.transpose();
        }
    }

    fn prepare(&mut self) {
        self.first.round();
        self.later.iter_mut().for_each(Layer::transpose);
    }

    /// The three buffers take the wide units' sums, activities and blame.
    #[inline(never)]
    fn study(
        &mut self,
        piece: &[(Sample, f32); PIECE],
        [sums, wide, wide_blame]: &mut [Vec<Strip>; 3],
    ) {
        let inputs: [[u16; ACTIVE]; PIECE] = piece.map(|(sample, _)| sample.view().inputs());
        self.first.forward(&inputs, sums);
        for (unit, sum) in wide.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            *unit = sum.clamp(0.0, WIDE_CEILING as f32).powi(2);
        }
        let second = self.later[0].forward(wide, CEILING as f32);
        let third = self.later[1].forward(&second, CEILING as f32);
        let mut blame = self.later[2].sums(&third);
        for (outputs, &(sample, weight)) in blame.iter_mut().zip(piece) {
            [outputs[0], outputs[1]] =
                gradient([outputs[0], outputs[1]], sample).map(|it| it * weight);
        }
        for (layer, below) in [(2, &third), (1, &second)] {
            let mut shares = [[0.0; STRIP]; PIECE];
            self.later[layer].backward(below, &blame, &mut shares);
            for (share, &unit) in shares.as_flattened_mut().iter_mut().zip(below.as_flattened()) {
                *share = if (unit > 0.0) & (unit < CEILING as f32) { *share } else { 0.0 };
            }
            blame = shares;
        }
        wide_blame.fill([0.0; STRIP]);
        self.later[0].backward(wide, &blame, wide_blame);
        for (share, &sum) in wide_blame.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            *share =
                if (sum > 0.0) & (sum < WIDE_CEILING as f32) { 2.0 * sum * *share } else { 0.0 };
        }
        self.first.backward(&inputs, wide_blame);
    }
}

impl Layer {
    fn random(below: usize, units: usize, random: &mut Rng) -> Layer {
        let spread = (3.0 / below as f32).sqrt();
        let mut weight =
            |unit| if unit < units { (2.0 * random.f32() - 1.0) * spread } else { 0.0 };
        Layer {
            weights: (0..=below).map(|_| std::array::from_fn(&mut weight)).collect(),
            gradient: vec![[0.0; STRIP]; below + 1],
            transposed: vec![[0.0; STRIP]; units * below / STRIP],
            units,
            adam: Adam::new((below + 1) * STRIP, DECAY, 8.0),
        }
    }

    fn transpose(&mut self) {
        let columns = self.transposed.as_flattened_mut().chunks_mut(self.weights.len() - 1);
        for (unit, column) in columns.enumerate() {
            column.iter_mut().zip(&self.weights).for_each(|(to, row)| *to = row[unit]);
        }
    }

    /// The sums of the units, with a row for each sample, from the activities of the layer `below`.
    #[inline(never)]
    fn sums(&self, below: &[Strip]) -> [Strip; PIECE] {
        let (width, below) = (self.weights.len() - 1, below.as_flattened());
        let mut sums = [self.weights[width]; PIECE];
        let rows: [&[f32]; PIECE] = std::array::from_fn(|row| &below[row * width..][..width]);
        let left = |row: usize, unit: usize| std::array::from_fn(|nth| rows[row + nth][unit]);
        add_product(&mut sums, left, &self.weights[..width], 1);
        sums
    }

    fn forward(&self, below: &[Strip], ceiling: f32) -> [Strip; PIECE] {
        let mut units = self.sums(below);
        units.as_flattened_mut().iter_mut().for_each(|unit| *unit = unit.clamp(0.0, ceiling));
        units
    }

    /// Adds to the gradient, and adds to `shares` the `blame` that the units `below` have.
    #[inline(never)]
    fn backward(&mut self, below: &[Strip], blame: &[Strip; PIECE], shares: &mut [Strip]) {
        let (width, below) = (self.weights.len() - 1, below.as_flattened().as_chunks().0);
        let (by_weight, by_bias) = self.gradient.split_at_mut(width);
        add_product(by_weight, |unit, sample| below[(sample * width + unit) / 8], blame, 1);
        for row in blame {
            by_bias[0].iter_mut().zip(row).for_each(|(sum, term)| *sum += term);
        }
        let left = |row: usize, unit: usize| std::array::from_fn(|nth| blame[row + nth][unit]);
        add_product(shares, left, &self.transposed, width / STRIP);
    }
}
