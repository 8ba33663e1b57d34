//! The player's settings, and the choices for the next new game.

use nanoserde::{DeJson, SerJson};

use super::guard::Guard;
use super::store::Store;
use super::values::{self, PlayerName};
use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::json_as::json_as;
use crate::net::messages::{SeatKey, Signer};
use crate::rules::{Rules, Side};
use crate::study::analysis::setup::Draft;

pub const FILE: &str = "settings.json";
const VERSION: u32 = 1;

/// A new player meets the easiest level first.
const FIRST_LEVEL: Level = Level::new(1).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerJson, DeJson)]
pub enum ThemeChoice {
    #[nserde(rename = "system")]
    System,
    #[nserde(rename = "light")]
    Light,
    #[nserde(rename = "dark")]
    Dark,
    #[nserde(rename = "high-contrast")]
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerJson, DeJson)]
pub enum BoardSet {
    #[nserde(rename = "wood")]
    Wood,
    #[nserde(rename = "stone")]
    Stone,
    #[nserde(rename = "plain")]
    Plain,
}

json_as!(TimeControl, String, |time| time.to_text(), |text| TimeControl::parse(&text));

/// The fields that nanoserde skips here are saved through [`ConvertedFields`].
#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
#[nserde(default)]
#[nserde(serialize_none_as_null)]
pub struct Settings {
    /// The volume in percent.
    #[nserde(default = "80")]
    pub volume: u32,
    pub muted: bool,
    #[nserde(default = "true")]
    pub haptics: bool,
    #[nserde(default = "ThemeChoice::System")]
    pub theme: ThemeChoice,
    #[nserde(default = "BoardSet::Wood")]
    pub set: BoardSet,
    #[nserde(default = "true")]
    pub coordinates: bool,
    /// Whether the board lies half turned round, with the seats swapped.
    pub board_turned: bool,
    /// Whether the far player's side is upside down when two people play.
    pub face_to_face: bool,
    // In these three, `None` follows the system.
    pub language: Option<String>,
    pub large_text: Option<bool>,
    pub reduced_motion: Option<bool>,
    /// Whether the player has put away the offer of the first lessons.
    #[nserde(rename = "tutorial_offered")]
    pub tutorial_dismissed: bool,
    /// Whether the table has explained the clock.
    pub knows_clock: bool,
    /// The position that the player has begun to set up, with which the editor opens again.
    pub set_up: Option<Draft>,
    /// The list of relays. If it is empty, the build's own is used. One that cannot be used is
    /// kept, since the player did not choose any other.
    #[nserde(rename = "brokers")]
    pub relays: String,
    /// The key by which strangers know the player. It is made for the first seek.
    pub lobby_key: Option<SeatKey>,
    pub blocked: Vec<Signer>,

    // The rest are defaults for the next game. A game that has started has its own.
    #[nserde(skip)]
    #[nserde(default = "TimeControl::DEFAULT")]
    pub time_control: TimeControl,
    #[nserde(default = "FIRST_LEVEL")]
    pub level: Level,
    /// The side to take against the computer. `None` alternates.
    #[nserde(skip)]
    pub colour: Option<Side>,
    #[nserde(default = "Side::Black")]
    pub last_colour: Side,
    pub rules: Rules,
    /// The rules under which the player chose the house rules, if another game was chosen since.
    pub house_rules: Option<Rules>,
    /// The names of two local players, by side.
    #[nserde(skip)]
    pub names: [String; 2],
    // These four are for games with friends.
    #[nserde(skip)]
    pub own_name: String,
    #[nserde(default = "TimeControl::Off")]
    pub friend_time: TimeControl,
    #[nserde(default = "Side::White")]
    pub friend_colour: Side,
    #[nserde(default = "true")]
    pub plays_live: bool,
    #[nserde(default = "TimeControl::ONLINE[1]")]
    pub online_time: TimeControl,
}

struct ColourChoice(Option<Side>);

json_as!(
    ColourChoice,
    String,
    |choice| choice.0.map_or("alternate", |side| ["white", "black"][side as usize]).into(),
    |name| match &*name {
        "white" => Some(ColourChoice(Some(Side::White))),
        "black" => Some(ColourChoice(Some(Side::Black))),
        "alternate" => Some(ColourChoice(None)),
        _ => None,
    }
);

/// The settings that have another shape in the file than in [`Settings`].
#[derive(SerJson, DeJson)]
#[nserde(default)]
#[nserde(serialize_none_as_null)]
struct ConvertedFields {
    timer_seconds: Option<u32>,
    game_seconds: Option<u32>,
    increment_seconds: Option<u32>,
    colour: Option<ColourChoice>,
    white_name: PlayerName,
    black_name: PlayerName,
    own_name: PlayerName,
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
        for new in self.fields().into_iter().filter(|it| is_new_time(&it.0) || !old.contains(it)) {
            fields.retain(|field| field.0 != new.0);
            fields.push(new);
        }
        write(&fields, store);
    }

    /// Takes another device's settings, but for those that the player has set on this one.
    pub(super) fn merge(file: &mut Guard, store: &mut Store) {
        // Reading finds the bad fields.
        Settings::read(file);
        let mut fields = load_with_fields(store).1;
        let is_time = |name: &str| name.ends_with("_seconds");
        let is_set =
            |name: &str| fields.iter().any(|own| own.0 == name || is_time(&own.0) && is_time(name));
        let unset: Fields = file.good_fields().into_iter().filter(|it| !is_set(&it.0)).collect();
        fields.extend(unset);
        write(&fields, store);
    }

    /// The side that the player takes in the next game against the computer.
    pub fn next_colour(&self) -> Side {
        self.colour.unwrap_or(!self.last_colour)
    }

    fn read(file: &mut Guard) -> Settings {
        let (settings, it): (Settings, ConvertedFields) = (file.form(), file.form());
        let time = [it.timer_seconds, it.game_seconds, it.increment_seconds];
        Settings {
            volume: settings.volume.min(100),
            time_control: values::time_control(time),
            colour: it.colour.map_or(Some(Side::White), |choice| choice.0),
            names: [it.white_name.0, it.black_name.0],
            own_name: it.own_name.0,
            ..settings
        }
    }

    fn fields(&self) -> Fields {
        let [timer_seconds, game_seconds, increment_seconds] =
            values::time_fields(self.time_control);
        let [white_name, black_name] = self.names.clone().map(PlayerName);
        let converted = ConvertedFields {
            timer_seconds,
            game_seconds,
            increment_seconds,
            colour: Some(ColourChoice(self.colour)),
            white_name,
            black_name,
            own_name: PlayerName(self.own_name.clone()),
        };
        let texts = [self.serialize_json(), converted.serialize_json()];
        texts.iter().flat_map(|text| Guard::new(text).good_fields()).collect()
    }
}

/// The settings, and the file's good fields, including those that this version does not know.
fn load_with_fields(store: &mut Store) -> (Settings, Fields) {
    let read = |file: &mut Guard| (Settings::read(file), file.good_fields());
    match store.load(FILE, VERSION, read) {
        Some(loaded) => {
            if loaded.was_damaged {
                write(&loaded.value.1, store);
            }
            loaded.value
        }
        None => read(&mut Guard::new("{}")),
    }
}

fn write(fields: &Fields, store: &mut Store) {
    let others = fields.iter().filter(|field| field.0 != "version");
    let members: String = others.map(|(name, text)| format!(",\"{name}\":{text}")).collect();
    store.write(FILE, &format!("{{\"version\":{VERSION}{members}}}"));
}
