//! The saved form of a game: its turns, which are played again, and so checked, on loading.

use nanoserde::SerJson;

use super::json::Object;
use super::saved_friend::{self, FriendForm};
use super::values::{self, DEFAULT_LEVEL, Names, SIDES};
use crate::game::clock::{Clock, TimeControl};
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::game::state::{GameId, GameState, Help, InvalidState};
use crate::record::{read_turns, turns_text};
use crate::rules::{Cause, Game, Outcome, Position, Rules, Side};

/// Raise it only with a migration from each earlier version.
pub const VERSION: u32 = 2;

const ENDINGS: Names<Cause> = Names(&[
    ("resignation", Cause::Resignation),
    ("time", Cause::Time),
    ("agreement", Cause::Agreement),
]);

/// A game, with what storage knows about it. Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub session: Session,
    pub changed: u64,
    /// Rises with each save. If a kill leaves a game under two names, the higher one counts.
    pub revision: u32,
    /// When the player took it off the list of unfinished games.
    pub removed: Option<u64>,
}

#[derive(SerJson)]
struct OpponentForm {
    kind: String,
    level: Option<u8>,
    side: Option<String>,
}

#[derive(SerJson)]
struct Form {
    version: u32,
    revision: u32,
    changed_ms: u64,
    removed_ms: Option<u64>,
    opponent: OpponentForm,
    alternates: Option<bool>,
    white_name: Option<String>,
    black_name: Option<String>,
    earlier_half_points: Option<Vec<u32>>,
    rules: String,
    start: Option<String>,
    turns: String,
    partial: Option<String>,
    undone: Option<String>,
    ended_by: Option<String>,
    winner: Option<String>,
    timer_seconds: u32,
    game_seconds: Option<u32>,
    increment_seconds: Option<u32>,
    spent_ms: Option<Vec<u32>>,
    hints: Option<bool>,
    undo: Option<bool>,
    practice: Option<bool>,
    friend: Option<FriendForm>,
}

impl SavedGame {
    /// A game that storage has not seen before.
    pub fn new(session: Session, changed: u64) -> SavedGame {
        SavedGame { session, changed, revision: 0, removed: None }
    }

    pub fn to_json(&self) -> String {
        let GameState { players, alternates, game, partial, undone, clock, help, .. } =
            self.session.state();
        let start = game.positions()[0];
        let (kind, level) = match players.opponent() {
            Player::Local => ("person", None),
            Player::Friend => ("link", None),
            Player::Computer(level) => ("computer", Some(level.number())),
        };
        // What is false or empty is left out, since a browser has little room.
        let flag = |is_set: bool| is_set.then_some(true);
        // Any time at all earns an increment, so none may round to nothing.
        let spent = clock
            .spent
            .iter()
            .map(|&seconds| ((seconds * 1e3).round() as u32).max(u32::from(seconds > 0.0)));
        let (timer_seconds, game_seconds, increment_seconds) = values::time_fields(clock.control);
        let GameState { names, earlier_score, .. } = self.session.state();
        let [white_name, black_name] =
            names.clone().map(|name| Some(name).filter(|name| !name.is_empty()));
        let form = Form {
            version: VERSION,
            revision: self.revision,
            changed_ms: self.changed,
            removed_ms: self.removed,
            opponent: OpponentForm {
                kind: kind.into(),
                level,
                side: SIDES.name(!players.own_side()),
            },
            alternates: flag(*alternates),
            white_name,
            black_name,
            earlier_half_points: (*earlier_score != [0; 2]).then(|| earlier_score.into()),
            rules: game.rules().to_string(),
            start: (start != Position::new(*game.rules())).then(|| start.to_string()),
            turns: turns_text(game.turns()),
            partial: partial.map(|turn| turn.to_string()),
            undone: (!undone.is_empty()).then(|| turns_text(undone)),
            ended_by: game.declared().and_then(|outcome| ENDINGS.name(outcome.cause)),
            winner: game.declared().and_then(|outcome| SIDES.name(outcome.winner?)),
            timer_seconds,
            game_seconds,
            increment_seconds,
            spent_ms: (!clock.spent.is_empty()).then(|| spent.collect()),
            hints: flag(help.hints),
            undo: flag(help.undo),
            practice: flag(help.practice),
            friend: self.session.friend().map(FriendForm::of),
        };
        form.serialize_json()
    }

