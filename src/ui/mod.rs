//! Layout, input, screens, drawing and sound.
//!
//! [`app::App`] takes events and the time, and describes its screen as a scene. Only `shell` and
//! `toolkit::gfx` need a window.

mod app;
mod board;
mod data;
mod display;
mod emblem;
mod engine_client;
mod feedback;
mod friend_client;
mod friend_news;
mod friend_wording;
mod incoming;
mod output;
mod record_wording;
mod records;
mod screen;
mod screens;
pub mod shell;
mod sound;
mod stack;
mod study_wording;
mod table;
mod toolkit;
mod wording;

// Compiled into the library, so that the screens need not be public to be tested.
#[cfg(test)]
#[path = "../../tests/screens/mod.rs"]
mod screen_tests;
