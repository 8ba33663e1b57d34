//! Why the engine has not answered yet, and how the table says so.

use crate::platform::EngineFailure;
use crate::ui::toolkit::text::{Key, Translations};
use crate::ui::wording::game::shortened;

/// A system's reason is cut to this many letters, to fit the prompt.
const LONGEST_REASON: usize = 48;

/// Why the answer to the open question has not come.
#[derive(Clone, PartialEq, Eq)]
pub enum EngineStatus {
    /// The engine is working on the question, or there is no question.
    Ready,
    /// The engine's download has reached this percentage.
    Loading(u8),
    Failed(EngineFailure),
}

/// The control that asks a failed question again.
#[derive(Clone, Copy, Hash)]
pub struct RetryEngine;

/// Returns why the engine has not answered, and any detail that the system gave.
pub fn engine_status_text(status: &EngineStatus, words: &Translations) -> Option<(String, String)> {
    Some(match status {
        EngineStatus::Ready => return None,
        EngineStatus::Loading(percent) => {
            (words.fill(Key::EngineLoading, &[("n", &words.number(percent))]), String::new())
        }
        EngineStatus::Failed(EngineFailure::NoConnection) => {
            (words.get(Key::EngineOffline), String::new())
        }
        EngineStatus::Failed(EngineFailure::Stalled) => {
            (words.get(Key::EngineStalled), String::new())
        }
        EngineStatus::Failed(EngineFailure::Other(reason)) => (
            words.get(Key::EngineFailed),
            format!("\u{2066}{}\u{2069}", shortened(reason, LONGEST_REASON)),
        ),
    })
}
