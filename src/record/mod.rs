//! Turns, positions, rules and games as text. `docs/notation.md` describes the forms.

mod notation;
mod rules_text;

pub use notation::NotationError;
