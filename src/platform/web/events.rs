//! Reading what the page reports (`web/src/app/events.js`).

use super::page;
use crate::platform::{EngineFailure, HostEvent, Preferences, StorageLimits};

/// Returns everything that has happened since the last call.
pub fn take() -> Vec<HostEvent> {
    let messages = std::iter::from_fn(|| page::next_event().then(page::reply));
    messages.filter_map(|message| event(&message)).collect()
}

fn event(message: &[u8]) -> Option<HostEvent> {
    let mut parts = message.splitn(2, |&byte| byte == b'\n');
    let (kind, content) = (parts.next()?, parts.next()?);
    let text = || String::from_utf8_lossy(content).into_owned();
    Some(match kind {
        b"hidden" => HostEvent::Hidden { at: text().parse::<u64>().ok()? as f64 / 1000.0 },
        b"shown" => HostEvent::Shown,
        b"back" => HostEvent::Back,
        b"preferences" => HostEvent::Preferences(preferences()),
        b"record" => HostEvent::Record(content.to_vec()),
        b"link" => HostEvent::Link(text()),
        b"answer" => HostEvent::Answer(text()),
        b"engine-loading" => HostEvent::EngineLoading(text().parse().ok()?),
        b"engine-offline" => HostEvent::EngineFailed(EngineFailure::NoConnection),
        b"engine-stalled" => HostEvent::EngineFailed(EngineFailure::Stalled),
        b"engine-failed" => HostEvent::EngineFailed(EngineFailure::Other(text())),
        b"network" => HostEvent::Network(text()),
        b"files-changed" => HostEvent::FilesChanged,
        b"files-loaded" => HostEvent::FilesLoaded,
        b"fonts-loaded" => HostEvent::FontsLoaded,
        b"puzzles" => HostEvent::Puzzles(text()),
        b"edited" => HostEvent::Edited(Some(text())),
        b"edit-ended" => HostEvent::Edited(None),
        b"copied" => HostEvent::Copied,
        b"saved" => HostEvent::Saved(text()),
        b"transfer-failed" => HostEvent::TransferFailed(text()),
        b"activate" => HostEvent::Activate(text().parse().ok()?),
        b"focus" => HostEvent::Focus(text().parse().ok()?),
        b"update-ready" => HostEvent::UpdateReady,
        b"storage-limits" => HostEvent::StorageLimits(StorageLimits {
            may_go: content.first() == Some(&1),
            is_separate: content.get(1) == Some(&1),
        }),
        _ => return None,
    })
}

pub fn preferences() -> Preferences {
    page::preferences();
    let reply = page::reply_text();
    let (flags, languages) = reply.split_once('\n').unwrap_or_default();
    let has = |wanted| flags.split(' ').any(|flag| flag == wanted);
    Preferences {
        languages: languages.split(' ').map(String::from).collect(),
        dark: has("dark"),
        high_contrast: has("high-contrast"),
        reduced_motion: has("reduced-motion"),
        large_text: has("large-text"),
        saves_power: has("saves-data"),
    }
}
