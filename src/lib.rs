//! Nine Men's Morris and its family: the rules, their notation and an engine.
//!
//! ```
//! use merels::rules::{Game, Rules, Side};
//!
//! let mut game = Game::new(Rules::default());
//! for turn in ["d6", "f4", "b6", "f2", "f6xf4"] {
//!     game.try_play(turn.parse()?)?;
//! }
//! assert_eq!(game.position().men(Side::Black).len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod engine;
pub mod record;
pub mod rules;

// Shared with this package's binaries and generators. Not part of the public library.
#[doc(hidden)]
pub mod adviser;
#[doc(hidden)]
pub mod bounded_read;
#[cfg(feature = "net")]
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod study;

#[cfg(feature = "gui")]
mod app;
#[cfg(feature = "gui")]
mod game;
#[cfg(feature = "gui")]
mod platform;
#[cfg(feature = "gui")]
mod screens;
#[cfg(feature = "gui")]
mod storage;
#[cfg(feature = "gui")]
mod ui;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub use crate::app::main_loop::run;