    /// The game, or `None` if it has any fault.
    pub(super) fn read(id: GameId, file: &mut Object) -> Option<SavedGame> {
        let mut state = read_state(id, file);
        state.alternates = file.get("alternates").unwrap_or(false);
        state.names = values::read_names(file);
        state.earlier_score = file.list("earlier_half_points").try_into().unwrap_or_default();
        state.clock.spent = file.list("spent_ms").into_iter().map(seconds).collect();
        let [hints, undo, practice] =
            ["hints", "undo", "practice"].map(|name| file.get(name) == Some(true));
        state.help = Help { hints, undo, practice };
        if let Some(friend) = file.object("friend", saved_friend::read) {
            state.set_friend_game(friend);
        }
        let (changed, revision) =
            (file.get("changed_ms").unwrap_or(0), file.get("revision").unwrap_or(0));
        let removed = file.get("removed_ms");
        Some(SavedGame { session: restore(state, file)?, changed, revision, removed })
    }
}

pub(super) fn seconds(milliseconds: u32) -> f64 {
    f64::from(milliseconds) / 1e3
}

/// The fields that every format has had. A bad one is noted in `file`, and left at its default.
pub(super) fn read_state(id: GameId, file: &mut Object) -> GameState {
    let players = read_players(file);
    let time = values::read_time_control(file);
    let mut state = GameState::new(id, players, read_game(file), time);
    if players.opponent() == Player::Friend {
        state.clock = Clock::new(TimeControl::Off);
    }
    state.partial = file.get_as("partial", |text: String| text.parse().ok());
    state.undone = file.get_as("undone", |text: String| read_turns(&text)).unwrap_or_default();
    state
}

/// The session, if neither `state` nor the fields that it came from have a fault.
pub(super) fn restore(state: GameState, file: &mut Object) -> Option<Session> {
    if !file.faults().is_empty() {
        return None;
    }
    let reject = |invalid| match invalid {
        InvalidState::Partial => file.reject("partial"),
        InvalidState::Undone => file.reject("undone"),
    };
    Session::restore(state).map_err(reject).ok()
}

pub(super) fn read_players(file: &mut Object) -> Players {
    let players = file.object("opponent", |opponent| {
        let level = opponent.get_as("level", values::level).unwrap_or(DEFAULT_LEVEL);
        let side = opponent.get_as("side", |name: String| SIDES.value(name)).unwrap_or(Side::Black);
        let kinds = |name: String| match &*name {
            "person" => Some(Player::Local),
            "link" => Some(Player::Friend),
            "computer" => Some(Player::Computer(level)),
            _ => None,
        };
        Some(Players::new(!side, opponent.get_as("kind", kinds).unwrap_or(Player::Local)))
    });
    players.unwrap_or(Players::BOTH_LOCAL)
}

fn read_game(file: &mut Object) -> Game {
    let rules: Rules = file.get_as("rules", |text: String| text.parse().ok()).unwrap_or_default();
    let start = file.get_as("start", |text: String| Position::from_text(rules, &text).ok());
    let mut game = Game::from_position(start.unwrap_or(Position::new(rules)));
    file.get_as("turns", |text: String| {
        read_turns(&text)?.into_iter().try_for_each(|turn| game.try_play_on(turn)).ok()
    });
    let winner = file.get_as("winner", |name: String| SIDES.value(name));
    let fits = |&cause: &Cause| winner.is_none() == (cause == Cause::Agreement);
    if let Some(cause) = file.get_as("ended_by", |name: String| ENDINGS.value(name).filter(fits)) {
        game.declare(Outcome { winner, cause });
    }
    game
}
