//! Android. The other half is the Java in `android/java`.

mod bridge;
mod exports;
mod java_sockets;
mod mailbox;
mod sound;
mod turn_check;

use std::sync::Arc;

use macroquad::miniquad::window;

use self::bridge::Bridge;
use self::sound::SoundOutput;
use super::engine_thread::EngineThread;
use super::folder::Folder;
use super::net_thread::{self, NetThread};
use super::write_queue::WriteQueue;
use super::{Host, HostEvent, Preferences, TimeZone, Viewport, Window, WindowState};
use crate::net::Random;

pub struct Platform {
    bridge: Bridge,
    files: WriteQueue,
    sound: Option<SoundOutput>,
    engine: EngineThread,
    network: NetThread,
    /// The window state that was last sent to Java.
    published: Option<WindowState>,
}

/// miniquad calls this once in the life of the process, on Java's main thread.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    // Nobody reads an exit status here, and nothing in `prepare` fails.
    let _ = crate::run();
}

/// Shows `text` in a system dialog whose button ends the activity. It never returns.
pub fn show_failure(text: &str) {
    mailbox::give_up();
    // If the dialog fails too, the system's log is the only place left to say so.
    Bridge::attach().show_failure(text).ok();
    // This may run during a panic. Returning would end the process, and the dialog with it.
    loop {
        std::thread::park();
    }
}

/// Language tags, the most wanted first. Java has sent them before the window opens.
pub fn system_languages() -> Vec<String> {
    mailbox::device().preferences.languages
}

impl Platform {
    /// Hands a transfer to Java, which reports its end through [`exports`].
    fn transfer(&self, start: impl FnOnce(&Bridge) -> jni::errors::Result<()>) {
        if let Err(error) = start(&self.bridge) {
            mailbox::post(HostEvent::TransferFailed(error.to_string()));
        }
    }

    fn publish(&mut self, state: &WindowState) {
        let old = self.published.as_ref();
        if old == Some(state) {
            return;
        }
        // A failure goes to the system's log, and the game is playable without these calls.
        if old.is_none_or(|old| (old.dark, old.clock_runs) != (state.dark, state.clock_runs)) {
            self.bridge.set_window(state.dark, state.clock_runs).ok();
        }
        if old.is_none_or(|old| old.has_slow_games != state.has_slow_games) {
            self.bridge.watch_turns(state.has_slow_games).ok();
        }
        if old.is_none_or(|old| old.field != state.field) {
            self.bridge.set_field(state.field.as_ref(), state.dark).ok();
        }
        let shown = |state: &WindowState| (state.language, state.hand);
        if old.is_none_or(|old| old.elements != state.elements || shown(old) != shown(state)) {
            self.bridge.set_elements(state).ok();
        }
        self.published = Some(state.clone());
    }
}

impl Window for Platform {
    fn prepare(conf: &mut macroquad::conf::Conf) -> Result<(), String> {
        // Only the mailbox may ask for frames, for the reasons given in `mailbox.rs`.
        conf.miniquad_conf.platform.blocking_event_loop = true;
        conf.miniquad_conf.fullscreen = false;
        Ok(())
    }

    fn open() -> Platform {
        let files = WriteQueue::in_background(Folder::open(mailbox::device().files_folder));
        mailbox::open(files.clone());
        Platform {
            bridge: Bridge::attach(),
            files,
            sound: None,
            engine: EngineThread::default(),
            network: NetThread::default(),
            published: None,
        }
    }

    fn load_sounds(&mut self, sounds: Vec<Vec<u8>>) {
        self.sound = Some(SoundOutput::new(&sounds));
    }

    fn begin_frame(&mut self, _next_wake: Option<f64>) -> Vec<HostEvent> {
        mailbox::begin_frame()
    }

    fn end_frame(&mut self, next_wake: Option<f64>, state: &WindowState) {
        self.publish(state);
        let in_front = mailbox::device().in_front;
        self.network.set_resting(!in_front);
        let until_silence = self.sound.as_mut().and_then(|sound| sound.settle(in_front));
        mailbox::end_frame(next_wake.into_iter().chain(until_silence).reduce(f64::min));
    }

    fn viewport(&self) -> Viewport {
        let (width, height) = window::screen_size();
        let device = mailbox::device();
        Viewport { width, height, density: device.density, insets: device.insets }
    }
}

impl Host for Platform {
    fn files(&self) -> WriteQueue {
        self.files.clone()
    }

    fn preferences(&self) -> Preferences {
        mailbox::device().preferences
    }

    fn time_zone(&self) -> TimeZone {
        let bridge = self.bridge.clone();
        // A failure goes to the system's log, and the date then changes at midnight UTC.
        Box::new(move |time| bridge.utc_offset((time * 1e3) as i64).unwrap_or(0))
    }

    fn play(&mut self, sound: usize, volume: f32) {
        self.sound.iter_mut().for_each(|output| output.play(sound, volume));
    }

    fn has_haptics(&self) -> bool {
        true
    }

    fn haptic_tick(&mut self) {
        self.bridge.haptic_tick().ok();
    }

    fn announce(&mut self, text: &str) {
        self.bridge.announce(text).ok();
    }

    fn leave(&mut self) {
        self.bridge.leave().ok();
    }

    fn ask_engine(&mut self, request: String) {
        self.cancel_engine();
        self.engine.ask(request, None, mailbox::post);
    }

    fn cancel_engine(&mut self) {
        self.engine.cancel();
        mailbox::discard_answers();
    }

    fn ask_network(&mut self, request: String) {
        let sockets = || self.bridge.sockets().map_err(|error| error.to_string());
        self.network.ask(request, || Ok(Arc::new(sockets()?)), &self.files, mailbox::post);
    }

    fn ask_to_notify(&mut self) {
        self.bridge.ask_to_notify().ok();
    }

    fn secrets(&self) -> Random {
        net_thread::random
    }

    fn copy(&mut self, text: &str) {
        self.transfer(|bridge| bridge.copy(text));
    }

    fn paste(&mut self) {
        self.transfer(Bridge::paste);
    }

    fn save_file(&mut self, suggested_name: &str, bytes: &[u8]) {
        self.transfer(|bridge| bridge.save_file(suggested_name, bytes));
    }

    fn open_file(&mut self, limit: usize) {
        self.transfer(|bridge| bridge.open_file(limit));
    }

    fn has_text_fields(&self) -> bool {
        true
    }

    fn share_picture(&mut self, name: &str, bytes: &[u8]) {
        self.transfer(|bridge| bridge.share_picture(name, bytes));
    }

    fn can_share(&self) -> bool {
        true
    }

    fn share(&mut self, text: &str) {
        self.transfer(|bridge| bridge.share(text));
    }
}
