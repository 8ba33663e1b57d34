//! Decides what a record or a link that arrives opens. The game on the table is always kept.

use super::data::Data;
use super::screen::Effect;
use super::screens::old_link::{OldLinkSheet, play_by_link};
use super::screens::review::ReviewScreen;
use super::toolkit::text::Key;
use crate::game::links;
use crate::net::messages::LINK_PREFIX;
use crate::record::{MAX_RECORD_BYTES, Record, RecordError};
use crate::storage::file_name::Status;
use crate::storage::games;

/// How many finished games a link of version 1 is compared with.
const COMPARED_GAMES: usize = 50;

/// Opens pasted or loaded text for review, or as a game to go on with if it holds a link.
pub fn open_text(bytes: &[u8], data: &mut Data) -> Vec<Effect> {
    // The words round a link are chat, even if they look like moves. A record with tags may
    // mention one.
    let is_chat = |text: &&str| {
        text.len() <= MAX_RECORD_BYTES
            && !text
                .lines()
                .any(|line| line.trim().starts_with('[') && line.trim().ends_with("\"]"))
    };
    let chat = str::from_utf8(bytes).ok().filter(is_chat).unwrap_or_default();
    if !matches!(Record::from_link(chat), Err(RecordError::NotALink)) {
        return open_link(chat, data);
    }
    Record::read(bytes).map_or_else(|error| refuse(data.words.record_error(&error), data), review)
}

/// The link of a game with a friend: the fragment of an address, or the whole text.
fn friend_link_in(text: &str) -> Option<&str> {
    let mut places = text.trim().split('#').chain(text.split("%23").skip(1));
    let found = places.find(|place| place.starts_with(LINK_PREFIX))?;
    found.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
}

pub fn open_link(text: &str, data: &mut Data) -> Vec<Effect> {
    if let Some(link) = friend_link_in(text) {
        data.friends.open(link);
        return Vec::new();
    }
    match Record::from_link(text) {
        Ok(record) => open_linked(record, data),
        Err(error) => refuse(data.words.record_error(&error), data),
    }
}

/// Opens a link of version 1.
fn open_linked(record: Record, data: &mut Data) -> Vec<Effect> {
    let mut saved = games::with_status(&mut data.store, Status::Unfinished);
    saved.extend(games::latest_finished(&mut data.store, COMPARED_GAMES, 0));
    if let Some(known) = saved.iter().find(|known| links::has_passed(&known.session, &record.game))
    {
        let sheet = OldLinkSheet { known: known.session.id(), sent: record.game };
        return vec![Effect::CloseSheets, Effect::Open(Box::new(sheet))];
    }
    play_by_link(&record.game, data).unwrap_or_else(|| review(record))
}

fn review(record: Record) -> Vec<Effect> {
    vec![Effect::CloseSheets, Effect::Open(Box::new(ReviewScreen::of_record(record)))]
}

pub fn refuse(cause: String, data: &Data) -> Vec<Effect> {
    vec![Effect::Notice(format!("{}\n\n{cause}", data.words.get(Key::RecordRefused)))]
}
