//! The generated sounds, and when they play.

use super::driver::Driver;
use super::sample_games::PLACED;
use crate::ui::sound::Sound;

fn samples(sound: Sound) -> Vec<f32> {
    let wav = sound.wav_file();
    assert_eq!(
        (&wav[..4], &wav[8..16], &wav[36..40]),
        (&b"RIFF"[..], &b"WAVEfmt "[..], &b"data"[..])
    );
    assert_eq!(wav[40..44], (wav.len() as u32 - 44).to_le_bytes());
    wav[44..]
        .chunks(2)
        .map(|pair| f32::from(i16::from_le_bytes([pair[0], pair[1]])) / 32768.0)
        .collect()
}

#[test]
fn sounds_are_audible_unclipped_free_of_clicks_and_unlike_each_other() {
    let all = Sound::ALL.map(samples);
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    for (index, sound) in all.iter().enumerate() {
        let peak = sound.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!(
            (0.3..0.7).contains(&peak)
                && sound[0].abs() < 0.1
                && sound[sound.len() - 1].abs() < 0.001
        );
        for other in &all[..index] {
            let likeness = dot(sound, other).abs() / (dot(sound, sound) * dot(other, other)).sqrt();
            assert!(likeness < 0.5, "{:?}: {likeness}", Sound::ALL[index]);
        }
    }
}

#[test]
fn each_action_makes_its_sound() {
    use Sound::*;
    let mut driver = Driver::after("d6 f4 b6 f2 f6xf4");
    assert_eq!(driver.heard(), [Place, Place, Place, Place, Place, Mill, Capture]);
    let mut driver = Driver::after(PLACED);
    driver.heard();
    driver.play("c5-c4");
    assert_eq!(driver.heard(), [Slide]);
}

#[test]
fn the_volume_scales_and_mute_silences() {
    let mut driver = Driver::after("d6");
    driver.press("Menu > Settings > Volume: less > Back > Close");
    driver.tap("f4");
    assert!(driver.host.sounds.last().unwrap().1 < driver.host.sounds[0].1);
    driver.press("Menu > Settings > Sound > Back > Close");
    driver.heard();
    driver.tap("b4");
    assert_eq!(driver.heard(), []);
}
