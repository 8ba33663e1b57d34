//! How far a network's outputs are from a sample's exact value.

use std::fmt;

use merels::engine::distilled::{Distilled, MARGIN, TURNS_PER_UNIT};

use super::sample::Sample;

/// The most that an error in the distance to the next capture counts beside one in the result, and
/// the error in turns that counts so much. Against four men a win is a long manoeuvre, which only
/// the distance shows.
const DELAY: (f32, f32) = (0.1, 16.0);
const DELAY_AGAINST_FOUR: (f32, f32) = (0.4, 5.0);

/// The two outputs of `network`, in the units of training.
#[inline]
pub fn outputs(network: &Distilled, sample: Sample) -> [f32; 2] {
    let outputs = network.outputs(sample.view());
    [outputs.advantage, outputs.delay].map(|output| output as f32 / 256.0)
}

/// The shares for a loss, a draw and a win.
#[inline]
fn shares(advantage: f32) -> [f32; 3] {
    let odds = advantage.clamp(-30.0, 30.0).exp();
    let (win, loss) = (odds / (odds + MARGIN.exp()), 1.0 / (1.0 + odds * MARGIN.exp()));
    [loss, 1.0 - win - loss, win]
}

/// Whether a first output of `advantage` leaves little doubt of the sample's true result.
pub fn is_plain(advantage: f32, sample: Sample) -> bool {
    shares(advantage)[(sample.value().sign() + 1) as usize] > 0.9
}

/// By how much `delay` is too long, if the sample has a distance to the next capture.
#[inline]
fn delay_error(delay: f32, sample: Sample) -> Option<f32> {
    let turns = sample.value().turns().filter(|_| sample.view().in_hand == 0)?;
    Some(delay - f32::from(turns.min(128)) / TURNS_PER_UNIT)
}

/// The gradient of the loss by the two outputs.
#[inline]
pub fn gradient([advantage, delay]: [f32; 2], sample: Sample) -> [f32; 2] {
    let [loss, _, win] = shares(advantage);
    let against_four = sample.view().men_left().into_iter().min() == Some(4);
    let (weight, turns) = if against_four { DELAY_AGAINST_FOUR } else { DELAY };
    let delay =
        (delay_error(delay, sample).unwrap_or(0.0) * TURNS_PER_UNIT / turns).clamp(-1.0, 1.0);
    [win - loss - sample.value().sign() as f32, weight * delay]
}

/// A network's errors on some samples, without any search.
#[derive(Default)]
pub struct Errors {
    pub wrong_share: f64,
    cross_entropy: f64,
    /// The mean error in the distance to the next capture.
    turns: f64,
}

impl Errors {
    /// The errors on up to 100,000 of `samples`, evenly spread.
    pub fn of(network: &Distilled, samples: &[Sample]) -> Errors {
        let samples = samples.iter().step_by(samples.len().div_ceil(100_000));
        let (count, mut decided, mut errors) = (samples.len() as f64, 0.0f64, Errors::default());
        for &sample in samples {
            let [advantage, delay] = outputs(network, sample);
            let (shares, result) = (shares(advantage), sample.value().sign());
            let called = i32::from(shares[2] > 0.5) - i32::from(shares[0] > 0.5);
            errors.wrong_share += f64::from(called != result) / count;
            errors.cross_entropy -= f64::from(shares[(result + 1) as usize].max(1e-6).ln()) / count;
            if let Some(error) = delay_error(delay, sample) {
                errors.turns += f64::from(error.abs() * TURNS_PER_UNIT);
                decided += 1.0;
            }
        }
        Errors { turns: errors.turns / decided.max(1.0), ..errors }
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (wrong, entropy, turns) = (100.0 * self.wrong_share, self.cross_entropy, self.turns);
        write!(f, "{wrong:.2}% of results wrong, cross-entropy {entropy:.4}, {turns:.1} turns off")
    }
}
