//! Storage, life cycle, locale, haptics and background work: all that differs between platforms.
//!
//! The app sees a [`Host`], which tests replace. Only the frame loop sees a [`Window`].

#[cfg(not(target_arch = "wasm32"))]
mod engine_thread;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
#[cfg(test)]
pub mod memory;
#[cfg(not(target_arch = "wasm32"))]
mod net_thread;
#[cfg(not(target_arch = "wasm32"))]
mod picture_encoder;
#[cfg(not(target_arch = "wasm32"))]
mod sockets;
mod speaker;
pub mod storage;
pub mod write_queue;

#[cfg_attr(target_os = "android", path = "android/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(not(any(target_os = "android", target_arch = "wasm32")), path = "desktop/mod.rs")]
mod current;

#[cfg(not(any(target_os = "android", target_arch = "wasm32")))]
pub use current::system;
pub use current::{Platform, show_failure, system_languages};
#[cfg(target_arch = "wasm32")]
pub use current::{lettering, picture_encoder::PictureEncoder, words::fetched_texts};
#[cfg(not(target_arch = "wasm32"))]
pub use picture_encoder::PictureEncoder;
use write_queue::WriteQueue;

use crate::net::Random;
use crate::net::addresses::PUBLIC_WORD;

const BUILT_IN_RELAYS: &str = match option_env!("MERELS_BROKERS") {
    Some(relays) => relays,
    None => PUBLIC_WORD,
};

/// Gives the seconds by which local time is ahead of UTC at a time on the clock of [`now`]. It asks
/// the system each time, since the zone may change.
pub type TimeZone = Box<dyn Fn(f64) -> i32>;

/// What the system says that its user prefers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// Language tags such as `fa-IR`, the most wanted first.
    pub languages: Vec<String>,
    pub dark: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub large_text: bool,
    /// Whether the device is sparing its battery or its data allowance.
    pub saves_power: bool,
}

/// The drawing surface, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    /// The number of physical pixels in one dp.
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
    /// The clock of [`now`] has been set forward by so many seconds, or back. A sleep may look alike.
    ClockJumped(f64),
    /// The system's Back button.
    Back,
    Preferences(Preferences),
    /// A pasted text or an opened file. More than a record's size limit need not be read.
    Record(Vec<u8>),
    /// The fragment, without its `#`, of a link that opened the app.
    Link(String),
    /// The reply to the latest [`Host::ask_engine`].
    Answer(String),
    /// The engine's download has reached this percentage. At 100 the engine is running.
    EngineLoading(u8),
    EngineFailed(EngineFailure),
    /// The folder of tables that the player has named cannot be used, for this reason.
    TablesRefused(crate::engine::TableError),
    /// A [`Report`](crate::net::messages::Report) from the network's client.
    Network(String),
    /// Another running copy has changed a saved file.
    FilesChanged,
    /// Files that could not be read at once are now at hand.
    FilesLoaded,
    /// A browser has fetched the collection of puzzles.
    Puzzles(String),
    /// A browser has fetched more fonts.
    FontsLoaded,
    /// What the system's [`TextField`] holds now, or `None` once the player has left it.
    Edited(Option<String>),
    Copied,
    /// A record was saved under this name.
    Saved(String),
    /// Copying, pasting, saving, opening or sharing failed. The text is the system's reason.
    TransferFailed(String),
    /// The system has no file chooser.
    NoFileChooser,
    /// A folder was dropped on the window, in place of a record.
    FolderDropped,
    /// Assistive technology pressed the [`Element`] with this id.
    Activate(u32),
    /// Assistive technology moved to the [`Element`] with this id.
    Focus(u32),
    /// A newer release has been downloaded, which [`Host::start_update`] starts.
    UpdateReady,
    StorageLimits(StorageLimits),
}

/// The limits of a browser's storage that the player should be told about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StorageLimits {
    /// The browser has not promised to keep the saved games.
    pub may_go: bool,
    /// This is a copy on the home screen, which does not see the browser's games.
    pub is_separate: bool,
}

/// Why the engine gives no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only the browser downloads it")]
pub enum EngineFailure {
    NoConnection,
    /// The download began, but then stopped making progress.
    Stalled,
    /// Any other failure, with the system's reason.
    Other(String),
}

/// What an [`Element`] is to assistive technology.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A sheet, which holds all other elements while it is open.
    Dialog,
    /// A group of radio buttons, whose label says what they choose.
    RadioGroup,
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
    TabList,
    Tab {
        on: bool,
    },
}

/// A control or a text on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// The id stays the same for as long as the element keeps its meaning.
    pub id: u32,
    /// The id of the dialog or group that holds this element and precedes it in the list.
    pub parent: Option<u32>,
    pub role: Role,
    pub label: String,
    /// Left, top, width and height in physical pixels. Scrolling may put it outside the viewport.
    pub bounds: [f32; 4],
    pub enabled: bool,
    pub focused: bool,
}

/// The field that is being typed in. A platform with a keyboard of its own lays a real field over it.
#[derive(Clone, Debug, PartialEq)]
pub struct TextField {
    /// The platform's field takes `text` only when this changes, since the player may have typed on.
    pub version: u32,
    pub label: String,
    pub text: String,
    pub is_multiline: bool,
    /// The size of the text, and the field's left, top, width and height, in physical pixels.
    pub text_size: f32,
    pub bounds: [f32; 4],
}

