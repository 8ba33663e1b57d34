//! The screens, driven without a window through taps at pixel positions.

mod clock;
mod computer;
mod damaged_files;
mod driver;
mod endings;
mod fake_host;
mod keyboard;
mod languages;
mod layout;
mod learning;
mod sample_games;
mod saving;
mod sharing;
mod sounds;
mod taps;
mod tour;
mod variants;
