//! The engine's network in floating point, with its gradient.

use fastrand::Rng;
use merels::engine::lab::{
    HEAD_WEIGHTS, INPUTS, NARROW, UNIT, WEIGHTS, WIDE, for_each_input, phase,
};
use ndarray::aview1;

use super::self_play::Sample;
use crate::train::adam::Adam;

/// Where a head's parts start, after its rows.
const BIASES: usize = NARROW * WIDE;
const OUTPUTS: usize = BIASES + NARROW;
const BIAS: usize = OUTPUTS + NARROW;
/// The first layer's ceiling, as in the engine. It also bounds weights, so that no sum overflows.
const CEILING: f32 = 4.0;
const DECAY: f32 = 0.01;
const BATCH: usize = 512;

pub struct Model {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    adam: Adam,
}

/// What one position makes of each layer.
struct Activity {
    head: usize,
    wide: [f32; WIDE],
    narrow: [f32; NARROW],
    expectation: f32,
}

impl Model {
    fn new(weights: Vec<f32>) -> Model {
        Model { weights, gradient: vec![0.0; WEIGHTS], adam: Adam::new(WEIGHTS, DECAY, CEILING) }
    }

    pub fn random(random: &mut Rng) -> Model {
        Model::new((0..WEIGHTS).map(|_| (random.f32() - 0.49) * 0.25).collect())
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Model> {
        let weight = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / UNIT as f32;
        (bytes.len() == 2 * WEIGHTS).then(|| Model::new(bytes.chunks(2).map(weight).collect()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let quantised = |weight: &f32| ((weight * UNIT as f32).round() as i16).to_le_bytes();
        self.weights.iter().flat_map(quantised).collect()
    }

    /// The root mean square error in the share of the point.
    pub fn typical_error(&self, samples: &[Sample]) -> f32 {
        let square = |sample: &Sample| (self.forward(sample).expectation - sample.target).powi(2);
        (samples.iter().map(square).sum::<f32>() / samples.len() as f32).sqrt()
    }

    /// Studies batches drawn from `samples`, each under a random symmetry.
    pub fn fit(&mut self, samples: &[Sample], batches: usize, rate: f32, random: &mut Rng) {
        let symmetries: Vec<_> = samples[0].position.rules().board().symmetries().collect();
        for _ in 0..batches {
            // Samples are drawn first, so that the reads from memory overlap.
            let batch: Vec<Sample> =
                (0..BATCH).map(|_| samples[random.usize(..samples.len())]).collect();
            for Sample { position, target } in batch {
                let symmetry = symmetries[random.usize(..symmetries.len())];
                self.study(&Sample { position: symmetry.position(&position), target });
            }
            self.adam.step(&mut self.weights, &mut self.gradient, rate);
        }
    }

    fn forward(&self, sample: &Sample) -> Activity {
        let mut wide = [0.0; WIDE];
        for_each_input(&sample.position, |input| {
            add(&mut wide, &self.weights[input * WIDE..], 1.0)
        });
        let wide = wide.map(|sum| sum.clamp(0.0, CEILING));
        let head = INPUTS * WIDE + phase(&sample.position) * HEAD_WEIGHTS;
        let weights = &self.weights[head..];
        let narrow: [f32; NARROW] = std::array::from_fn(|unit| {
            let sum = aview1(&wide).dot(&aview1(&weights[unit * WIDE..][..WIDE]));
            (sum + weights[BIASES + unit]).max(0.0)
        });
        let odds: f32 = narrow.iter().zip(&weights[OUTPUTS..]).map(|(a, b)| a * b).sum();
        Activity { head, wide, narrow, expectation: 1.0 / (1.0 + (-odds - weights[BIAS]).exp()) }
    }

    /// Adds the gradient of the sample's cross-entropy to the batch's.
    fn study(&mut self, sample: &Sample) {
        let Activity { head, wide, narrow, expectation } = self.forward(sample);
        let error = expectation - sample.target;
        let (weights, gradient) = (&self.weights[head..], &mut self.gradient[head..]);
        gradient[BIAS] += error;
        let mut blame = [0.0; WIDE];
        for unit in (0..NARROW).filter(|&unit| narrow[unit] > 0.0) {
            let unit_blame = error * weights[OUTPUTS + unit];
            gradient[OUTPUTS + unit] += error * narrow[unit];
            gradient[BIASES + unit] += unit_blame;
            add(&mut gradient[unit * WIDE..], &wide, unit_blame);
            add(&mut blame, &weights[unit * WIDE..], unit_blame);
        }
        for (blame, activity) in blame.iter_mut().zip(wide) {
            *blame = if activity > 0.0 && activity < CEILING { *blame } else { 0.0 };
        }
        for_each_input(&sample.position, |input| {
            add(&mut self.gradient[input * WIDE..], &blame, 1.0)
        });
    }
}

#[inline(always)]
fn add(sums: &mut [f32], row: &[f32], factor: f32) {
    for (sum, weight) in sums[..WIDE].iter_mut().zip(&row[..WIDE]) {
        *sum += weight * factor;
    }
}

#[cfg(test)]
mod tests {
    use merels::engine::Score;
    use merels::engine::lab::{Network, shipped_network};
    use merels::rules::{Rules, Variant};

    use super::super::self_play;
    use super::*;

    #[test]
    fn a_model_learns_and_the_engine_reads_what_it_learnt() {
        let mut random = Rng::with_seed(1);
        let samples = self_play::samples(
            Rules::default(),
            shipped_network(Variant::Nine),
            50,
            1000,
            &mut random,
        );
        let mut model = Model::random(&mut random);
        let before = model.typical_error(&samples);
        model.fit(&samples, 60, 0.01, &mut random);
        assert!(model.typical_error(&samples) < before * 0.7);

        let network = Network::from_bytes(&model.to_bytes()).unwrap();
        for sample in &samples {
            let quantised = Score::Estimate(network.evaluate(&sample.position)).expectation();
            assert!((quantised - model.forward(sample).expectation).abs() < 0.02);
        }
    }
}
