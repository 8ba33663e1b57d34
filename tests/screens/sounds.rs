//! The generated sounds, and when they play.

use std::f32::consts::TAU;

use macroquad::math::Vec2;

use super::driver::Driver;
use super::sample_games::PLACED;
use crate::ui::sound::{Sound, wav_files};

const RATE: usize = 44_100;

/// Every variation of every sound.
fn all_samples() -> Vec<(Sound, Vec<f32>)> {
    let decode = |wav: Vec<u8>| {
        assert_eq!(
            (&wav[..4], &wav[8..16], &wav[36..40]),
            (&b"RIFF"[..], &b"WAVEfmt "[..], &b"data"[..])
        );
        assert_eq!(wav[40..44], (wav.len() as u32 - 44).to_le_bytes());
        wav[44..]
            .chunks(2)
            .map(|pair| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / 32768.0)
            .collect()
    };
    let kinds = Sound::ALL.into_iter().flat_map(|sound| vec![sound; sound.variations()]);
    kinds.zip(wav_files().into_iter().map(decode)).collect()
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The share of the energy that lies below 300 Hz, from the lowest bins of a Fourier transform.
fn low_share(sound: &[f32]) -> f32 {
    let bin = |cycles: usize| {
        let angle = |n: usize| TAU * (cycles * n % sound.len()) as f32 / sound.len() as f32;
        sound
            .iter()
            .enumerate()
            .map(|(n, &sample)| Vec2::from_angle(angle(n)) * sample)
            .sum::<Vec2>()
            .length_squared()
    };
    2.0 * (0..=300 * sound.len() / RATE).map(bin).sum::<f32>()
        / sound.len() as f32
        / dot(sound, sound)
}

#[test]
fn sounds_are_unclipped_free_of_clicks_evenly_loud_and_high_enough_for_a_phone() {
    let hum: Vec<f32> =
        (0..RATE / 5).map(|n| (TAU * 200.0 * n as f32 / RATE as f32).sin()).collect();
    assert!(low_share(&hum) > 0.99);
    for (kind, sound) in all_samples() {
        let peak = |part: &[f32]| part.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let tenths = sound
            .windows(RATE / 10)
            .step_by(50)
            .map(|tenth| dot(tenth, tenth) / tenth.len() as f32);
        let decibels = 10.0 * tenths.fold(0.0, f32::max).log10();
        assert!(
            peak(&sound) < 0.9 && (-20.0..-18.0).contains(&decibels),
            "{kind:?}: {}, {decibels} dB",
            peak(&sound)
        );
        assert!(
            peak(&sound[..2]) < 0.02 && peak(&sound[sound.len() - 20..]) < 0.001,
            "{kind:?} clicks"
        );
        assert!(low_share(&sound) < 0.05, "{kind:?}: {}", low_share(&sound));
    }
}

#[test]
fn no_two_sounds_are_alike_and_a_man_sounds_different_each_time() {
    let all = all_samples();
    for (index, (kind, sound)) in all.iter().enumerate() {
        for (other_kind, other) in &all[..index] {
            let likeness = dot(sound, other).abs() / (dot(sound, sound) * dot(other, other)).sqrt();
            assert!(
                likeness < if kind == other_kind { 0.9 } else { 0.6 },
                "{kind:?} and {other_kind:?}: {likeness}"
            );
        }
    }
    let files = Driver::after("a7 d7 g7 g4 g1 d1 a1").host.sound_files;
    assert!(files.len() == 7 && files.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn each_action_makes_its_sound() {
    use Sound::*;
    let mut driver = Driver::after("d6 f4 b6 f2 f6xf4");
    assert_eq!(driver.heard(), [Place, Place, Place, Place, Place, Mill, Capture]);
    let mut driver = Driver::after(PLACED);
    driver.wait(1.0);
    driver.heard();
    driver.play("c5-c4");
    assert_eq!(driver.heard(), [Slide]);
}

#[test]
fn the_volume_scales_and_mute_silences() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > Home > Settings > Volume: less > Close > Continue");
    driver.tap("f4");
    assert!(driver.host.sounds.last().unwrap().1 < driver.host.sounds[0].1);
    driver.press("Menu > Home > Settings > Sound > Close > Continue");
    driver.heard();
    driver.tap("b4");
    assert_eq!(driver.heard(), []);
}
