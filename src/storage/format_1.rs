//! Moves the games of format 1, which lay in slots and pages, into files of their own.
//!
//! It runs at every start and can be cut short anywhere: an old file goes only after its games are
//! written, and a game that is already here is not added twice.

use std::collections::HashMap;

use nanoserde::DeJson;

use super::file_name::FileName;
use super::games;
use super::guard::{Checked, Guard};
use super::open_game::set_last_game;
use super::saved_game::{self, GameForm, OpponentForm, SavedGame};
use super::store::Store;
use crate::game::clock::TimeControl;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::game::state::{GameId, GameState};
use crate::record::{Record, turns_text};
use crate::rules::{Game, Rules, Side, Turn};
use crate::sorting::sort_by_key;

/// Format 1 kept finished games in files of this many.
const GAMES_PER_PAGE: usize = 25;

const MINUTE: u64 = 60_000;

pub fn migrate(store: &mut Store) {
    let names = &store.listing().others;
    let numbered = |start: &str, end: &str| -> Vec<(u32, &String)> {
        let number = |name: &str| name.strip_prefix(start)?.strip_suffix(end)?.parse().ok();
        let mut files = names.iter().filter_map(|name| Some((number(name)?, name))).collect();
        sort_by_key(&mut files, |file: &(u32, _)| file.0);
        files
    };
    let (pages, slots) = (numbered("history-", ".json"), numbered("games-", ".json"));
    if pages.is_empty() && slots.is_empty() {
        return;
    }
    let known = games::names(store).into_iter().map(|name| (name.id, name)).collect();
    let mut migration = Migration { store, known };
    for (number, name) in pages {
        // Times were whole minutes, so each game's place in the history keeps the order.
        let first = u64::from(number) * GAMES_PER_PAGE as u64;
        migration.take_file(name, page_games, |place| (first + place) % MINUTE);
    }
    // A slot's first game was on the table, and the rest followed from the newest.
    let mut on_table =
        |name: &String| migration.take_file(name, slot_games, |place| MINUTE - 1 - place % MINUTE);
    let latest = slots.into_iter().filter_map(|(_, name)| on_table(name)).max();
    if let Some((true, _, id)) = latest {
        set_last_game(store, Some(id));
    }
    // The slots' locks and the cached totals are no longer needed.
    let unused = [numbered("games-", ".lock"), numbered("games-", ".lease")];
    unused.iter().flatten().for_each(|(_, name)| store.remove(name));
    store.remove("history.json");
}

struct Migration<'a> {
    store: &'a mut Store,
    known: HashMap<GameId, FileName>,
}

impl Migration<'_> {
    /// Moves the good games of a file, and adds `delay` to each one's time. For the first game, it
    /// returns whether it is unfinished, when it changed and its id.
    fn take_file(
        &mut self,
        name: &str,
        read: fn(&mut Guard) -> Vec<SavedGame>,
        delay: impl Fn(u64) -> u64,
    ) -> Option<(bool, u64, GameId)> {
        let loaded = self.store.load(name, 1, read)?;
        let mut first = None;
        for (place, mut game) in (0..).zip(loaded.value) {
            game.changed += delay(place);
            if !game.session.is_untouched() || game.session.mover().is_none() {
                let taken = (game.session.mover().is_some(), game.changed, self.take_game(game));
                first = first.or((place == 0).then_some(taken));
            }
        }
        self.store.remove(name);
        first
    }

    /// Saves the game unless it is here already, and returns its id.
    fn take_game(&mut self, mut game: SavedGame) -> GameId {
        let id = game.session.id();
        let name = self.known.get(&id).copied();
        if let Some(here) =
            name.and_then(|name| games::load(self.store, name)).map(|file| file.game)
        {
            let (ours, theirs) = (&here.session, &game.session);
            let goes_on = ours.mover().is_some();
            if ours.game() == theirs.game() || goes_on && leads_to(theirs, ours) {
                return id;
            }
            // The old file may replace our game only if it continues it and we never changed ours.
            // Otherwise both are kept.
            if !(goes_on && here.revision == 0 && leads_to(ours, theirs)) {
                let state =
                    GameState { id: GameId::of_text(&id.to_string()), ..theirs.state().clone() };
                game.session = Session::restore(state).unwrap_or(game.session);
                return self.take_game(game);
            }
        }
        self.known.insert(id, FileName::of(&game));
        games::save(self.store, game, name);
        id
    }
}

fn leads_to(earlier: &Session, later: &Session) -> bool {
    let start = later.game().truncated(earlier.game().turns().len());
    earlier.players() == later.players() && *earlier.game() == start
}

#[derive(DeJson)]
#[nserde(default)]
struct PageForm {
    games: Vec<Option<FinishedForm>>,
}

#[derive(DeJson)]
#[nserde(default)]
struct FinishedForm {
    id: String,
    finished: u32,
    opponent: OpponentForm,
    link: String,
}

#[derive(DeJson)]
#[nserde(default)]
struct SlotForm {
    games: Vec<Option<SlotGameForm>>,
}

#[derive(DeJson)]
#[nserde(default)]
struct SlotGameForm {
    id: String,
    changed: u32,
    opponent: OpponentForm,
    rules: Rules,
    start: Option<String>,
    turns: String,
    partial: Option<Turn>,
    undone: Option<String>,
    ended_by: Option<String>,
    winner: Option<Side>,
    turns_received: u32,
    timer_seconds: Option<u32>,
    spent_ms: Option<u32>,
}

fn game_id(text: String, game: &Game) -> GameId {
    GameId::parse(&text).unwrap_or_else(|| GameId::of_text(&(text + &turns_text(game.turns()))))
}

fn page_games(file: &mut Guard) -> Vec<SavedGame> {
    let PageForm { games } = file.form();
    file.check_each("games", games, |form| {
        let game = Record::from_link(&form.link).or(Err("link"))?.game;
        let state = GameState::new(
            game_id(form.id, &game),
            form.opponent.players(),
            game,
            TimeControl::Off,
        );
        Ok(SavedGame::new(saved_game::restore(state)?, u64::from(form.finished) * MINUTE))
    })
}

fn slot_games(file: &mut Guard) -> Vec<SavedGame> {
    let SlotForm { games } = file.form();
    file.check_each("games", games, slot_game)
}

fn slot_game(old: SlotGameForm) -> Checked<SavedGame> {
    let form = GameForm {
        opponent: old.opponent,
        rules: old.rules,
        start: old.start,
        turns: old.turns,
        partial: old.partial,
        undone: old.undone,
        ended_by: old.ended_by,
        winner: old.winner,
        timer_seconds: old.timer_seconds,
        ..GameForm::default()
    };
    let mut state = form.into_state(GameId(0))?;
    state.id = game_id(old.id, &state.game);
    state.clock.spent = vec![0.0; state.game.turns().len()];
    state.clock.spent.extend(old.spent_ms.map(saved_game::seconds));
    state.help.undo = !state.undone.is_empty();
    // A game by link had no seats. Ours is the side that was to move when the last link came.
    if state.players.opponent() == Player::Friend {
        let own_side = state.game.truncated(old.turns_received as usize).position().side_to_move();
        state.players = Players::new(own_side, Player::Friend);
    }
    Ok(SavedGame::new(saved_game::restore(state)?, u64::from(old.changed) * MINUTE))
}
