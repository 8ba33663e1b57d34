//! The player's settings, and the choices for the last new game.

use nanoserde::{DeJson, SerJson};

use super::saved_game::SIDES;
use super::store::{FORMAT_VERSION, Names, Store};
use crate::engine::Level;
use crate::platform::Storage;
use crate::rules::{Rules, Side};

const FILE: &str = "settings.json";

/// The level that a new player meets.
pub const FIRST_LEVEL: Level = Level::new(2).unwrap();

/// Seconds for a turn, shortest first.
pub const TIMERS: [Option<u32>; 10] = [
    Some(10),
    Some(15),
    Some(20),
    Some(30),
    Some(45),
    Some(60),
    Some(120),
    Some(180),
    Some(300),
    None,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
    HighContrast,
}

const THEMES: Names<ThemeChoice> = Names(&[
    ("system", ThemeChoice::System),
    ("light", ThemeChoice::Light),
    ("dark", ThemeChoice::Dark),
    ("high-contrast", ThemeChoice::HighContrast),
]);

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub timer: Option<u32>,
    /// In percent.
    pub volume: u32,
    pub muted: bool,
    pub haptics: bool,
    pub theme: ThemeChoice,
    /// Whether the far player's strip is upside down when two people play.
    pub face_to_face: bool,
    // `None` follows the system, in these three.
    pub language: Option<String>,
    pub large_text: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub level: Level,
    /// The side to take against the computer. `None` alternates.
    pub colour: Option<Side>,
    pub last_colour: Side,
    pub rules: Rules,
    pub tutorial_offered: bool,
}

#[derive(Default, SerJson, DeJson)]
struct Saved {
    version: Option<u32>,
    timer_seconds: Option<u32>,
    volume: Option<u32>,
    muted: Option<bool>,
    haptics: Option<bool>,
    theme: Option<String>,
    face_to_face: Option<bool>,
    language: Option<String>,
    large_text: Option<bool>,
    reduced_motion: Option<bool>,
    level: Option<u8>,
    colour: Option<String>,
    last_colour: Option<String>,
    rules: Option<String>,
    tutorial_offered: Option<bool>,
}

/// A saved number of seconds as a limit: 0 is off, and the rest is kept to the range on offer.
pub(super) fn timer_from_saved(seconds: Option<u32>) -> Option<u32> {
    Some(seconds.unwrap_or(60)).filter(|&seconds| seconds != 0).map(|s| s.clamp(10, 300))
}

impl From<Saved> for Settings {
    /// A field that is missing, or names something unknown, takes its default.
    fn from(saved: Saved) -> Settings {
        let alternates = saved.colour.as_deref() == Some("alternate");
        Settings {
            timer: timer_from_saved(saved.timer_seconds),
            volume: saved.volume.unwrap_or(80).min(100),
            muted: saved.muted.unwrap_or(false),
            haptics: saved.haptics.unwrap_or(true),
            theme: THEMES.value(&saved.theme).unwrap_or(ThemeChoice::System),
            face_to_face: saved.face_to_face.unwrap_or(false),
            language: saved.language,
            large_text: saved.large_text,
            reduced_motion: saved.reduced_motion,
            level: saved.level.and_then(Level::new).unwrap_or(FIRST_LEVEL),
            colour: (!alternates).then(|| SIDES.value(&saved.colour).unwrap_or(Side::White)),
            last_colour: SIDES.value(&saved.last_colour).unwrap_or(Side::Black),
            rules: saved.rules.and_then(|rules| rules.parse().ok()).unwrap_or_default(),
            tutorial_offered: saved.tutorial_offered.unwrap_or(false),
        }
    }
}

impl Settings {
    pub fn load(store: &mut Store, storage: &mut dyn Storage) -> Settings {
        store.load(storage, FILE, Some::<Saved>).unwrap_or_default().into()
    }

    pub fn save(&self, store: &mut Store, storage: &mut dyn Storage) {
        // Another copy, perhaps a newer one, shares this file.
        store.load(storage, FILE, Some::<Saved>);
        let saved = Saved {
            version: Some(FORMAT_VERSION),
            timer_seconds: Some(self.timer.unwrap_or(0)),
            volume: Some(self.volume),
            muted: Some(self.muted),
            haptics: Some(self.haptics),
            theme: THEMES.name(self.theme),
            face_to_face: Some(self.face_to_face),
            language: self.language.clone(),
            large_text: self.large_text,
            reduced_motion: self.reduced_motion,
            level: Some(self.level.number()),
            colour: self.colour.map_or(Some("alternate".into()), |side| SIDES.name(side)),
            last_colour: SIDES.name(self.last_colour),
            rules: Some(self.rules.to_string()),
            tutorial_offered: Some(self.tutorial_offered),
        };
        store.save(storage, FILE, &saved);
    }

    /// The side that the person takes in the next game against the computer.
    pub fn next_colour(&self) -> Side {
        self.colour.unwrap_or(!self.last_colour)
    }
}
