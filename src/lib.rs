//! Nine Men's Morris and its family: the rules, their notation and an engine.
//!
//! [`rules`] says what is legal. A turn includes its capture, as `f6xf4` does:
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
//!
//! [`record`] reads games as people and other programs write them, and writes them back:
//!
//! ```
//! use merels::record::Record;
//!
//! let record = Record::read(b"1. D6 F4 {the crossings} 2. B4 White resigns")?;
//! assert!(record.to_string().ends_with("1. d6 f4\n2. b4\n0-1\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`engine`] plays at eight levels, and tells what each turn is worth:
//!
//! ```
//! use merels::engine::{Engine, Level, Untimed};
//!
//! let game = merels::record::Record::read(b"1. a7 b2 2. d7")?.game;
//! let (level, seed) = (Level::new(4).unwrap(), 1);
//! let block = Engine::new().choose(&game, level, seed, &Untimed);
//! assert_eq!(block, Some("g7".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Cargo features
//!
//! The library needs neither feature, so depend on it with `default-features = false`.
//!
//! - `gui` (default) builds the game itself, with its window, sound and network.
//! - `net` builds the encryption for games between friends. It adds nothing to the public library.

pub mod engine;
pub mod record;
pub mod rules;

// These serve this package's own programs, and are not part of the public library.
#[doc(hidden)]
pub mod adviser;
#[doc(hidden)]
pub mod bounded_read;
#[cfg(feature = "net")]
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod study;

mod decode;
mod json_as;
mod sorting;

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
#[cfg(all(feature = "gui", target_os = "android"))]
use crate::app::turn_check::check_turns;
