//! A game of the history as a record that another device can add to its own, and back.

use super::{COMPUTER, dates, names_of, players_of, record_of};
use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::game::players::{LONGEST_NAME, Player, Players, as_name};
use crate::game::session::Session;
use crate::game::state::{GameId, GameState, Help};
use crate::record::Record;
use crate::rules::{Cause, Game, Outcome, Side};
use crate::storage::saved_game::SavedGame;
use crate::ui::wording::game::shortened;

/// Holds what the history knows beyond the turns. `docs/builders/notation.md` lists its fields.
const TAG: &str = "MerelsHistory";

const SIDES: [&str; 2] = ["white", "black"];

pub fn exported(saved: &SavedGame) -> Record {
    let (session, mut record) = (&saved.session, record_of(&saved.session));
    let (players, help) = (session.players(), session.state().help);
    let mut fields = vec![format!("id={} ended={}", session.id(), saved.changed)];
    let own_side = SIDES[players.own_side() as usize];
    fields.extend(match players.opponent() {
        Player::Computer(level) => Some(format!("own={own_side} level={}", level.number())),
        Player::Friend if !session.is_watched() => Some(format!("own={own_side} friend")),
        Player::Friend | Player::Local => None,
    });
    fields.push(format!("clock={}", session.time_control().to_text()));
    fields.extend(session.partial().map(|turn| format!("partial={turn}")));
    // Format 1, whose games have no revision, did not note hints.
    let flags = [
        (help.hints, "hints"),
        (help.undo, "undo"),
        (help.practice, "practice"),
        (saved.revision == 0, "unrated"),
        (saved.is_imported, "imported"),
    ];
    fields.extend(flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1.into()));
    record.set_tag("Date", &dates::date_text(saved.changed)).ok();
    record.set_tag(TAG, &fields.join(" ")).ok();
    record
}

pub fn is_exported(record: &Record) -> bool {
    record.tag(TAG).is_some()
}

/// Reads the history tag into `state` if it is valid, and returns the game's time and revision.
fn read_tag(record: &Record, state: &mut GameState) -> Option<(u64, u32)> {
    let fields = record.tag(TAG)?.split_whitespace();
    let field = |name| {
        let mut pairs = fields.clone().map(|field| field.split_once('=').unwrap_or((field, "")));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1)
    };
    let own_side =
        || Side::BOTH.into_iter().find(|&side| field("own") == Some(SIDES[side as usize]));
    let players = match (field("level"), field("friend")) {
        (Some(level), _) => {
            Players::new(own_side()?, Player::Computer(Level::new(level.parse().ok()?)?))
        }
        (None, Some(_)) => Players::new(own_side()?, Player::Friend),
        (None, None) => Players::BOTH_LOCAL,
    };
    let (id, ended) = (GameId::parse(field("id")?)?, field("ended")?.parse().ok()?);
    let [hints, undo, practice, is_unrated] =
        ["hints", "undo", "practice", "unrated"].map(|name| field(name).is_some());
    (state.id, state.players, state.help) = (id, players, Help { hints, undo, practice });
    state.clock.control = field("clock").and_then(TimeControl::parse).unwrap_or(TimeControl::Off);
    state.partial = field("partial").and_then(|turn| turn.parse().ok());
    Some((ended, u32::from(!is_unrated)))
}

/// Converts a finished game for the history. Only a game that was exported from a history
/// counts towards the totals and the rating. Without a date, it is dated `now`.
pub fn imported(record: &Record, now: u64) -> Option<SavedGame> {
    record.game.outcome()?;
    let (players, game) = (players_of(record), storable(&record.game));
    let mut state =
        GameState::new(GameId::of_text(&record.to_string()), players, game, TimeControl::Off);
    // A record alone does not say what help the player had.
    state.help.practice = players.computer().is_some();
    let (changed, revision) =
        read_tag(record, &mut state).unwrap_or_else(|| (dates::time_of(record).unwrap_or(now), 1));
    let has_computer = state.players.computer().is_some();
    state.names = names_of(record).map(|name| {
        if has_computer && name.starts_with(COMPUTER) {
            String::new()
        } else {
            as_name(&shortened(name, LONGEST_NAME))
        }
    });
    state.partial = state.partial.filter(|_| state.validate().is_ok());
    let session = Session::restore(state).ok()?;
    let is_imported =
        record.tag(TAG).is_none_or(|tag| tag.split_whitespace().any(|it| it == "imported"));
    Some(SavedGame { session, changed, revision, removed: None, is_imported, review: None })
}

/// A saved game can be declared over only by resignation, time or agreement, so use the nearest.
fn storable(game: &Game) -> Game {
    let mut storable = game.truncated(game.turns().len());
    match game.declared() {
        Some(Outcome { winner: None, .. }) => storable.declare(Outcome::draw(Cause::Agreement)),
        Some(outcome) if outcome.cause == Cause::Time => storable.declare(outcome),
        Some(outcome) => storable.declare(Outcome { cause: Cause::Resignation, ..outcome }),
        None => {}
    }
    storable
}
