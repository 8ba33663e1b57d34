//! A game with its players as a record, and back.

pub mod dates;
pub mod transfer;

use crate::engine::Level;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::record::Record;
use crate::rules::Side;
use crate::screens::data::Data;

/// Indexed by side.
const NAME_TAGS: [&str; 2] = ["White", "Black"];

/// In a record, the computer's name is this prefix followed by its level.
const COMPUTER: &str = "Merels, level ";

const UNKNOWN: &str = "?";

/// These repeat a name that is really `?`, which in [`NAME_TAGS`] means unknown.
const EXACT_NAME_TAGS: [&str; 2] = ["MerelsWhite", "MerelsBlack"];

const ANALYSIS_SUFFIX: &str = "-analysis";

pub fn record_of(session: &Session) -> Record {
    let mut record = Record::new(session.game().clone());
    if let Some((side, level)) = session.players().computer() {
        record.set_tag(NAME_TAGS[side as usize], &format!("{COMPUTER}{}", level.number())).ok();
    }
    if Side::BOTH.iter().any(|&side| !session.name(side).is_empty()) {
        for side in Side::BOTH {
            let name = Some(session.name(side)).filter(|name| !name.is_empty());
            record.set_tag(NAME_TAGS[side as usize], name.unwrap_or(UNKNOWN)).ok();
            if name == Some(UNKNOWN) {
                record.set_tag(EXACT_NAME_TAGS[side as usize], UNKNOWN).ok();
            }
        }
    }
    record
}

/// Returns the names indexed by side, with an empty string where the record has none.
pub fn names_of(record: &Record) -> [&str; 2] {
    [0, 1].map(|side| {
        let name = record.tag(NAME_TAGS[side]).map(str::trim).filter(|&name| name != UNKNOWN);
        name.or(record.tag(EXACT_NAME_TAGS[side])).unwrap_or_default()
    })
}

/// The players of a record that [`record_of`] could have written.
pub fn players_of(record: &Record) -> Players {
    let against_computer = |side: Side| {
        // A person could use the computer's name, but then both sides would have a tag.
        record.tag(NAME_TAGS[!side as usize]).is_none().then_some(())?;
        let level = record.tag(NAME_TAGS[side as usize])?.strip_prefix(COMPUTER)?;
        Some(Players::new(!side, Player::Computer(Level::new(level.parse().ok()?)?)))
    };
    Side::BOTH.into_iter().find_map(against_computer).unwrap_or(Players::BOTH_LOCAL)
}

pub fn link_to(record: &Record, data: &Data) -> String {
    format!("{}#{}", data.abilities.link_base, record.to_link())
}

/// A link that opens on the analysis board, and not as a game to play.
pub fn link_to_analysis(record: &Record, data: &Data) -> String {
    link_to(record, data) + ANALYSIS_SUFFIX
}

/// The game in what [`link_to_analysis`] made, whether `text` is the address or its fragment.
pub fn linked_analysis(text: &str) -> Option<Record> {
    let record = Record::from_link(text.split_once(ANALYSIS_SUFFIX)?.0).ok()?;
    text.contains(&(record.to_link() + ANALYSIS_SUFFIX)).then_some(record)
}
