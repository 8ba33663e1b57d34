//! The player's data, which all screens share: the settings, the open game and the time.
//!
//! Screens never touch the store. They ask for what they need, through the methods in this folder.

mod appearance;
mod backups;
mod calendar;
pub mod friend_client;
mod friends;
mod learning;
mod results;
pub mod reviews;
mod saved_games;
pub mod seeking;

use friend_client::FriendClient;

use crate::game::friend::friend_game::FriendGame;
use crate::game::players::Players;
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::net::Random;
use crate::platform::{Host, Preferences, StorageLimits, TimeZone};
use crate::rules::Game;
use crate::storage::open_game::{self, OpenGame};
use crate::storage::progress::Progress;
use crate::storage::saved_game::SavedGame;
use crate::storage::settings::{self, Settings};
use crate::storage::store::{Notice, Store};
use crate::storage::{format_1, merge};
use crate::ui::table::engine_status::EngineStatus;
use crate::ui::toolkit::text::{Language, Translations};

/// What the platform can do.
pub struct Abilities {
    pub haptics: bool,
    pub share_sheet: bool,
    pub text_fields: bool,
    /// The address to which a game's link adds its fragment.
    pub link_base: String,
    /// This list of relays is used if the player has named none.
    relays: String,
    secrets: Random,
    time_zone: TimeZone,
}

pub struct Data {
    pub settings: Settings,

    pub words: Translations,
    pub preferences: Preferences,
    pub abilities: Abilities,
    pub engine: EngineStatus,
    pub friends: FriendClient,
    pub seeking: Option<seeking::Seeking>,
    pub reviews: reviews::Unasked,
    pub is_update_ready: bool,
    pub storage_limits: StorageLimits,
    /// Seconds since 1970, by the wall clock, which may jump.
    pub now: f64,
    store: Store,
    progress: Progress,
    game: Option<OpenGame>,
    /// The settings as this copy last read or wrote them.
    saved_settings: Settings,
    /// The game that a restart returns to, as this copy last noted it.
    last_game: Option<GameId>,
    /// Whether a reload of this tab should open the last link again.
    keeps_link: bool,
    random: fastrand::Rng,
}

impl Data {
    /// Opens the saved files, and the game that was on the table if it needs the player.
    pub fn load(host: &mut dyn Host, now: f64) -> Data {
        let mut store = Store::new(host.files());
        format_1::migrate(&mut store);
        merge::merge_late_files(&mut store);
        let settings = Settings::load(&mut store);
        let note = host.tab_note();
        let note = note.as_ref().map(|note| note.split_once(' ').unwrap_or((note, "")));
        let last = note.map_or_else(|| open_game::last_game(&mut store), |it| GameId::parse(it.0));
        let game =
            last.and_then(|id| OpenGame::load(&mut store, id)).filter(OpenGame::awaits_player);
        let (haptics, share_sheet) = (host.has_haptics(), host.can_share());
        let mut data = Data {
            saved_settings: settings.clone(),
            settings,
            progress: Progress::load(&mut store),
            store,
            reviews: Default::default(),
            words: Translations::english(),
            preferences: host.preferences(),
            abilities: Abilities {
                haptics,
                share_sheet,
                text_fields: host.has_text_fields(),
                link_base: host.link_base(),
                relays: host.relays(),
                secrets: host.secrets(),
                time_zone: host.time_zone(),
            },
            engine: EngineStatus::Ready,
            friends: FriendClient::default(),
            seeking: None,
            is_update_ready: false,
            storage_limits: StorageLimits::default(),
            now,
            last_game: game.as_ref().map(|game| game.session.id()),
            game,
            keeps_link: false,
            random: fastrand::Rng::with_seed(host.random_seed()),
        };
        note.filter(|note| !note.1.is_empty()).into_iter().for_each(|it| data.friends.open(it.1));
        data.note_tab(host);
        data.load_language();
        data
    }

