//! The game's sounds, and which event makes which.

mod synth;

use synth::Track;

use crate::game::event::{Event, Phase};
use crate::rules::{Cause, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Place,
    Slide,
    Mill,
    Capture,
    Sliding,
    Flying,
    Refusal,
    LowTime,
    Win,
    Loss,
    Draw,
}

// Pitches in hertz, all high enough for a phone's speaker. The tunes are in G, so that sounds which
// overlap agree.
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const B_FLAT4: f32 = 466.2;
const B4: f32 = 493.9;
const C5: f32 = 523.3;
const D5: f32 = 587.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const A5: f32 = 880.0;
const B5: f32 = 987.8;
const D6: f32 = 1174.7;

/// Each variation of a man's sound multiplies its pitch by one of these, so that moves differ.
const TUNINGS: [f32; 5] = [1.0, 1.07, 0.95, 1.03, 0.91];

impl Sound {
    pub const ALL: [Sound; 11] = [
        Sound::Place,
        Sound::Slide,
        Sound::Mill,
        Sound::Capture,
        Sound::Sliding,
        Sound::Flying,
        Sound::Refusal,
        Sound::LowTime,
        Sound::Win,
        Sound::Loss,
        Sound::Draw,
    ];

    /// Returns the sound of `event`, if any. `far_side` is the computer's or the friend's side.
    pub fn of(event: Event, far_side: Option<Side>) -> Option<Sound> {
        Some(match event {
            Event::Moved(_, step) if step.is_placement() => Sound::Place,
            Event::Moved(..) => Sound::Slide,
            Event::Mill { .. } => Sound::Mill,
            Event::Captured(..) => Sound::Capture,
            Event::PhaseBegan(Phase::Sliding) => Sound::Sliding,
            Event::PhaseBegan(Phase::Flying(_)) => Sound::Flying,
            Event::LowTime(_) => Sound::LowTime,
            Event::Friend(_) => Sound::Sliding,
            Event::TookBack(_) | Event::DrawDeclined(_) => return None,
            Event::Ended(outcome) => match outcome.winner {
                None => Sound::Draw,
                winner if winner == far_side => Sound::Loss,
                // Between two people, running out of time or giving up is no cause for a fanfare.
                _ if far_side.is_none() && is_forfeit(outcome.cause) => Sound::Loss,
                _ => Sound::Win,
            },
        })
    }

    pub fn variations(self) -> usize {
        if matches!(self, Sound::Place | Sound::Slide | Sound::Capture) { TUNINGS.len() } else { 1 }
    }

    /// Returns the index in [`wav_files`] of the variation to use after this many `plays`.
    pub fn file(self, plays: usize) -> usize {
        let before: usize =
            Sound::ALL[..self as usize].iter().map(|sound| sound.variations()).sum();
        before + plays % self.variations()
    }

    pub fn wav_file(self, variation: usize) -> Vec<u8> {
        let (track, tuning) = (Track::new(variation as u64), TUNINGS[variation]);
        let track = match self {
            Sound::Place => track.knock(0.0, 760.0 * tuning, 1.0),
            Sound::Slide => {
                track.scrape(0.0, 0.12 / tuning, 0.5).knock(0.11 / tuning, 620.0 * tuning, 0.7)
            }
            Sound::Mill => track.chime(0.05, D5, 0.12).chime(0.14, G5, 0.16),
            // The man is picked up, and rattles into the pile.
            Sound::Capture => track
                .knock(0.0, 1150.0 * tuning, 0.9)
                .knock(0.07 * tuning, 930.0 * tuning, 0.6)
                .knock(0.26, 660.0 * tuning, 0.7)
                .knock(0.26 + 0.06 * tuning, 700.0 * tuning, 0.3),
            Sound::Sliding => {
                track.scrape(0.0, 0.14, 0.3).chime(0.1, A4, 0.1).chime(0.24, E5, 0.14)
            }
            Sound::Flying => track.tune(0.06, &[E5, A5, B5, D6]),
            Sound::Refusal => track.chime(0.0, B_FLAT4, 0.03).chime(0.10, G4, 0.04),
            Sound::LowTime => track.chime(0.0, D6, 0.03),
            Sound::Win => track.tune(0.11, &[G4, B4, D5, G5]),
            Sound::Loss => track.tune(0.2, &[D5, B_FLAT4, G4]),
            Sound::Draw => track.tune(0.18, &[E5, C5]),
        };
        track.finish()
    }
}

fn is_forfeit(cause: Cause) -> bool {
    matches!(cause, Cause::Time | Cause::Resignation)
}

/// Synthesises every sound, which is faster than fetching them and adds nothing to the download.
pub fn wav_files() -> Vec<Vec<u8>> {
    let variations =
        |sound: Sound| (0..sound.variations()).map(move |variation| sound.wav_file(variation));
    Sound::ALL.into_iter().flat_map(variations).collect()
}
