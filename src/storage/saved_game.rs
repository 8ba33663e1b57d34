//! The saved form of a game: loading plays its turns again, which checks them.

use nanoserde::{DeJson, SerJson};

use super::guard::{Checked, Guard};
use super::saved_friend::FriendForm;
use super::values::{self, PlayerName};
use crate::engine::Level;
use crate::game::clock::TimeControl;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::game::state::{GameId, GameState, Help, InvalidState};
use crate::record::{read_turns, turns_text};
use crate::rules::{Cause, Game, Outcome, Position, Rules, Side, Turn};

/// Raise it only with a migration from each earlier version.
pub const VERSION: u32 = 2;

/// The computer's level in a saved game that names none.
const DEFAULT_LEVEL: Level = Level::new(2).unwrap();

const ENDINGS: [(&str, Cause); 3] =
    [("resignation", Cause::Resignation), ("time", Cause::Time), ("agreement", Cause::Agreement)];

/// A game, with what storage knows about it. Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub session: Session,
    pub changed: u64,
    /// It rises with each save. If a game is found under two names, the higher revision counts.
    pub revision: u32,
    /// When the player took it off its list.
    pub removed: Option<u64>,
    /// Whether it came from a record of a game that was not played in Merels by this player.
    pub is_imported: bool,
    /// The text of its finished review. One that cannot be read is simply made again.
    pub review: Option<String>,
}

#[derive(Default, SerJson, DeJson)]
enum OpponentKind {
    #[default]
    #[nserde(rename = "person")]
    Person,
    #[nserde(rename = "link")]
    Friend,
    #[nserde(rename = "computer")]
    Computer,
}

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
pub struct OpponentForm {
    kind: OpponentKind,
    level: Option<Level>,
    side: Option<Side>,
}

impl OpponentForm {
    pub fn players(&self) -> Players {
        let opponent = match self.kind {
            OpponentKind::Person => Player::Local,
            OpponentKind::Friend => Player::Friend,
            OpponentKind::Computer => Player::Computer(self.level.unwrap_or(DEFAULT_LEVEL)),
        };
        Players::new(!self.side.unwrap_or(Side::Black), opponent)
    }
}

#[derive(Default, SerJson, DeJson)]
#[nserde(default)]
pub struct GameForm {
    pub version: u32,
    pub revision: u32,
    pub changed_ms: u64,
    pub removed_ms: Option<u64>,
    pub imported: Option<bool>,
    pub opponent: OpponentForm,
    pub alternates: Option<bool>,
    pub white_name: Option<PlayerName>,
    pub black_name: Option<PlayerName>,
    pub earlier_half_points: Option<[u32; 2]>,
    pub rules: Rules,
    pub start: Option<String>,
    pub turns: String,
    pub partial: Option<Turn>,
    pub undone: Option<String>,
    pub ended_by: Option<String>,
    pub winner: Option<Side>,
    pub timer_seconds: Option<u32>,
    pub game_seconds: Option<u32>,
    pub increment_seconds: Option<u32>,
    pub spent_ms: Option<Vec<u32>>,
    pub hints: Option<bool>,
    pub undo: Option<bool>,
    pub practice: Option<bool>,
    pub friend: Option<FriendForm>,
    pub review: Option<String>,
}

impl SavedGame {
    /// A game that storage has not seen before.
    pub fn new(session: Session, changed: u64) -> SavedGame {
        SavedGame { session, changed, revision: 0, removed: None, is_imported: false, review: None }
    }

    /// The texts are compared, since a session in memory has more than a file keeps.
    pub fn differs_only_in_review(&self, other: &SavedGame) -> bool {
        SavedGame { review: other.review.clone(), ..self.clone() }.to_json() == other.to_json()
    }

