//! The screens, driven without a window through taps at pixel positions.

mod analysis;
mod back;
mod clock;
mod computer;
mod damaged_files;
mod defaults;
mod double_taps;
mod driver;
mod endings;
mod fake_host;
mod friends_by_link;
mod friends_live;
mod history;
mod home;
mod keyboard;
mod languages;
mod layout;
mod learning;
mod messages;
mod monkey;
#[cfg(target_os = "linux")]
mod pictures;
mod released_files;
mod results;
mod review;
mod sample_games;
mod saving;
mod screen_readers;
mod sharing;
mod sounds;
mod table;
mod taps;
mod tour;
mod two_copies;
mod unfinished;
mod variants;
