//! Moves the games of format 1, which lay in slots and pages, into files of their own.
//!
//! It runs at every start and can be cut short anywhere: an old file goes only after its games are
//! written, and a game that is already here is not added twice.

use std::collections::BTreeMap;

use super::file_name::FileName;
use super::games;
use super::history::GAMES_PER_PAGE;
use super::json::Object;
use super::open_game::set_last_game;
use super::saved_game::{self, SavedGame};
use super::store::Store;
use crate::game::clock::TimeControl;
use crate::game::players::{Player, Players};
use crate::game::session::Session;
use crate::game::state::{GameId, GameState};
use crate::record::{Record, turns_text};
use crate::rules::Game;

const MINUTE: u64 = 60_000;

pub fn migrate(store: &mut Store) {
    let names = store.names();
    let numbered = |start: &str, end: &str| -> BTreeMap<u32, &String> {
        let number = |name: &str| name.strip_prefix(start)?.strip_suffix(end)?.parse().ok();
        names.iter().filter_map(|name| Some((number(name)?, name))).collect()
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
        migration.take_file(name, finished_game, |place| (first + place) % MINUTE);
    }
    // A slot's first game was on the table, and the rest followed from the newest.
    let on_table =
        |name: &String| migration.take_file(name, slot_game, |place| MINUTE - 1 - place % MINUTE);
    let latest = slots.into_values().filter_map(on_table).max();
    if let Some((true, _, id)) = latest {
        set_last_game(store, Some(id));
    }
    // The cached totals, and what reserved a slot.
    let unused = [numbered("games-", ".lock"), numbered("games-", ".lease")];
    unused.iter().flat_map(BTreeMap::values).for_each(|name| store.remove(name));
    store.remove("history.json");
}

struct Migration<'a> {
    store: &'a mut Store,
    known: BTreeMap<GameId, FileName>,
}

impl Migration<'_> {
    /// Takes the good games of a file, each `delay` after its minute. Returns, of the first,
    /// whether it is unfinished, when it changed and its id.
    fn take_file(
        &mut self,
        name: &str,
        read: fn(&mut Object) -> Option<SavedGame>,
        delay: impl Fn(u64) -> u64,
    ) -> Option<(bool, u64, GameId)> {
        let loaded = self.store.load(name, 1, |file| file.objects("games", read))?;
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
            // Only a game that this version has not touched gives way to a later state of itself.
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

fn read_id(entry: &mut Object, game: &Game) -> GameId {
    let text: String = entry.get("id").unwrap_or_default();
    GameId::parse(&text).unwrap_or_else(|| GameId::of_text(&(text + &turns_text(game.turns()))))
}

fn read_minute(entry: &mut Object, name: &str) -> u64 {
    u64::from(entry.get::<u32>(name).unwrap_or(0)) * MINUTE
}

fn finished_game(entry: &mut Object) -> Option<SavedGame> {
    let game = entry.get_as("link", |link: String| Record::from_link(&link).ok())?.game;
    let (id, players) = (read_id(entry, &game), saved_game::read_players(entry));
    let finished = read_minute(entry, "finished");
    let session = saved_game::restore(GameState::new(id, players, game, TimeControl::Off), entry)?;
    Some(SavedGame::new(session, finished))
}

fn slot_game(entry: &mut Object) -> Option<SavedGame> {
    let mut state = saved_game::read_state(GameId(0), entry);
    state.id = read_id(entry, &state.game);
    state.clock.spent = vec![0.0; state.game.turns().len()];
    state.clock.spent.extend(entry.get("spent_ms").map(saved_game::seconds));
    state.help.undo = !state.undone.is_empty();
    // A game by link had no seats. Ours is the side that was to move when the last link came.
    let received = entry.get::<u32>("turns_received").unwrap_or(0) as usize;
    if state.players.opponent() == Player::Friend {
        let own_side = state.game.truncated(received).position().side_to_move();
        state.players = Players::new(own_side, Player::Friend);
    }
    let changed = read_minute(entry, "changed");
    Some(SavedGame::new(saved_game::restore(state, entry)?, changed))
}
