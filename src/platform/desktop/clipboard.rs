//! The system's clipboard, through arboard. Many X11 programs cannot paste from miniquad's.

use std::thread::JoinHandle;

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

use crate::platform::HostEvent;

#[derive(Default)]
pub struct Clipboard {
    /// This stays open, since on X11 the copied text is lost when its owner closes.
    system: Option<arboard::Clipboard>,
    /// Reads what the clipboard held when Ctrl went down. Another program may be slow to answer.
    before_ctrl: Option<JoinHandle<Option<String>>>,
    /// The text that the game has copied since Ctrl went down.
    copied: Option<String>,
    was_emptied: bool,
}

fn read() -> Result<String, arboard::Error> {
    arboard::Clipboard::new()?.get_text()
}

/// This may wait for seconds, so it does not run on the frame's thread.
pub fn paste() -> HostEvent {
    match read() {
        Ok(text) => HostEvent::Record(text.into_bytes()),
        Err(arboard::Error::ContentNotAvailable) => HostEvent::Record(Vec::new()),
        Err(error) => HostEvent::TransferFailed(error.to_string()),
    }
}

impl Clipboard {
    pub fn copy(&mut self, text: &str) -> HostEvent {
        self.copied = Some(text.into());
        match self.write(text) {
            Ok(()) => HostEvent::Copied,
            Err(error) => HostEvent::TransferFailed(error.to_string()),
        }
    }

    fn write(&mut self, text: &str) -> Result<(), arboard::Error> {
        let system = self.system.take().map_or_else(arboard::Clipboard::new, Ok)?;
        self.system.insert(system).set_text(text)
    }

    /// macroquad's widgets empty the clipboard in every frame in which Ctrl+C or Ctrl+X is held,
    /// and cannot be turned off. Once the keys are let go, this puts the right text back.
    pub fn mend_after_macroquad(&mut self) {
        let ctrl = [KeyCode::LeftControl, KeyCode::RightControl];
        let is_held = |key| is_key_down(key) || is_key_pressed(key);
        let is_emptied =
            ctrl.into_iter().any(is_key_down) && [KeyCode::C, KeyCode::X].into_iter().any(is_held);
        if ctrl.into_iter().any(is_key_pressed) && !self.was_emptied {
            self.before_ctrl = (!is_emptied).then(|| std::thread::spawn(|| read().ok()));
            self.copied = None;
        }
        if std::mem::replace(&mut self.was_emptied, is_emptied) && !is_emptied {
            let before = self.before_ctrl.take_if(|reader| reader.is_finished());
            let text = self.copied.take().or_else(|| before?.join().ok()?);
            self.copy(&text.unwrap_or_default());
        }
    }
}
