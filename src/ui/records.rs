//! A game with its players as a record, and back.

use super::data::Data;
use crate::engine::Level;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::record::Record;
use crate::rules::Side;

/// By side.
pub const NAME_TAGS: [&str; 2] = ["White", "Black"];

/// The computer's name in a record, which its level follows.
const COMPUTER: &str = "Merels, level ";

pub fn record_of(session: &Session) -> Record {
    let mut record = Record::new(session.game().clone());
    if let Some((side, level)) = session.players().computer() {
        record.set_tag(NAME_TAGS[side as usize], &format!("{COMPUTER}{}", level.number())).ok();
    }
    record
}

/// The players of a record that [`record_of`] could have written.
pub fn players_of(record: &Record) -> Players {
    let against_computer = |side: Side| {
        let level = record.tag(NAME_TAGS[side as usize])?.strip_prefix(COMPUTER)?;
        Some(Players::new(!side, Player::Computer(Level::new(level.parse().ok()?)?)))
    };
    Side::BOTH.into_iter().find_map(against_computer).unwrap_or(Players::BOTH_LOCAL)
}

pub fn link_to(record: &Record, data: &Data) -> String {
    format!("{}#{}", data.abilities.link_base, record.to_link())
}
