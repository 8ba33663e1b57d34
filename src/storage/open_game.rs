//! The game on the table, kept in step with its file, which another copy may change.

use nanoserde::{DeJson, SerJson};

use super::file_name::FileName;
use super::games::{self, GameFile};
use super::saved_game::{SavedGame, VERSION};
use super::store::Store;
use crate::game::links::owes_link;
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::json_as::json_as;
use crate::net::messages::Channel;

/// A running clock alone is saved after this many seconds, which is the most that a kill refunds.
const CLOCK_SAVE_INTERVAL: f64 = 10.0;

const LAST_GAME_FILE: &str = "last-game.json";

pub struct OpenGame {
    pub session: Session,
    /// The file as this copy last read or wrote it.
    file: Option<GameFile>,
}

impl OpenGame {
    /// A new game. It gets a file once there is something in it to keep.
    pub fn new(session: Session) -> OpenGame {
        OpenGame { session, file: None }
    }

    pub fn load(store: &mut Store, id: GameId) -> Option<OpenGame> {
        let file = games::find(store, id)?;
        Some(OpenGame { session: file.game.session.clone(), file: Some(file) })
    }

    pub fn on_channel(store: &mut Store, channel: Channel) -> Option<OpenGame> {
        OpenGame::load(store, GameId::of(channel)).filter(|game| game.session.is_on(channel))
    }

    /// Whether the player has not removed it.
    pub fn is_listed(&self) -> bool {
        self.file.as_ref().is_none_or(|file| file.game.removed.is_none())
    }

    pub fn is_saved(&self) -> bool {
        self.file.is_some()
    }

    /// Whether a restart should return to it: it is on the list, or its result has yet to be sent.
    pub fn awaits_player(&self) -> bool {
        self.is_listed() && (self.session.mover().is_some() || owes_link(&self.session))
    }

    /// Takes up what another copy has done to the game, and says whether it had done anything.
    pub fn reload_if_changed(&mut self, store: &mut Store) -> bool {
        let is_stale =
            |file: &mut GameFile| store.differs(&FileName::of(&file.game).to_string(), &file.text);
        let Some(known) = self.file.take_if(is_stale) else { return false };
        match OpenGame::load(store, self.session.id()) {
            // A review that was added to the file changes nothing on the table.
            Some(OpenGame { file: Some(file), .. })
                if file.game.differs_only_in_review(&known.game) =>
            {
                self.file = Some(file);
                false
            }
            Some(changed) => {
                // The other copy may have saved a friend's turn over one of ours.
                let old = std::mem::replace(self, changed);
                self.session.learn_from(&old.session);
                true
            }
            // The file is gone or damaged, and this copy still has the game.
            None => {
                self.file = Some(games::save(store, known.game, None));
                false
            }
        }
    }

    /// Whether the game differs from its file. Comparing leaves no way to forget a change, as a
    /// flag would.
    pub fn needs_saving(&self, clock_runs: bool) -> bool {
        let Some(file) = &self.file else { return !self.session.is_untouched() };
        let (state, saved) = (self.session.state(), file.game.session.state());
        let unsaved = state.clock.spent.iter().sum::<f64>() - saved.clock.spent.iter().sum::<f64>();
        let is_time_due = state.clock.spent != saved.clock.spent
            && (!clock_runs || unsaved >= CLOCK_SAVE_INTERVAL);
        is_time_due || !state.equals_apart_from_time(saved)
    }

    pub fn save(&mut self, store: &mut Store, now: u64) {
        let saved = self.file.as_ref().map(|file| &file.game);
        let mut game = SavedGame::new(self.session.clone(), now);
        game.revision = saved.map_or(1, |saved| saved.revision.saturating_add(1));
        let same = saved.filter(|saved| saved.session.game() == self.session.game());
        game.review = same.and_then(|saved| saved.review.clone());
        self.file = Some(games::save(store, game, saved.map(FileName::of)));
    }
}

json_as!(GameId, String, GameId::to_string, |text| GameId::parse(&text));

#[derive(SerJson, DeJson)]
struct LastGameForm {
    version: Option<u32>,
    id: Option<GameId>,
}

/// The game that was on the table when the app last ran.
pub fn last_game(store: &mut Store) -> Option<GameId> {
    store.load(LAST_GAME_FILE, VERSION, |file| file.form::<LastGameForm>().id)?.value
}

pub fn set_last_game(store: &mut Store, id: Option<GameId>) {
    let form = LastGameForm { version: Some(VERSION), id };
    match id {
        Some(_) => store.write(LAST_GAME_FILE, &form.serialize_json()),
        None => store.remove(LAST_GAME_FILE),
    }
}
