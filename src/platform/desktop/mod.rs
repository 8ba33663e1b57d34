//! Linux, Windows and macOS.

#[cfg(target_os = "linux")]
mod alsa;
mod clipboard;
mod command_line;
mod failure;
mod files;
mod preferences;
#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
pub mod system;
mod time_zone;
#[cfg(not(target_os = "macos"))]
mod window_size;

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use clipboard::Clipboard;
pub use failure::show_failure;
use macroquad::miniquad::window;
pub use preferences::system_languages;

use super::engine_thread::EngineThread;
use super::folder::Folder;
use super::net_thread::{self, NetThread};
use super::sockets::tcp::Tcp;
use super::speaker::Speaker;
use super::write_queue::WriteQueue;
use super::{Host, HostEvent, Preferences, TimeZone, Viewport, Window, WindowState};
use crate::net::Random;
use crate::record::MAX_RECORD_BYTES;

/// What [`Window::prepare`] leaves for [`Window::open`].
static PREPARED: Mutex<Option<(JoinHandle<Preferences>, Option<HostEvent>)>> = Mutex::new(None);

pub struct Platform {
    files: WriteQueue,
    preferences: Preferences,
    speaker: Option<Speaker>,
    engine: EngineThread,

    network: NetThread,
    /// The thread of a file chooser or a paste, either of which may take long.
    transfer: Option<JoinHandle<()>>,
    clipboard: Clipboard,
    window: system::NativeWindow,
    title: String,
    /// Puts an event into `inbox` from any thread, and wakes the sleeping loop.
    report: Arc<dyn Fn(HostEvent) + Send + Sync>,
    inbox: Receiver<HostEvent>,
    /// The window's events reach the app one frame after they end a sleep.
    input_is_coming: bool,
}

fn named_folder(variable: &str) -> Option<PathBuf> {
    std::env::var_os(variable).filter(|path| !path.is_empty()).map(PathBuf::from)
}

fn data_folder() -> PathBuf {
    named_folder("MERELS_DATA_DIR")
        .unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("merels"))
}

impl Platform {
    fn reporter(&self) -> impl Fn(HostEvent) + Clone + Send + 'static {
        let report = self.report.clone();
        move |event| report(event)
    }

    fn in_background(&mut self, transfer: impl FnOnce() -> Option<HostEvent> + Send + 'static) {
        if self.transfer.as_ref().is_none_or(JoinHandle::is_finished) {
            let report = self.reporter();
            self.transfer = Some(std::thread::spawn(move || transfer().map_or((), report)));
        }
    }

    fn sleep(&mut self, next_wake: Option<f64>) -> Vec<HostEvent> {
        let wake =
            Instant::now() + Duration::from_secs_f64(next_wake.unwrap_or(1e6).clamp(0.0, 1e6));
        loop {
            let events: Vec<HostEvent> = self.inbox.try_iter().collect();
            let left = wake.saturating_duration_since(Instant::now());
            if !events.is_empty() || left.is_zero() || self.input_is_coming {
                return events;
            }
            self.input_is_coming = self.window.wait_for_input(left);
        }
    }
}

impl Window for Platform {
    const TRUSTS_MINIMISE_EVENTS: bool = true;
    /// X11 counts the wheel's notches, while other systems count roughly in pixels.
    const WHEEL_UNIT: f32 = if cfg!(target_os = "linux") { 56.0 } else { 1.0 };

    fn prepare(conf: &mut macroquad::conf::Conf) -> Result<(), String> {
        let record = command_line::record_to_open().inspect_err(|text| {
            // The caller prints it, which a Windows user without a console would never see.
            if !system::attach_console() {
                show_failure(text);
            }
        })?;
        system::prepare(&mut conf.miniquad_conf)?;
        // Asking the desktop takes about as long as opening the window, so do both at once.
        let preferences = std::thread::spawn(|| Preferences {
            languages: system_languages(),
            ..preferences::appearance()
        });
        if let Ok(mut prepared) = PREPARED.lock() {
            *prepared = Some((preferences, record));
        }
        Ok(())
    }

    fn open() -> Platform {
        let (preferences, record) = PREPARED.lock().ok().and_then(|mut slot| slot.take()).unzip();
        let (outbox, inbox) = channel();
        record.flatten().and_then(|event| outbox.send(event).ok());
        let window = system::NativeWindow::current();
        let wake = window.waker();
        Platform {
            files: WriteQueue::in_background(Folder::open(data_folder())),
            preferences: preferences.and_then(|thread| thread.join().ok()).unwrap_or_default(),
            speaker: None,
            engine: EngineThread::default(),

            network: NetThread::default(),
            transfer: None,
            clipboard: Clipboard::default(),
            window,
            title: String::new(),
            report: Arc::new(move |event| {
                outbox.send(event).ok();
                wake();
            }),
            inbox,
            input_is_coming: false,
        }
    }

    fn load_sounds(&mut self, sounds: Vec<Vec<u8>>) {
        self.speaker = Some(Speaker::new(&sounds));
    }

    fn begin_frame(&mut self, next_wake: Option<f64>) -> Vec<HostEvent> {
        self.clipboard.mend_after_macroquad();
        if let Some(path) = system::dropped_path() {
            (self.report)(files::read_record(&path, MAX_RECORD_BYTES));
        }
        let has_input = std::mem::take(&mut self.input_is_coming);
        self.sleep(if has_input { Some(0.0) } else { next_wake })
    }

    fn end_frame(&mut self, _next_wake: Option<f64>, state: &WindowState) {
        if self.title != state.title {
            self.title.clone_from(&state.title);
            self.window.set_title(&self.title);
        }
    }

    fn close(&mut self) {
        self.files.wait();
    }

    fn viewport(&self) -> Viewport {
        let (width, height) = window::screen_size();
        Viewport { width, height, density: self.window.density(), insets: [0.0; 4] }
    }
}

impl Host for Platform {
    fn files(&self) -> WriteQueue {
        self.files.clone()
    }

    fn preferences(&self) -> Preferences {
        self.preferences.clone()
    }

    fn time_zone(&self) -> TimeZone {
        Box::new(time_zone::utc_offset)
    }

    fn play(&mut self, sound: usize, volume: f32) {
        if let Some(speaker) = &self.speaker {
            speaker.play(sound, volume);
            #[cfg(target_os = "linux")]
            alsa::wake();
        }
    }

    fn ask_engine(&mut self, request: String) {
        self.engine.ask(request, named_folder("MERELS_TABLES"), self.reporter());
    }

    fn cancel_engine(&mut self) {
        self.engine.cancel();
    }

    fn ask_network(&mut self, request: String) {
        let report = self.reporter();
        self.network.ask(request, || Ok(Arc::new(Tcp)), &self.files, report);
    }

    fn secrets(&self) -> Random {
        net_thread::random
    }

    fn copy(&mut self, text: &str) {
        (self.report)(self.clipboard.copy(text));
    }

    fn paste(&mut self) {
        self.in_background(|| Some(clipboard::paste()));
    }

    fn save_file(&mut self, suggested_name: &str, bytes: &[u8]) {
        let (name, bytes) = (suggested_name.to_owned(), bytes.to_owned());
        self.in_background(move || files::save(&name, &bytes));
    }

    fn open_file(&mut self, limit: usize) {
        self.in_background(move || files::open(limit));
    }
}
