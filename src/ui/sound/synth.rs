//! A small synthesiser of struck wood. Times are in seconds, pitches in hertz.

use std::f32::consts::TAU;

use macroquad::math::Vec2;

const RATE: u32 = 44_100;
/// A sound fades in over this many samples, since a faster start would click.
const ATTACK_SAMPLES: usize = 44;

/// Every sound is as loud as this in its loudest tenth of a second, as a root mean square.
const LOUDNESS: f32 = 0.11;

pub struct Track {
    samples: Vec<f32>,
    random: fastrand::Rng,
}

impl Track {
    /// `seed` chooses the noise, and how hard each mode is struck.
    pub fn new(seed: u64) -> Track {
        Track { samples: Vec::new(), random: fastrand::Rng::with_seed(seed) }
    }

    /// Adds `voice`, which is told how far it has come, from 0 to 1, at each sample.
    fn mix(&mut self, start: f32, length: f32, mut voice: impl FnMut(f32) -> f32) {
        let [start, length] = [start, length].map(|seconds| (seconds * RATE as f32) as usize);
        self.samples.resize(self.samples.len().max(start + length), 0.0);
        for (n, sample) in self.samples[start..start + length].iter_mut().enumerate() {
            let attack = if n < ATTACK_SAMPLES { n as f32 / ATTACK_SAMPLES as f32 } else { 1.0 };
            *sample += voice(n as f32 / length as f32) * attack;
        }
    }

    /// Adds one mode of vibration, which fades by a factor of e every `decay` seconds.
    fn ring(&mut self, start: f32, pitch: f32, decay: f32, gain: f32) {
        let step =
            Vec2::from_angle(TAU * pitch / RATE as f32) * (-1.0 / (decay * RATE as f32)).exp();
        let mut phasor = Vec2::X * gain;
        self.mix(start, 6.0 * decay, |progress| {
            phasor = step.rotate(phasor);
            phasor.y * (1.0 - progress * progress)
        });
    }

    /// Adds noise with its highest and lowest frequencies removed, shaped by `envelope`.
    fn noise(&mut self, start: f32, length: f32, brightness: f32, envelope: impl Fn(f32) -> f32) {
        let mut random = self.random.fork();
        let (mut once, mut twice, mut rumble) = (0.0, 0.0, 0.0);
        self.mix(start, length, |progress| {
            once += brightness * (random.f32() * 2.0 - 1.0 - once);
            twice += brightness * (once - twice);
            rumble += 0.08 * (twice - rumble);
            (twice - rumble) * envelope(progress)
        });
    }

    /// Adds the sound of a man being put down: its own short ring over the board's thud.
    pub fn knock(mut self, start: f32, pitch: f32, gain: f32) -> Track {
        let modes = [(0.62, 0.024, 0.6), (1.0, 0.018, 1.0), (2.31, 0.009, 0.55), (4.1, 0.005, 0.3)];
        for (ratio, decay, share) in modes {
            let force = 0.8 + 0.4 * self.random.f32();
            self.ring(start, pitch * ratio, decay, gain * share * force);
        }
        self.noise(start, 0.008, 0.5, |progress| gain * (1.0 - progress));
        self
    }

    pub fn scrape(mut self, start: f32, length: f32, gain: f32) -> Track {
        self.noise(start, length, 0.2, |progress| 8.0 * gain * progress * (1.0 - progress));
        self
    }

    /// A note of a marimba, whose bars are tuned to their fourth harmonic.
    pub fn chime(mut self, start: f32, pitch: f32, decay: f32) -> Track {
        self.ring(start, pitch, decay, 1.0);
        self.ring(start, pitch * 2.0, decay * 0.6, 0.3);
        self.ring(start, pitch * 4.0, decay * 0.3, 0.2);
        self
    }

    pub fn tune(self, beat: f32, pitches: &[f32]) -> Track {
        pitches.iter().enumerate().fold(self, |track, (n, &pitch)| {
            track.chime(n as f32 * beat, pitch, if n + 1 == pitches.len() { 0.24 } else { 0.13 })
        })
    }

    /// Encodes the track as a 16-bit mono WAV file, as loud as every other sound.
    pub fn finish(self) -> Vec<u8> {
        let hundredths: Vec<f32> = self
            .samples
            .chunks(RATE as usize / 100)
            .map(|part| part.iter().map(|sample| sample * sample).sum())
            .collect();
        let loudest =
            hundredths.windows(10).map(|tenth| tenth.iter().sum()).fold(f32::EPSILON, f32::max);
        let gain = LOUDNESS * f32::from(i16::MAX) / (loudest / (RATE / 10) as f32).sqrt();
        let bytes = 2 * self.samples.len() as u32;
        const PCM_MONO: u32 = 0x0001_0001;
        const TWO_BYTES_OF_16_BITS: u32 = 0x0010_0002;
        let format = [16, PCM_MONO, RATE, 2 * RATE, TWO_BYTES_OF_16_BITS].map(u32::to_le_bytes);
        let (size, data_size) = ((36 + bytes).to_le_bytes(), bytes.to_le_bytes());
        let data: Vec<[u8; 2]> =
            self.samples.iter().map(|sample| ((sample * gain) as i16).to_le_bytes()).collect();
        let (format, data) = (format.as_flattened(), data.as_flattened());
        [b"RIFF", &size[..], b"WAVEfmt ", format, b"data", &data_size, data].concat()
    }
}