    /// The game on the table.
    pub fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|game| &game.session)
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.game.as_mut().map(|game| &mut game.session)
    }

    pub fn new_id(&mut self) -> GameId {
        GameId(self.random.u64(..))
    }

    /// A game that goes on from `game`, with the default time control.
    pub fn new_session(&mut self, players: Players, game: Game) -> Session {
        Session::start(self.new_id(), players, game, self.settings.time_control)
    }

    /// Puts `game` on the table, and returns whether that sets another unfinished game aside.
    pub fn set_game(&mut self, game: Option<OpenGame>) -> bool {
        self.save_game(false);

        let (old, now) = (std::mem::replace(&mut self.game, game), self.now_ms());
        self.session_mut().map(|session| session.set_time(now));
        self.friends.note_files_changed();
        // Nobody can play two quick games at once.
        let is_quick = |it: &FriendGame| {
            !it.terms().time.is_slow() && it.merged().mover().is_some() && it.own().is_some()
        };
        if self.friend_game().is_some_and(is_quick) {
            self.stop_seeking();
        }
        let is_other = |old: &Session| self.session().is_none_or(|new| new.id() != old.id());
        old.is_some_and(|old| {
            old.is_saved() && old.session.mover().is_some() && is_other(&old.session)
        })
    }

    /// Reloads the open game if another copy has changed it, and returns whether one had.
    pub fn reload_game_if_changed(&mut self) -> bool {
        self.game.as_mut().is_some_and(|game| game.reload_if_changed(&mut self.store))
    }

    /// Reloads the settings and the progress, which other copies may have saved.
    pub fn reload(&mut self) {
        self.reviews.note_files_changed();
        self.friends.note_files_changed();
        // Settings that could not be saved are still read back from the queue of writes.
        if self.store.can_change(settings::FILE) {
            self.settings = Settings::load(&mut self.store);
            self.saved_settings = self.settings.clone();
        }
        self.progress.catch_up(&mut self.store);
        // Another tab may have found an opponent.
        let is_starting = |it: &SavedGame| {
            it.session
                .friend()
                .is_some_and(|game| game.dropped_at().is_some() && !game.terms().time.is_slow())
        };
        if self.seeking.is_some() && self.unfinished_games().iter().any(is_starting) {
            self.stop_seeking();
        }
    }

    /// Saves whatever has changed. Returns whether the open game was replaced instead, because
    /// another copy had changed it first.
    pub fn save(&mut self, host: &mut dyn Host, clock_runs: bool) -> bool {
        let was_replaced = self.save_game(clock_runs);
        if self.settings != self.saved_settings {
            self.settings.save_changes(&self.saved_settings, &mut self.store);
            self.saved_settings = self.settings.clone();
        }
        let open = self.game.as_ref().filter(|game| game.is_saved()).map(|game| game.session.id());
        if std::mem::replace(&mut self.last_game, open) != open {
            open_game::set_last_game(&mut self.store, open);
            self.note_tab(host);
        }
        was_replaced
    }

    fn save_game(&mut self, clock_runs: bool) -> bool {
        let now = self.now_ms();
        let Some(game) = self.game.as_mut().filter(|game| game.needs_saving(clock_runs)) else {
            return false;
        };
        let was_replaced = game.reload_if_changed(&mut self.store);
        if game.needs_saving(clock_runs) {
            game.save(&mut self.store, now);
        }
        if game.session.mover().is_none() {
            self.reviews.note_files_changed();
        }
        self.friends.note_table_changed();
        if !was_replaced {
            self.keep_next_in_match();
        }
        was_replaced
    }

    /// The app may be closed at any time after it was hidden, and the disk may have room again.
    pub fn retry_failed_writes(&self) {
        self.store.retry_failed_writes();
    }

    /// Another copy may change the files before the next frame.
    pub fn end_frame(&mut self) {
        self.store.forget_listing();
    }

    pub fn can_save(&self) -> bool {
        !self.store.has_failed()
    }

    pub fn take_storage_notices(&mut self) -> Vec<Notice> {
        self.store.take_notices()
    }

    #[cfg(test)]
    pub fn store(&mut self) -> &mut Store {
        self.store.forget_listing();
        &mut self.store
    }

    /// Has a reload open the last link again, for as long as its invitation is unanswered.
    pub fn keep_link(&mut self, host: &mut dyn Host, is_unanswered: bool) {
        let keeps_link = is_unanswered || self.friends.opening > 0;
        if std::mem::replace(&mut self.keeps_link, keeps_link) != keeps_link {
            self.note_tab(host);
        }
    }

    fn note_tab(&self, host: &mut dyn Host) {
        let game = self.last_game.map(|id| id.to_string()).unwrap_or_default();
        let link = if self.keeps_link { &*self.friends.last_link } else { "" };
        host.set_tab_note(format!("{game} {link}").trim_end());
        if self.last_game.is_some() {
            host.keep_files();
        }
    }

    /// Returns the wanted language if it is not loaded yet. A browser may still be fetching it.
    pub fn awaited_language(&self) -> Option<&'static Language> {
        let wanted =
            Language::best_for(self.settings.language.iter().chain(&self.preferences.languages));
        (wanted.code != self.words.language.code).then_some(wanted)
    }

    /// Brings the texts into the language that is now wanted.
    pub fn load_language(&mut self) {
        if let Some(words) = self.awaited_language().and_then(Translations::load) {
            self.words = words;
        }
    }

    pub fn now_ms(&self) -> u64 {
        (self.now * 1e3) as u64
    }
}