    pub fn to_json(&self) -> String {
        let GameState { players, alternates, game, partial, undone, clock, help, .. } =
            self.session.state();
        let start = game.positions()[0];
        let (kind, level) = match players.opponent() {
            Player::Local => (OpponentKind::Person, None),
            Player::Friend => (OpponentKind::Friend, None),
            Player::Computer(level) => (OpponentKind::Computer, Some(level)),
        };
        // What is false or empty is left out, since a browser has little room.
        let flag = |is_set: bool| is_set.then_some(true);
        // A turn earns its increment only if it took some time, so no time may round down to 0.
        let spent = clock
            .spent
            .iter()
            .map(|&seconds| ((seconds * 1e3).round() as u32).max(u32::from(seconds > 0.0)));
        let [timer_seconds, game_seconds, increment_seconds] = values::time_fields(clock.control);
        let GameState { names, earlier_score, .. } = self.session.state();
        let [white_name, black_name] =
            names.clone().map(|name| (!name.is_empty()).then_some(PlayerName(name)));
        let ending = game.declared().and_then(|end| ENDINGS.iter().find(|it| it.1 == end.cause));
        let form = GameForm {
            version: VERSION,
            revision: self.revision,
            changed_ms: self.changed,
            removed_ms: self.removed,
            imported: Some(self.is_imported)
                .filter(|&it| it != looks_imported(&self.session, self.revision)),
            opponent: OpponentForm { kind, level, side: Some(!players.own_side()) },
            alternates: flag(*alternates),
            white_name,
            black_name,
            earlier_half_points: (*earlier_score != [0; 2]).then_some(*earlier_score),
            rules: *game.rules(),
            start: (start != Position::new(*game.rules())).then(|| start.to_string()),
            turns: turns_text(game.turns()),
            partial: *partial,
            undone: (!undone.is_empty()).then(|| turns_text(undone)),
            ended_by: ending.map(|ending| ending.0.into()),
            winner: game.declared().and_then(|outcome| outcome.winner),
            timer_seconds,
            game_seconds,
            increment_seconds,
            spent_ms: (!clock.spent.is_empty()).then(|| spent.collect()),
            hints: flag(help.hints),
            undo: flag(help.undo),
            practice: flag(help.practice),
            friend: self.session.friend().map(FriendForm::of),
            review: self.review.clone(),
        };
        form.serialize_json()
    }

    /// The game, or `None` if a fault has taken its turns or what they rest on.
    pub(super) fn read(id: GameId, file: &mut Guard) -> Option<SavedGame> {
        let mut form: GameForm = file.form();
        if !file.faults().is_empty() {
            let has_turns = file.good_fields().iter().any(|field| field.0 == "turns");
            let is_needed = |fault: &String| {
                ["rules", "start", "opponent"].iter().any(|it| fault.starts_with(it))
            };
            (has_turns && !file.faults().iter().any(is_needed)).then_some(())?;
        }
        let GameForm { changed_ms: changed, revision, removed_ms: removed, imported, .. } = form;
        let review = form.review.take();
        let state = file.check(form.into_state(id))?;
        let whole_turns = || GameState { partial: None, undone: Vec::new(), ..state.clone() };
        let session = file.check(restore(state.clone())).or_else(|| restore(whole_turns()).ok())?;
        let is_imported = imported.unwrap_or(looks_imported(&session, revision));
        Some(SavedGame { session, changed, revision, removed, is_imported, review })
    }
}

/// Earlier releases did not mark imported games, but no other game ends in its first revision.
fn looks_imported(session: &Session, revision: u32) -> bool {
    let has_strangers = session.players() == Players::BOTH_LOCAL || session.state().help.practice;
    revision == 1 && session.mover().is_none() && has_strangers
}

impl GameForm {
    pub fn into_state(self, id: GameId) -> Checked<GameState> {
        let players = self.opponent.players();
        let time = match players.opponent() {
            Player::Friend => TimeControl::Off,
            _ => values::time_control([
                self.timer_seconds,
                self.game_seconds,
                self.increment_seconds,
            ]),
        };
        let mut state = GameState::new(id, players, self.game()?, time);
        state.partial = self.partial;
        state.undone = read_turns(&self.undone.unwrap_or_default()).ok_or("undone")?;
        state.alternates = self.alternates == Some(true);
        state.names = [self.white_name, self.black_name].map(|name| name.unwrap_or_default().0);
        state.earlier_score = self.earlier_half_points.unwrap_or_default();
        state.clock.spent = self.spent_ms.into_iter().flatten().map(seconds).collect();
        let [hints, undo, practice] =
            [self.hints, self.undo, self.practice].map(|it| it == Some(true));
        state.help = Help { hints, undo, practice };
        if let Some(friend) = self.friend {
            state.set_friend_game(friend.into_game().ok_or("friend")?);
        }
        Ok(state)
    }

    fn game(&self) -> Checked<Game> {
        let mut game = Game::from_position(match &self.start {
            Some(text) => Position::from_text(self.rules, text).or(Err("start"))?,
            None => Position::new(self.rules),
        });
        for turn in read_turns(&self.turns).ok_or("turns")? {
            game.try_play_on(turn).or(Err("turns"))?;
        }
        if let Some(name) = &self.ended_by {
            let (_, cause) = *ENDINGS.iter().find(|ending| ending.0 == name).ok_or("ended_by")?;
            if self.winner.is_none() != (cause == Cause::Agreement) {
                return Err("ended_by");
            }
            game.declare(Outcome { winner: self.winner, cause });
        }
        Ok(game)
    }
}

pub(super) fn seconds(milliseconds: u32) -> f64 {
    f64::from(milliseconds) / 1e3
}

pub(super) fn restore(state: GameState) -> Checked<Session> {
    Session::restore(state).map_err(|invalid| match invalid {
        InvalidState::Partial => "partial",
        InvalidState::Undone => "undone",
    })
}
