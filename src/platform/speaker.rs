//! Sound output through quad-snd.

use quad_snd::{AudioContext, PlaySoundParams, Sound};

pub struct Speaker {
    pub(super) context: AudioContext,
    sounds: Vec<Sound>,
}

impl Speaker {
    pub fn new(wav_files: &[Vec<u8>]) -> Speaker {
        let context = AudioContext::new();
        let sounds = wav_files.iter().map(|wav| Sound::load(&context, wav)).collect();
        Speaker { context, sounds }
    }

    pub fn play(&self, sound: usize, volume: f32) {
        if let Some(sound) = self.sounds.get(sound) {
            sound.play(&self.context, PlaySoundParams { looped: false, volume });
        }
    }
}
