//! Storage, life cycle, locale, haptics and background work: all that differs between platforms.
//!
//! The app sees a [`Host`], which tests replace. Only the frame loop sees a [`Window`].

#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
mod speaker;
#[cfg(not(target_arch = "wasm32"))]
mod thinker;

#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(not(any(target_os = "android", target_arch = "wasm32")), path = "desktop/mod.rs")]
mod current;

use std::io;

pub use current::Platform;

/// How many copies of the app can run at once, each keeping its games in a file of its own.
pub const SLOTS: u32 = 32;

/// The name of the file that holds the unfinished games of a slot, from 1 to [`SLOTS`].
pub fn slot_file(slot: u32) -> String {
    format!("games-{slot}.json")
}

/// Small named files that outlive the app.
pub trait Storage {
    /// The file's bytes, or `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file whole, or fails and leaves it as it was.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Gives the file a new name that no other file has, and returns that name.
    fn set_aside(&mut self, name: &str) -> io::Result<String>;

    /// Reserves, until this copy of the app ends, every slot that has a file and that no other
    /// running copy has reserved; if there is none, one unused slot.
    fn claim_slots(&mut self) -> io::Result<Vec<u32>>;
}

/// What the system says that its user prefers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// Language tags such as `fa-IR`, the most wanted first.
    pub languages: Vec<String>,
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub large_text: bool,
}

/// The drawing surface, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// Pixels in one dp.
    pub density: f32,
    /// What cutouts and system bars cover: left, top, right, bottom.
    pub insets: [f32; 4],
}

/// Something that happened outside the app, other than pointer and keyboard input.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "no platform sends every kind")]
pub enum HostEvent {
    /// The app left the foreground at this time, on the clock of [`now`].
    Hidden {
        at: f64,
    },
    Shown,
    /// The system's Back button.
    Back,
    Preferences(Preferences),
    /// A pasted text or an opened file. More than a record's size limit need not be read.
    Record(Vec<u8>),
    /// The fragment, without its `#`, of a link that opened the app.
    Link(String),
    /// The reply to the latest [`Host::think`].
    Answer(String),
    /// The background engine could not be started. The text is the system's reason.
    EngineFailed(String),
    Copied,
    /// A record was saved under this name.
    Saved(String),
    /// Copying, pasting, saving, opening or sharing failed. The text is the system's reason.
    TransferFailed(String),
    /// The system has no file chooser.
    NoFileChooser,
    /// Assistive technology pressed the [`Element`] with this id.
    Activate(u32),
    /// Assistive technology moved to the [`Element`] with this id.
    Focus(u32),
}

/// What an [`Element`] is to assistive technology.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Heading,
    Text,
    Button,
    Switch {
        on: bool,
    },
    /// One of several choices.
    Radio {
        on: bool,
    },
}

/// A control or a text on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// The same for as long as the element means the same.
    pub id: u32,
    pub role: Role,
    pub label: String,
    /// Left, top, width and height in physical pixels. Scrolling may put it outside the viewport.
    pub bounds: [f32; 4],
    pub enabled: bool,
    pub focused: bool,
}

/// What the app tells the platform after every frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// The code of the language on screen.
    pub language: &'static str,
    pub right_to_left: bool,
    /// Whether the app's background is dark, for the colour of system bars.
    pub dark: bool,
    /// Whether a turn's timer runs, so that the screen should stay on.
    pub clock_runs: bool,
    /// Whether Back has a menu to leave. If not, it leaves the app.
    pub handles_back: bool,
    /// All that is on screen, in reading order.
    pub elements: Vec<Element>,
}

/// What the app may ask of the platform. Results come back as [`HostEvent`]s.
pub trait Host {
    fn storage(&mut self) -> &mut dyn Storage;

    fn preferences(&self) -> Preferences;

    /// Plays one of the sounds given to [`Window::load_sounds`], at a volume from 0 to 1.
    fn play(&mut self, sound: usize, volume: f32);

    /// Whether [`Host::haptic_tick`] does anything.
    fn has_haptics(&self) -> bool {
        false
    }

    fn haptic_tick(&mut self) {}

    /// Has a screen reader say `text`.
    fn announce(&mut self, _text: &str) {}

    /// Sends the app to the background, after a Back that had no menu to leave.
    fn leave(&mut self) {}

    /// Hands `request` to an [`Adviser`](crate::adviser::Adviser) off the frame thread, cancelling
    /// any earlier one.
    fn think(&mut self, request: String);

    fn cancel_thinking(&mut self);

    fn copy(&mut self, text: &str);

    fn paste(&mut self);

    fn save_file(&mut self, suggested_name: &str, text: &str);

    fn open_file(&mut self);

    /// Whether the system has a share sheet.
    fn can_share(&self) -> bool {
        false
    }

    fn share(&mut self, _text: &str) {}

    /// The address to which a game's link adds its fragment.
    fn link_base(&self) -> String {
        option_env!("MERELS_WEB_URL").unwrap_or("merels://game").into()
    }
}

/// The platform's side of the frame loop.
///
/// `rest` is how many seconds may pass before the next frame if nothing happens: 0 during an
/// animation, `None` for ever.
pub trait Window: Host + Sized {
    /// Runs before the window opens, and may adjust how it does. An error is for the user to read.
    fn prepare(conf: &mut macroquad::conf::Conf) -> Result<(), String>;

    /// Runs in the first frame.
    fn open() -> Self;

    /// Runs after the first frame, with WAV files.
    fn load_sounds(&mut self, sounds: Vec<Vec<u8>>);

    /// Starts a frame, and returns what has happened since the last. A platform whose event loop
    /// does not block by itself sleeps here, for the `rest` that the last frame allowed.
    fn begin_frame(&mut self, rest: Option<f64>) -> Vec<HostEvent>;

    /// Ends a frame. A platform whose event loop blocks arranges its next wake here.
    fn end_frame(&mut self, _rest: Option<f64>, _status: &Status) {}

    fn viewport(&self) -> Viewport;

    /// Whether miniquad's "minimised" and "restored" are the truth here. If not, the platform
    /// sends [`HostEvent::Hidden`] and [`HostEvent::Shown`] itself.
    const TRUSTS_MINIMISE_EVENTS: bool = false;

    /// Whether to start without macroquad's own font, widgets and batcher. The game uses none of
    /// them, and in a browser they cost download and start-up time.
    const NEEDS_LEAN_START: bool = false;

    /// How many dp one unit of miniquad's wheel events scrolls.
    const WHEEL_UNIT: f32 = 1.0;
}

/// Seconds since 1970. The wall clock, since a monotonic one may not show that the machine slept.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}
