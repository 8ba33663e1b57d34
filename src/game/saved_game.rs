//! The saved form of a game: its turns, which are played again, and so checked, on loading.

use nanoserde::{DeJson, SerJson};

use super::clock::TurnClock;
use super::entry::TurnEntry;
use super::session::{Opponent, Session};
use super::settings::{FIRST_LEVEL, timer_from_saved};
use super::store::Names;
use crate::engine::Level;
use crate::record::{read_turns, turns_text};
use crate::rules::{Cause, Game, Outcome, Position, Rules, Side, Turn};

pub const SIDES: Names<Side> = Names(&[("white", Side::White), ("black", Side::Black)]);

const ENDINGS: Names<Cause> = Names(&[
    ("resignation", Cause::Resignation),
    ("time", Cause::Time),
    ("agreement", Cause::Agreement),
]);

#[derive(Clone, Default, SerJson, DeJson)]
pub struct SavedOpponent {
    kind: Option<String>,
    level: Option<u8>,
    side: Option<String>,
}

impl From<Opponent> for SavedOpponent {
    fn from(opponent: Opponent) -> SavedOpponent {
        let (kind, level, side) = match opponent {
            Opponent::Person => ("person", None, None),
            Opponent::ByLink => ("link", None, None),
            Opponent::Computer { level, side } => {
                ("computer", Some(level.number()), SIDES.name(side))
            }
        };
        SavedOpponent { kind: Some(kind.into()), level, side }
    }
}

impl SavedOpponent {
    pub fn restore(&self) -> Option<Opponent> {
        match self.kind.as_deref().unwrap_or("person") {
            "person" => Some(Opponent::Person),
            "link" => Some(Opponent::ByLink),
            "computer" => Some(Opponent::Computer {
                level: self.level.map_or(Some(FIRST_LEVEL), Level::new)?,
                side: SIDES.value(&self.side).unwrap_or(Side::Black),
            }),
            _ => None,
        }
    }
}

#[derive(SerJson, DeJson)]
pub struct SavedGame {
    id: Option<String>,
    changed: Option<u32>,
    rules: Option<String>,
    start: Option<String>,
    turns: Option<String>,
    partial: Option<String>,
    undone: Option<String>,
    opponent: Option<SavedOpponent>,
    turns_received: Option<u32>,
    timer_seconds: Option<u32>,
    spent_ms: Option<u32>,
    ended_by: Option<String>,
    winner: Option<String>,
}

/// A missing field holds no turns.
fn turns_in(field: &Option<String>) -> Option<Vec<Turn>> {
    read_turns(field.as_deref().unwrap_or_default())
}

impl From<&Session> for SavedGame {
    fn from(session: &Session) -> SavedGame {
        let game = &session.game;
        let start = game.positions()[0];
        SavedGame {
            id: Some(session.id.clone()),
            changed: Some(session.changed),
            rules: Some(game.rules().to_string()),
            start: (start != Position::new(*game.rules())).then(|| start.to_string()),
            turns: Some(turns_text(game.turns())),
            partial: session.entry.partial.map(|turn| turn.to_string()),
            undone: Some(turns_text(&session.undone)),
            opponent: Some(session.opponent.into()),
            turns_received: Some(session.turns_received as u32),
            timer_seconds: Some(session.clock.limit.unwrap_or(0)),
            spent_ms: Some((session.clock.spent * 1e3) as u32),
            ended_by: game.declared().and_then(|outcome| ENDINGS.name(outcome.cause)),
            winner: game.declared().and_then(|outcome| SIDES.name(outcome.winner?)),
        }
    }
}

impl SavedGame {
    /// The game, paused if it is in progress, or `None` if it breaks the rules anywhere.
    pub fn restore(&self) -> Option<Session> {
        let game = self.restore_game()?;
        let undone = turns_in(&self.undone)?;
        let mut redone = game.clone();
        undone.iter().rev().try_for_each(|&turn| redone.try_play_on(turn)).ok()?;

        let partial = turns_in(&self.partial)?.pop();
        let owes_a_capture = |turn: Turn| {
            let position = game.position();
            position.check_so_far(turn).is_ok() && !position.removable(turn).is_empty()
        };
        if !partial.is_none_or(owes_a_capture) {
            return None;
        }
        let limit = timer_from_saved(self.timer_seconds);
        let spent = f64::from(self.spent_ms.unwrap_or(0)) / 1e3;
        let mut session = Session {
            id: self.id.clone().unwrap_or_default(),
            game,
            undone,
            entry: TurnEntry { selected: None, partial },
            opponent: self.opponent.clone().unwrap_or_default().restore()?,
            clock: TurnClock { limit, spent },
            paused: false,
            turns_received: self.turns_received.unwrap_or(0) as usize,
            changed: self.changed.unwrap_or(0),
        };
        session.paused = session.in_progress();
        Some(session)
    }

    fn restore_game(&self) -> Option<Game> {
        let rules = self.rules.as_deref().map_or(Ok(Rules::default()), str::parse).ok()?;
        let mut game = match &self.start {
            Some(start) => Game::from_position(Position::from_text(rules, start).ok()?),
            None => Game::new(rules),
        };
        turns_in(&self.turns)?.into_iter().try_for_each(|turn| game.try_play_on(turn)).ok()?;
        if self.ended_by.is_some() {
            let (cause, winner) = (ENDINGS.value(&self.ended_by)?, SIDES.value(&self.winner));
            if winner.is_none() != (cause == Cause::Agreement) {
                return None;
            }
            game.declare(Outcome { winner, cause });
        }
        Some(game)
    }
}
