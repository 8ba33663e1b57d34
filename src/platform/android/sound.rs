//! Sound that runs only while it is needed, since an open stream keeps a phone awake.

use std::time::{Duration, Instant};

use crate::platform::speaker::Speaker;

/// The output stays open this long after a sound, so that it need not restart for each move.
const LINGER: Duration = Duration::from_secs(10);

pub struct SoundOutput {
    speaker: Speaker,
    running: bool,
    last_played: Instant,
}

impl SoundOutput {
    pub fn new(wav_files: &[Vec<u8>]) -> SoundOutput {
        SoundOutput { speaker: Speaker::new(wav_files), running: true, last_played: Instant::now() }
    }

    pub fn play(&mut self, sound: usize, volume: f32) {
        self.speaker.play(sound, volume);
        self.last_played = Instant::now();
    }

    /// Starts or stops the output. While it runs, returns the seconds until it should stop.
    pub fn settle(&mut self, in_front: bool) -> Option<f64> {
        let left = LINGER.checked_sub(self.last_played.elapsed()).filter(|_| in_front);
        match (self.running, left.is_some()) {
            (false, true) => self.speaker.context.resume(),
            (true, false) => self.speaker.context.pause(),
            _ => {}
        }
        self.running = left.is_some();
        left.map(|left| left.as_secs_f64())
    }
}
