//! A game with its players as a record, and back.

pub mod dates;
pub mod transfer;

use crate::engine::Level;
use crate::game::players::{LONGEST_NAME, Player, Players, as_name};
use crate::game::session::Session;
use crate::record::FullLink;
use crate::record::Record;
use crate::rules::Side;
use crate::screens::data::Data;
use crate::ui::wording::game::shortened;

/// Indexed by side.
const NAME_TAGS: [&str; 2] = ["White", "Black"];

/// In a record, the computer's name is this prefix followed by its level.
const COMPUTER: &str = "Merels, level ";

const UNKNOWN: &str = "?";

/// These repeat a name that is really `?`, which in [`NAME_TAGS`] means unknown.
const EXACT_NAME_TAGS: [&str; 2] = ["MerelsWhite", "MerelsBlack"];

/// A longer link does not fit into a message of some chat apps.
const LONGEST_LINK: usize = 2000;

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

/// The names of the people in a record, cut to what a seat can hold. The computer's is left out.
pub fn seat_names(record: &Record) -> [String; 2] {
    let (names, players) = (names_of(record), players_of(record));
    Side::BOTH.map(|side| match players[side] {
        Player::Computer(_) => String::new(),
        _ => as_name(&shortened(names[side as usize], LONGEST_NAME)),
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

/// The whole address of `link`, unless it would be too long.
pub fn address_of(link: &FullLink, data: &Data) -> Option<String> {
    let base = &data.abilities.link_base;
    Some(format!("{base}#{}", link.write(LONGEST_LINK.saturating_sub(base.len() + 1))?))
}
