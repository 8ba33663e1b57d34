//! Linux, Windows and macOS.

#[cfg(target_os = "linux")]
mod alsa;
mod command_line;
mod files;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
mod idle;
mod preferences;

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use arboard::Clipboard;
use macroquad::miniquad::window;

use super::folder::Folder;
use super::speaker::Speaker;
use super::thinker::Thinker;
use super::{Host, HostEvent, Preferences, Storage, Viewport, Window};

/// How often a sleeping frame loop looks for news from other threads, while it expects some.
const NEWS_INTERVAL: Duration = Duration::from_millis(10);

/// What [`Window::prepare`] leaves for [`Window::open`].
static PREPARED: Mutex<Option<(JoinHandle<Preferences>, Option<HostEvent>)>> = Mutex::new(None);

pub struct Platform {
    folder: Folder,
    preferences: Preferences,
    speaker: Option<Speaker>,
    thinker: Option<Thinker>,
    thinking: bool,
    dialog: Option<JoinHandle<()>>,
    /// miniquad's own lists no formats on X11, so that many programs cannot paste from it.
    clipboard: Option<Clipboard>,
    idle: idle::Idle,
    outbox: Sender<HostEvent>,
    inbox: Receiver<HostEvent>,
    /// The window's events reach the app one frame after they end a sleep.
    input_is_coming: bool,
}

fn data_folder() -> PathBuf {
    let chosen = std::env::var_os("MERELS_DATA_DIR").filter(|path| !path.is_empty());
    chosen.map_or_else(|| dirs::data_dir().unwrap_or_default().join("merels"), PathBuf::from)
}

impl Platform {
    fn report(&self, event: HostEvent) {
        self.outbox.send(event).ok();
    }

    fn with_clipboard(
        &mut self,
        task: impl FnOnce(&mut Clipboard) -> Result<HostEvent, arboard::Error>,
    ) {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok);
        let result = clipboard.and_then(|clipboard| task(self.clipboard.insert(clipboard)));
        self.report(result.unwrap_or_else(|error| HostEvent::TransferFailed(error.to_string())));
    }

    fn in_dialog(&mut self, dialog: impl FnOnce() -> Option<HostEvent> + Send + 'static) {
        if self.dialog.as_ref().is_none_or(JoinHandle::is_finished) {
            let outbox = self.outbox.clone();
            self.dialog = Some(std::thread::spawn(move || {
                dialog().and_then(|event| outbox.send(event).ok());
            }));
        }
    }

    fn sleep(&mut self, rest: Option<f64>) -> Vec<HostEvent> {
        let wake = Instant::now() + Duration::from_secs_f64(rest.unwrap_or(1e6).clamp(0.0, 1e6));
        loop {
            let expects_news =
                self.thinking || self.dialog.as_ref().is_some_and(|dialog| !dialog.is_finished());
            let news: Vec<HostEvent> = self.inbox.try_iter().collect();
            let left = wake.saturating_duration_since(Instant::now());
            if !news.is_empty() || left.is_zero() || self.input_is_coming {
                return news;
            }
            let nap = if expects_news { left.min(NEWS_INTERVAL) } else { left };
            self.input_is_coming = self.idle.wait_for_input(nap);
        }
    }
}

impl Window for Platform {
    const TRUSTS_MINIMISE_EVENTS: bool = true;
    /// X11 counts notches, where the others count about pixels.
    const WHEEL_UNIT: f32 = if cfg!(target_os = "linux") { 56.0 } else { 1.0 };

    fn prepare(_conf: &mut macroquad::conf::Conf) -> Result<(), String> {
        let record = command_line::record_to_open()?;
        idle::check_display()?;
        // Asking the desktop takes about as long as opening the window, so do both at once.
        let preferences = std::thread::spawn(preferences::read);
        if let Ok(mut prepared) = PREPARED.lock() {
            *prepared = Some((preferences, record));
        }
        Ok(())
    }

    fn open() -> Platform {
        let (preferences, record) = PREPARED.lock().ok().and_then(|mut slot| slot.take()).unzip();
        let (outbox, inbox) = channel();
        record.flatten().and_then(|event| outbox.send(event).ok());
        Platform {
            folder: Folder::new(data_folder()),
            preferences: preferences.and_then(|thread| thread.join().ok()).unwrap_or_default(),
            speaker: None,
            thinker: None,
            thinking: false,
            dialog: None,
            clipboard: None,
            idle: idle::Idle::new(),
            outbox,
            inbox,
            input_is_coming: false,
        }
    }

    fn load_sounds(&mut self, sounds: Vec<Vec<u8>>) {
        self.speaker = Some(Speaker::new(&sounds));
    }

    fn begin_frame(&mut self, rest: Option<f64>) -> Vec<HostEvent> {
        let rest = if std::mem::take(&mut self.input_is_coming) { Some(0.0) } else { rest };
        let news = self.sleep(rest);
        self.thinking &= !news.iter().any(|event| matches!(event, HostEvent::Answer(_)));
        news
    }

    fn viewport(&self) -> Viewport {
        let (width, height) = window::screen_size();
        Viewport { width, height, density: window::dpi_scale(), insets: [0.0; 4] }
    }
}

impl Host for Platform {
    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.folder
    }

    fn preferences(&self) -> Preferences {
        self.preferences.clone()
    }

    fn play(&mut self, sound: usize, volume: f32) {
        if let Some(speaker) = &self.speaker {
            speaker.play(sound, volume);
            #[cfg(target_os = "linux")]
            alsa::wake();
        }
    }

    fn think(&mut self, request: String) {
        if self.thinker.is_none() {
            let outbox = self.outbox.clone();
            match Thinker::start(move |event| drop(outbox.send(event))) {
                Ok(thinker) => self.thinker = Some(thinker),
                Err(error) => self.report(HostEvent::EngineFailed(error.to_string())),
            }
        }
        if let Some(thinker) = &self.thinker {
            thinker.think(request);
            self.thinking = true;
        }
    }

    fn cancel_thinking(&mut self) {
        self.thinker.iter().for_each(Thinker::cancel);
        self.thinking = false;
    }

    fn copy(&mut self, text: &str) {
        self.with_clipboard(|clipboard| clipboard.set_text(text).map(|()| HostEvent::Copied));
    }

    fn paste(&mut self) {
        self.with_clipboard(|clipboard| match clipboard.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(HostEvent::Record(Vec::new())),
            text => text.map(|text| HostEvent::Record(text.into_bytes())),
        });
    }

    fn save_file(&mut self, suggested_name: &str, text: &str) {
        let (name, text) = (suggested_name.to_owned(), text.to_owned());
        self.in_dialog(move || files::save(&name, &text));
    }

    fn open_file(&mut self) {
        self.in_dialog(files::open);
    }
}
