//! Decides what a record or a link that arrives opens. The game on the table is always kept.

use super::board::motion::Pace;
use super::data::Data;
use super::feedback;
use super::screen::Effect;
use super::screens::review::ReviewScreen;
use super::screens::start::show_game;
use super::toolkit::text::Key;
use crate::game::links;
use crate::game::players::{Player, Players};
use crate::record::{Record, RecordError};
use crate::storage::file_name::Status;
use crate::storage::games;
use crate::storage::open_game::OpenGame;

/// Opens pasted or loaded text for review, or as a game to go on with if it is a link.
pub fn open_text(bytes: &[u8], data: &mut Data) -> Vec<Effect> {
    match (Record::read(bytes), str::from_utf8(bytes).map(Record::from_link)) {
        (Ok(record), Ok(Ok(linked))) if record == linked => open_linked(linked, data),
        (Ok(record), _) => review(record),
        (Err(error), _) => refuse(&error, data),
    }
}

pub fn open_link(fragment: &str, data: &mut Data) -> Vec<Effect> {
    match Record::from_link(fragment) {
        Ok(record) => open_linked(record, data),
        Err(error) => refuse(&error, data),
    }
}

fn open_linked(record: Record, data: &mut Data) -> Vec<Effect> {
    let waiting = games::with_status(&mut data.store, Status::Unfinished);
    let answered =
        waiting.iter().filter_map(|known| links::continued(&known.session, &record.game));
    // Of several that fit, the link answers the one that it adds least to.
    if let Some((session, events)) = answered.min_by_key(|(_, events)| events.len())
        && let Some(mut game) = OpenGame::load(&mut data.store, session.id())
    {
        game.session = session;
        let mut effects = show_game(game, data);
        effects.extend(feedback::of_events(&events, Pace::Watched, None, data));
        return effects;
    }
    if record.game.outcome().is_some() {
        return review(record);
    }
    let players = Players::new(record.game.position().side_to_move(), Player::Friend);
    show_game(OpenGame::new(data.new_session(players, record.game)), data)
}

fn review(record: Record) -> Vec<Effect> {
    vec![Effect::CloseSheets, Effect::Open(Box::new(ReviewScreen::of_record(record)))]
}

fn refuse(error: &RecordError, data: &Data) -> Vec<Effect> {
    let (refused, cause) = (data.words.get(Key::RecordRefused), data.words.record_error(error));
    vec![Effect::Notice(format!("{refused}\n\n{cause}"))]
}