/// What the app tells the platform after every frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WindowState {
    /// The code of the language on screen.
    pub language: &'static str,
    pub right_to_left: bool,
    /// Whether the app's background is dark, for the colour of system bars.
    pub dark: bool,
    /// Whether a turn's timer runs, so that the screen should stay on.
    pub clock_runs: bool,
    /// The window's title, which tells of turns that wait.
    pub title: String,
    /// In how many games another device waits for the player's turn.
    pub turns_waiting: usize,
    /// Whether a game is going on whose turns may come while the app is closed.
    pub has_slow_games: bool,
    /// Whether Back has a screen to leave. If not, it leaves the app.
    pub handles_back: bool,
    /// Everything on the screen, in reading order.
    pub elements: Vec<Element>,
    /// The bounds of the men in hand, while they can be dragged. They lie at the screen's edge,
    /// of which Android grants only so much. So if men can slide too, this is only their middle.
    pub hand: Option<[f32; 4]>,
    pub field: Option<TextField>,
}

/// What the app may ask of the platform. Results come back as [`HostEvent`]s.
pub trait Host {
    fn files(&self) -> WriteQueue;

    /// Returns a text that survives a reload of this tab, on a platform that has tabs.
    fn tab_note(&self) -> Option<String> {
        None
    }

    fn set_tab_note(&mut self, _note: &str) {}

    /// A number that differs from run to run, and between copies that start together.
    fn random_seed(&mut self) -> u64 {
        use std::hash::{BuildHasher, RandomState};
        RandomState::new().hash_one(now().to_bits())
    }

    fn preferences(&self) -> Preferences;

    fn time_zone(&self) -> TimeZone;

    /// Plays one of the sounds given to [`Window::load_sounds`], at a volume from 0 to 1.
    fn play(&mut self, sound: usize, volume: f32);

    /// Whether [`Host::haptic_tick`] does anything.
    fn has_haptics(&self) -> bool {
        false
    }

    fn haptic_tick(&mut self) {}

    /// Has a screen reader say `text`.
    fn announce(&mut self, _text: &str) {}

    /// Sends the app to the background, after a Back that had no screen to leave.
    fn leave(&mut self) {}

    /// Hands `request` to the engine off the frame thread, cancelling any earlier one.
    fn ask_engine(&mut self, request: String);

    fn cancel_engine(&mut self);

    /// Hands the network's client a [`NetRequest`](crate::net::messages::NetRequest), once the files are
    /// written. The first request starts the client.
    fn ask_network(&mut self, request: String);

    /// Returns the system's source of secure random bytes.
    fn secrets(&self) -> Random;

    /// The list of relays, for a player who has named none.
    fn relays(&self) -> String {
        BUILT_IN_RELAYS.into()
    }

    /// Asks the player to allow notifications, unless they have been asked before.
    fn ask_to_notify(&mut self) {}

    /// Shows a notification if the app is out of sight. A tap on it gives [`HostEvent::Link`].
    fn notify(&mut self, _text: &str, _link: &str) {}

    fn copy(&mut self, text: &str);

    fn paste(&mut self);

    fn save_file(&mut self, suggested_name: &str, bytes: &[u8]);

    /// Lets the player choose a file. One byte more than `limit` is read at most.
    fn open_file(&mut self, limit: usize);

    /// Whether the system has a share sheet.
    fn can_share(&self) -> bool {
        false
    }

    fn share(&mut self, _text: &str) {}

    /// Shares a PNG or a GIF, as the ending of `name` says.
    fn share_picture(&mut self, _name: &str, _bytes: &[u8]) {}

    /// Whether the platform shows [`WindowState::field`] itself.
    fn has_text_fields(&self) -> bool {
        false
    }

    /// The address to which a game's link adds its fragment.
    fn link_base(&self) -> String {
        option_env!("MERELS_WEB_URL").unwrap_or("merels://game").into()
    }

    /// Asks a system that may delete the files to keep them, since they now hold a game.
    fn keep_files(&mut self) {}

    /// Restarts the app as the release that [`HostEvent::UpdateReady`] told of.
    fn start_update(&mut self) {}
}

/// The platform's side of the frame loop.
///
/// `next_wake` is how many seconds may pass before the next frame if nothing happens: 0 during an
/// animation, and `None` if no frame is needed.
pub trait Window: Host + Sized {
    /// Runs before the window opens, and may adjust how it does. An error is for the user to read.
    fn prepare(conf: &mut macroquad::conf::Conf) -> Result<(), String>;

    /// Runs in the first frame.
    fn open() -> Self;

    /// Runs after the first frame, with WAV files.
    fn load_sounds(&mut self, sounds: Vec<Vec<u8>>);

    /// Starts a frame, and returns what has happened since the last. A platform whose event loop
    /// does not block by itself sleeps here, for the `next_wake` that the last frame allowed.
    fn begin_frame(&mut self, next_wake: Option<f64>) -> Vec<HostEvent>;

    /// Ends a frame. A platform whose event loop blocks arranges its next wake here.
    fn end_frame(&mut self, _next_wake: Option<f64>, _status: &WindowState) {}

    /// Runs after the last frame of a window that the user has closed.
    fn close(&mut self) {}

    fn viewport(&self) -> Viewport;

    /// The seconds on a clock that nobody can set.
    fn steady_time(&self) -> f64 {
        static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
        START.get_or_init(std::time::Instant::now).elapsed().as_secs_f64()
    }

    /// Whether miniquad's "minimised" and "restored" events are reliable here. If not, the platform
    /// sends [`HostEvent::Hidden`] and [`HostEvent::Shown`] itself.
    const TRUSTS_MINIMISE_EVENTS: bool = false;

    /// How many dp one unit of miniquad's wheel events scrolls.
    const WHEEL_UNIT: f32 = 1.0;
}

/// Returns the seconds since 1970 by the wall clock, since a monotonic one may miss a sleep.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}
