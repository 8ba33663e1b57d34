//! The player's settings, and the choices for the next new game.

use nanoserde::SerJson;

use super::json::Object;
use super::store::Store;
use super::values::{self, Names, SIDES};
use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::net::addresses::Brokers;
use crate::rules::{Rules, Side};

const FILE: &str = "settings.json";
const VERSION: u32 = 1;

/// The foot of the ladder, which a new player meets.
const FIRST_LEVEL: Level = Level::new(1).unwrap();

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardSet {
    Wood,
    Stone,
    Plain,
}

const SETS: Names<BoardSet> =
    Names(&[("wood", BoardSet::Wood), ("stone", BoardSet::Stone), ("plain", BoardSet::Plain)]);

const COLOURS: Names<Option<Side>> =
    Names(&[("white", Some(Side::White)), ("black", Some(Side::Black)), ("alternate", None)]);

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// In percent.
    pub volume: u32,
    pub muted: bool,
    pub haptics: bool,
    pub theme: ThemeChoice,
    pub set: BoardSet,
    pub coordinates: bool,
    /// Whether the board lies half turned round, with the seats swapped.
    pub board_turned: bool,
    /// Whether the far player's side is upside down when two people play.
    pub face_to_face: bool,
    // `None` follows the system, in these three.
    pub language: Option<String>,
    pub large_text: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub tutorial_offered: bool,
    /// Empty for the build's own.
    pub brokers: Brokers,

    // The rest are defaults for the next game. A game that has started has its own.
    pub time_control: TimeControl,
    pub level: Level,
    /// The side to take against the computer. `None` alternates.
    pub colour: Option<Side>,
    pub last_colour: Side,
    pub rules: Rules,
    /// Of two local players, by side.
    pub names: [String; 2],
    // For games with friends.
    pub own_name: String,
    pub friend_time: TimeControl,
    pub friend_colour: Side,
    pub plays_live: bool,
}

/// The name and the JSON text of each field.
type Fields = Vec<(String, String)>;

impl Settings {
    pub fn load(store: &mut Store) -> Settings {
        load_with_fields(store).0
    }

    /// Saves the fields that differ from `before`, and leaves the rest as other copies have set
    /// them.
    pub fn save_changes(&self, before: &Settings, store: &mut Store) {
        let (old, mut fields) = (before.fields(), load_with_fields(store).1);
        // The time control's fields have a meaning only together.
        let is_new_time =
            |name: &str| name.ends_with("_seconds") && self.time_control != before.time_control;
        for (name, text) in
            self.fields().into_iter().filter(|field| is_new_time(field.0) || !old.contains(field))
        {
            fields.retain(|field| field.0 != name);
            fields.push((name.into(), text));
        }
        write(&fields, store);
    }

    /// The side that the player takes in the next game against the computer.
    pub fn next_colour(&self) -> Side {
        self.colour.unwrap_or(!self.last_colour)
    }

    fn read(file: &mut Object) -> Settings {
        let rules = file.get_as("rules", |text: String| text.parse().ok());
        Settings {
            volume: file.get::<u32>("volume").unwrap_or(80).min(100),
            muted: file.get("muted").unwrap_or(false),
            haptics: file.get("haptics").unwrap_or(true),
            theme: file
                .get_as("theme", |name: String| THEMES.value(name))
                .unwrap_or(ThemeChoice::System),
            set: file.get_as("set", |name: String| SETS.value(name)).unwrap_or(BoardSet::Wood),
            coordinates: file.get("coordinates").unwrap_or(true),
            board_turned: file.get("board_turned").unwrap_or(false),
            names: values::read_names(file),
            face_to_face: file.get("face_to_face").unwrap_or(false),
            language: file.get("language"),
            large_text: file.get("large_text"),
            reduced_motion: file.get("reduced_motion"),
            tutorial_offered: file.get("tutorial_offered").unwrap_or(false),
            time_control: values::read_time_control(file),
            level: file.get_as("level", values::level).unwrap_or(FIRST_LEVEL),
            colour: file
                .get_as("colour", |name: String| COLOURS.value(name))
                .unwrap_or(Some(Side::White)),
            last_colour: file
                .get_as("last_colour", |name: String| SIDES.value(name))
                .unwrap_or(Side::Black),
            rules: rules.unwrap_or_default(),
            brokers: file
                .get_as("brokers", |text: String| Brokers::parse(&text).ok())
                .unwrap_or_default(),
            own_name: values::read_name(file, "own_name"),
            friend_time: file
                .get_as("friend_time", |text: String| TimeControl::parse(&text))
                .unwrap_or(TimeControl::Off),
            friend_colour: file
                .get_as("friend_colour", |name: String| SIDES.value(name))
                .unwrap_or(Side::White),
            plays_live: file.get("plays_live").unwrap_or(true),
        }
    }

    fn fields(&self) -> Vec<(&'static str, String)> {
        let (timer, game, increment) = values::time_fields(self.time_control);
        let fields: [(_, &dyn SerJson); _] = [
            ("volume", &self.volume),
            ("muted", &self.muted),
            ("haptics", &self.haptics),
            ("theme", &THEMES.name(self.theme)),
            ("face_to_face", &self.face_to_face),
            ("language", &self.language),
            ("large_text", &self.large_text),
            ("reduced_motion", &self.reduced_motion),
            ("tutorial_offered", &self.tutorial_offered),
            ("timer_seconds", &timer),
            ("game_seconds", &game),
            ("increment_seconds", &increment),
            ("set", &SETS.name(self.set)),
            ("coordinates", &self.coordinates),
            ("board_turned", &self.board_turned),
            ("white_name", &self.names[0]),
            ("black_name", &self.names[1]),
            ("level", &self.level.number()),
            ("colour", &COLOURS.name(self.colour)),
            ("last_colour", &SIDES.name(self.last_colour)),
            ("rules", &self.rules.to_string()),
            ("brokers", &self.brokers.text().to_owned()),
            ("own_name", &self.own_name),
            ("friend_time", &self.friend_time.to_text()),
            ("friend_colour", &SIDES.name(self.friend_colour)),
            ("plays_live", &self.plays_live),
        ];
        fields.iter().map(|(name, value)| (*name, value.serialize_json())).collect()
    }
}

/// The settings, and the file's good fields with those that this version does not know.
fn load_with_fields(store: &mut Store) -> (Settings, Fields) {
    let read = |file: &mut Object| (Settings::read(file), file.good_fields());
    match store.load(FILE, VERSION, read) {
        Some(loaded) => {
            if loaded.was_damaged {
                write(&loaded.value.1, store);
            }
            loaded.value
        }
        None => read(&mut Object::new("{}")),
    }
}

fn write(fields: &Fields, store: &mut Store) {
    let others = fields.iter().filter(|field| field.0 != "version");
    let members: String =
        others.map(|(name, text)| format!(",{}:{text}", name.serialize_json())).collect();
    store.write(FILE, &format!("{{\"version\":{VERSION}{members}}}"));
}
