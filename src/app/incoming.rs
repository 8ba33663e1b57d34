//! Opens a record or a link that arrives from outside. The game on the table is always kept.

use crate::decode::decode;
use crate::game::links;
use crate::game::state::GameId;
use crate::net::messages::LINK_PREFIX;
use crate::record::{Batches, GameText, MAX_RECORD_BYTES, Reading, Record, RecordError};
use crate::record::{FullLink, OpensAs};
use crate::screens::data::Data;
use crate::screens::learn::analysis::AnalysisScreen;
use crate::screens::learn::review::ReviewScreen;
use crate::screens::online::old_link::{OldLinkSheet, play_by_link};
use crate::screens::screen::Effect;
use crate::screens::shared::records::transfer;
use crate::screens::shared::start::show_saved_game;
use crate::screens::you::games::file_list::FileListSheet;
use crate::screens::you::games::which_variant::WhichVariantSheet;
use crate::ui::toolkit::text::Key;

/// How the link of a notification begins. It names a game on this device.
const GAME_PREFIX: &str = "game-";

/// How many finished games a link of version 1 is compared with.
const COMPARED_GAMES: usize = 50;

/// Opens pasted or loaded text for review, as a list if it has several games, or as a game to go
/// on with if it holds a link.
pub fn open_text(bytes: &[u8], is_import: bool, data: &mut Data) -> Vec<Effect> {
    // Text around a link is treated as chat, even if it looks like moves. But a text with tags is
    // a record, even if it mentions a link.
    let is_chat = |text: &&str| {
        text.len() <= MAX_RECORD_BYTES
            && !text
                .lines()
                .any(|line| line.trim().starts_with('[') && line.trim().ends_with("\"]"))
    };
    let text = decode(bytes).0;
    let chat = Some(&*text).filter(is_chat).unwrap_or_default();
    if !matches!(FullLink::read(chat), Err(RecordError::NotALink)) {
        return open_link(chat, data);
    }
    let mut batches = match Batches::new(bytes) {
        Ok(batches) => batches,
        Err(error) => return refuse(data.words.record_error(&error), data),
    };
    let games = batches.next().unwrap_or_default();
    let single =
        games.first().filter(|_| games.len() == 1 && batches.is_done()).map(|game| game.read(None));
    // A single game is listed too if it may belong in the history, since the list can add it.
    let is_listed = |record: &Record| {
        is_import && record.game.outcome().is_some() || transfer::is_exported(record)
    };
    match single.filter(|reading| !reading.record.as_ref().is_ok_and(is_listed)) {
        Some(reading) => {
            let opens = matches!(reading.record, Ok(_) | Err(RecordError::AmbiguousVariant(_)))
                || reading.half_turn.is_some();
            let close = opens.then_some(Effect::CloseSheets);
            close.into_iter().chain(open_reading(reading, &games[0], data)).collect()
        }
        None => {
            let open = |game: &GameText, data: &mut Data| open_reading(game.read(None), game, data);
            vec![Effect::Open(Box::new(FileListSheet::new(games, batches, open)))]
        }
    }
}

/// Opens a game with the reader's notes on it, or asks for its variant, or refuses it.
fn open_reading(reading: Reading, game: &GameText, data: &mut Data) -> Vec<Effect> {
    let (mut notes, is_annotated) =
        (data.words.record_notes(&reading.notes), reading.is_annotated());
    let annotations = &reading.annotations;
    notes.extend(annotations.illegal.map(|turn| data.words.variation_skipped(turn)));
    let mut effects = match (reading.record, reading.half_turn) {
        (_, Some((position, turn))) => {
            AnalysisScreen::opening_half_turn(position, turn, annotations, data)
        }
        (Ok(record), _) if is_annotated => {
            AnalysisScreen::opening_annotated(&record, annotations, data).unwrap_or_else(|| {
                notes.push(data.words.tree_too_large());
                show(record, data)
            })
        }
        (Ok(record), _) => show(record, data),
        (Err(RecordError::AmbiguousVariant(variants)), _) => {
            let sheet = WhichVariantSheet::new(game.clone(), &variants, open_reading);
            return vec![Effect::Open(Box::new(sheet))];
        }
        (Err(error), _) => {
            notes.insert(0, data.words.record_error(&error));
            return refuse(notes.join("\n\n"), data);
        }
    };
    effects.extend((!notes.is_empty()).then(|| Effect::Notice(notes.join("\n\n"))));
    effects
}

/// Finds the link of a game with a friend, in an address's fragment or as the whole text.
fn friend_link_in(text: &str) -> Option<&str> {
    let mut places = text.trim().split('#').chain(text.split("%23").skip(1));
    let found = places.find(|place| place.starts_with(LINK_PREFIX))?;
    found.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
}

pub fn link_to_game(id: GameId) -> String {
    format!("{GAME_PREFIX}{id}")
}

pub fn open_link(text: &str, data: &mut Data) -> Vec<Effect> {
    if let Some(id) = text.strip_prefix(GAME_PREFIX).and_then(GameId::parse) {
        return show_saved_game(id, data);
    }
    if let Some(link) = friend_link_in(text) {
        data.friends.open(link);
        return Vec::new();
    }
    match FullLink::read(text) {
        Ok(link) => match link.opens_as {
            OpensAs::Game => open_linked(link.record, data),
            OpensAs::Review => {
                after_sheets(vec![Effect::Open(Box::new(ReviewScreen::of_link(link)))])
            }
            OpensAs::Analysis => after_sheets(AnalysisScreen::opening_link(&link, data)),
        },
        Err(error) => refuse(data.words.record_error(&error), data),
    }
}

/// Opens a link of version 1.
fn open_linked(record: Record, data: &mut Data) -> Vec<Effect> {
    let mut saved = data.unfinished_games();
    saved.extend(data.latest_finished_games(COMPARED_GAMES));
    if let Some(known) = saved.iter().find(|known| links::has_passed(&known.session, &record.game))
    {
        let sheet = OldLinkSheet { known: known.session.id(), sent: record };
        return vec![Effect::CloseSheets, Effect::Open(Box::new(sheet))];
    }
    play_by_link(&record, data).unwrap_or_else(|| after_sheets(show(record, data)))
}

/// Opens the review, or the analysis board for a position alone.
fn show(record: Record, data: &mut Data) -> Vec<Effect> {
    if record.game.turns().is_empty() && record.game.declared().is_none() {
        return AnalysisScreen::opening(&record, 0, data);
    }
    vec![Effect::Open(Box::new(ReviewScreen::of_record(record)))]
}

fn after_sheets(effects: Vec<Effect>) -> Vec<Effect> {
    [Effect::CloseSheets].into_iter().chain(effects).collect()
}

pub fn refuse(cause: String, data: &Data) -> Vec<Effect> {
    vec![Effect::Notice(format!("{}\n\n{cause}", data.words.get(Key::RecordRefused)))]
}
