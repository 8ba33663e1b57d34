//! The loop that fits one network.
//!
//! Most samples soon have nothing left to teach, so the engine's quick form of the network picks
//! those that it gets wrong. Samples that are seldom picked weigh more, which keeps the fit
//! unbiased.

use anyhow::{Context, Result};
use fastrand::Rng;
use merels::engine::distilled::Distilled;

use super::first_layer::GROUP;
use super::loss::{gradient, outputs};
use super::model::Model;
use super::sample::Sample;

const BATCH: usize = 6 * GROUP;
/// A sample with a gradient of this size is always picked.
const LARGE_GRADIENT: f32 = 0.7;
const LEAST_CHANCE: f32 = 0.05;
/// The network that picks samples is renewed after so many batches.
const RENEWAL: usize = 16;
/// How often a fit reports.
const REPORTS: usize = 4;

/// Looks at `total` of `samples`, and learns at a rate that falls from `rate` to nothing.
pub fn fit(
    model: &mut Model,
    samples: &[Sample],
    total: usize,
    rate: f32,
    random: &mut Rng,
    mut report: impl FnMut(&Distilled),
) -> Result<()> {
    let quantised = |model: &Model| {
        Distilled::from_bytes(&model.encode()).context("the engine cannot read the network")
    };
    let (mut seen, mut batch) = (0, Vec::new());
    let mut picker = quantised(model)?;
    for reports in 1..=REPORTS {
        while seen < total * reports / REPORTS {
            for _ in 0..RENEWAL {
                while batch.len() < BATCH {
                    // Samples are drawn together, so that the reads from memory overlap.
                    let drawn = [(); 256].map(|()| samples[random.usize(..samples.len())]);
                    batch.extend(drawn.iter().filter_map(|&sample| pick(&picker, sample, random)));
                    seen += drawn.len();
                }
                let share = (seen as f32 / total as f32).min(1.0);
                model.learn(&batch[..BATCH], rate * (50.0 * share).min(1.0) * (1.005 - share));
                batch.drain(..BATCH);
            }
            picker = quantised(model)?;
        }
        report(&picker);
    }
    Ok(())
}

/// The sample and how much it counts, if it is picked.
fn pick(picker: &Distilled, sample: Sample, random: &mut Rng) -> Option<(Sample, f32)> {
    let size: f32 = gradient(outputs(picker, sample), sample).iter().map(|term| term.abs()).sum();
    let chance = (size / LARGE_GRADIENT).clamp(LEAST_CHANCE, 1.0);
    (random.f32() < chance).then_some((sample, 1.0 / chance))
}
