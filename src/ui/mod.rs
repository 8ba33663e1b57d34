//! Layout, input, screens, drawing and sound.
//!
//! [`app::App`] takes events and the time, and describes its screen as a [`scene::Scene`]. Only
//! `shell` and `gfx` need a window.

mod action;
pub mod app;
mod canvas;
mod gfx;
mod input;
mod scene;
mod sheets;
pub mod shell;
mod sound;
mod table;
mod text;
mod theme;

// Compiled into the library, so that the screens need not be public to be tested.
#[cfg(test)]
#[path = "../../tests/screens/mod.rs"]
mod screen_tests;
