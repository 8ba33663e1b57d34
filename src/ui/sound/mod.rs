//! The game's sounds, and which event makes which.

mod synth;

use synth::Track;

use crate::game::event::Event;
use crate::rules::{Cause, Side};

/// `sound as usize` is its place among [`wav_files`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Place,
    Slide,
    Mill,
    Capture,
    Refusal,
    LowTime,
    Win,
    Loss,
    Draw,
}

// Pitches in hertz. All the tunes are in G, so that sounds which overlap agree.
const G3: f32 = 196.0;
const B_FLAT3: f32 = 233.1;
const D4: f32 = 293.7;
const G4: f32 = 392.0;
const B4: f32 = 493.9;
const C5: f32 = 523.3;
const D5: f32 = 587.3;
const G5: f32 = 784.0;
const D6: f32 = 1174.7;

impl Sound {
    pub const ALL: [Sound; 9] = [
        Sound::Place,
        Sound::Slide,
        Sound::Mill,
        Sound::Capture,
        Sound::Refusal,
        Sound::LowTime,
        Sound::Win,
        Sound::Loss,
        Sound::Draw,
    ];

    /// The sound of `event`, if it has one. `computer` is the side that the computer plays, if any.
    pub fn of(event: Event, computer: Option<Side>) -> Option<Sound> {
        Some(match event {
            Event::Moved(_, step) if step.is_placement() => Sound::Place,
            Event::Moved(..) => Sound::Slide,
            Event::Mill { .. } => Sound::Mill,
            Event::Captured(..) => Sound::Capture,
            Event::LowTime(_) => Sound::LowTime,
            Event::TookBack(_) | Event::DrawDeclined(_) => return None,
            Event::Ended(outcome) => match outcome.winner {
                None => Sound::Draw,
                winner if winner == computer => Sound::Loss,
                // Between two people, running out of time or giving up is no cause for a fanfare.
                _ if computer.is_none() && is_forfeit(outcome.cause) => Sound::Loss,
                _ => Sound::Win,
            },
        })
    }

    pub fn wav_file(self) -> Vec<u8> {
        let track = Track::default();
        match self {
            Sound::Place => track.knock(0.0, 520.0, 0.9).finish(0.6),
            Sound::Slide => track.scrape(0.0, 0.11, 0.3).knock(0.10, 410.0, 0.7).finish(0.5),
            Sound::Mill => track.chime(0.05, D5, 0.12).chime(0.14, G5, 0.16).finish(0.35),
            Sound::Capture => track
                .knock(0.0, 880.0, 0.9)
                .knock(0.07, 700.0, 0.6)
                .knock(0.26, 330.0, 0.6)
                .knock(0.32, 350.0, 0.25)
                .finish(0.6),
            Sound::Refusal => track.chime(0.0, B_FLAT3, 0.03).chime(0.10, G3, 0.04).finish(0.4),
            Sound::LowTime => track.chime(0.0, D6, 0.03).finish(0.35),
            Sound::Win => track.tune(0.11, &[G4, B4, D5, G5]).finish(0.5),
            Sound::Loss => track.tune(0.2, &[D4, B_FLAT3, G3]).finish(0.45),
            Sound::Draw => track.tune(0.18, &[C5, G4]).finish(0.4),
        }
    }
}

fn is_forfeit(cause: Cause) -> bool {
    matches!(cause, Cause::Time | Cause::Resignation)
}

/// Every sound. Making them takes less time than fetching them would, and adds no download.
pub fn wav_files() -> Vec<Vec<u8>> {
    Sound::ALL.into_iter().map(Sound::wav_file).collect()
}
