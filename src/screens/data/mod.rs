//! What all screens share: the settings, the open game, the saved files and the time.

pub mod friend_client;

use friend_client::FriendClient;

use crate::app::engine_client::EngineStatus;
use crate::game::friend::friend_game::FriendGame;
use crate::game::players::Players;
use crate::game::session::Session;
use crate::game::state::GameId;
use crate::net::Random;
use crate::net::addresses::Brokers;
use crate::net::messages::{Link, SeatKey};
use crate::platform::{Host, Preferences, StorageLimits, TimeZone};
use crate::rules::{Game, Side};
use crate::storage::open_game::{self, OpenGame};
use crate::storage::progress::Progress;
use crate::storage::settings::{BoardSet, Settings, ThemeChoice};
use crate::storage::store::Store;
use crate::storage::{format_1, games};
use crate::ui::toolkit::materials::{self, Materials};
use crate::ui::toolkit::text::{Language, Translations};
use crate::ui::toolkit::theme::{self, Theme};

const DAY: f64 = 86_400.0;

/// What the platform can do.
pub struct Abilities {
    pub haptics: bool,
    pub share_sheet: bool,
    pub text_editor: bool,
    /// The address to which a game's link adds its fragment.
    pub link_base: String,
    /// For a player who has named none.
    brokers: Brokers,
    secrets: Random,
    time_zone: TimeZone,
}

pub struct Data {
    pub settings: Settings,
    pub progress: Progress,
    pub store: Store,
    pub words: Translations,
    pub preferences: Preferences,
    pub abilities: Abilities,
    pub engine: EngineStatus,
    pub friends: FriendClient,
    pub is_update_ready: bool,
    pub storage_limits: StorageLimits,
    /// Seconds since 1970, by the wall clock, which may jump.
    pub now: f64,
    game: Option<OpenGame>,
    /// The settings as this copy last read or wrote them.
    saved_settings: Settings,
    /// The game that a restart returns to, as this copy last noted it.
    last_game: Option<GameId>,
    random: fastrand::Rng,
}

impl Data {
    /// Opens the saved files, and the game that was on the table if it needs the player.
    pub fn load(host: &mut dyn Host, now: f64) -> Data {
        let mut store = Store::new(host.files());
        format_1::migrate(&mut store);
        games::delete_old_removed(&mut store, (now * 1e3) as u64);
        let settings = Settings::load(&mut store);
        let last = host
            .tab_note()
            .map_or_else(|| open_game::last_game(&mut store), |id| GameId::parse(&id));
        let game =
            last.and_then(|id| OpenGame::load(&mut store, id)).filter(OpenGame::awaits_player);
        let (haptics, share_sheet) = (host.has_haptics(), host.can_share());
        let mut data = Data {
            saved_settings: settings.clone(),
            settings,
            progress: Progress::load(&mut store),
            store,
            words: Translations::english(),
            preferences: host.preferences(),
            abilities: Abilities {
                haptics,
                share_sheet,
                text_editor: host.has_text_editor(),
                link_base: host.link_base(),
                // A list that is wrong must not fall back to brokers that its owner did not choose.
                brokers: Brokers::parse(&host.brokers()).unwrap_or_default(),
                secrets: host.secrets(),
                time_zone: host.time_zone(),
            },
            engine: EngineStatus::Ready,
            friends: FriendClient::default(),
            is_update_ready: false,
            storage_limits: StorageLimits::default(),
            now,
            last_game: game.as_ref().map(|game| game.session.id()),
            game,
            random: fastrand::Rng::with_seed(host.random_seed()),
        };
        data.note_tab(host);
        data.follow_language();
        data
    }

    /// The game on the table.
    pub fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|game| &game.session)
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.game.as_mut().map(|game| &mut game.session)
    }

    pub fn friend_game(&self) -> Option<&FriendGame> {
        self.session()?.friend()
    }

    /// The link to that game as it stands, once it has been made.
    pub fn friend_link(&self) -> Option<&Link> {
        let game = self.friend_game()?;
        self.friends.live(game)?.link_to(game)
    }

    /// Those that the player's own invitations name.
    pub fn brokers(&self) -> Brokers {
        let own = &self.settings.brokers;
        if own.is_empty() { &self.abilities.brokers } else { own }.clone()
    }

    pub fn new_secret(&self) -> u128 {
        let mut bytes = [0; 16];
        (self.abilities.secrets)(&mut bytes);
        u128::from_be_bytes(bytes)
    }

    pub fn new_seat_key(&self) -> SeatKey {
        SeatKey([self.new_secret(), self.new_secret()])
    }

    pub fn follow_friends(&mut self, host: &mut dyn Host) {
        let (now, on_table) =
            (self.now_ms(), self.game.as_ref().and_then(|it| it.session.friend()));
        self.friends.follow(host, &mut self.store, on_table, &self.abilities.link_base, now);
    }

    pub fn new_id(&mut self) -> GameId {
        GameId(self.random.u64(..))
    }

    /// A game that goes on from `game`, with the default time control.
    pub fn new_session(&mut self, players: Players, game: Game) -> Session {
        Session::start(self.new_id(), players, game, self.settings.time_control)
    }

    /// Puts `game` on the table. Returns whether another is left waiting in the list for it.
    pub fn set_game(&mut self, game: Option<OpenGame>) -> bool {
        self.save_game(false);
        let (old, now) = (std::mem::replace(&mut self.game, game), self.now_ms());
        self.session_mut().map(|session| session.set_time(now));
        self.friends.note_files_changed();
        let is_other = |old: &Session| self.session().is_none_or(|new| new.id() != old.id());
        old.is_some_and(|old| {
            old.is_saved() && old.session.mover().is_some() && is_other(&old.session)
        })
    }

    /// Takes up what another copy has done to the open game, and says whether it had done anything.
    pub fn follow_game_file(&mut self) -> bool {
        self.game.as_mut().is_some_and(|game| game.follow_file(&mut self.store))
    }

    /// Takes up the settings and the progress that other copies have saved.
    pub fn reload(&mut self) {
        self.friends.note_files_changed();
        // Where they cannot be saved, this copy's own are all that there is.
        if !self.store.has_failed() {
            self.settings = Settings::load(&mut self.store);
            self.saved_settings = self.settings.clone();
        }
        self.progress.catch_up(&mut self.store);
    }

    /// Saves whatever has changed.
    pub fn save(&mut self, host: &mut dyn Host, clock_runs: bool) {
        self.save_game(clock_runs);
        if self.settings != self.saved_settings {
            self.settings.save_changes(&self.saved_settings, &mut self.store);
            self.saved_settings = self.settings.clone();
        }
        let open = self.game.as_ref().filter(|game| game.is_saved()).map(|game| game.session.id());
        if std::mem::replace(&mut self.last_game, open) != open {
            open_game::set_last_game(&mut self.store, open);
            self.note_tab(host);
        }
    }

    fn save_game(&mut self, clock_runs: bool) {
        let now = self.now_ms();
        self.game.as_mut().map(|game| game.save(&mut self.store, now, clock_runs));
    }

    fn note_tab(&self, host: &mut dyn Host) {
        host.set_tab_note(&self.last_game.map(|id| id.to_string()).unwrap_or_default());
        if self.last_game.is_some() {
            host.keep_files();
        }
    }

    /// The language that is wanted, if the texts are in another. A browser may still be fetching it.
    pub fn awaited_language(&self) -> Option<&'static Language> {
        let wanted =
            Language::best_for(self.settings.language.iter().chain(&self.preferences.languages));
        (wanted.code != self.words.language.code).then_some(wanted)
    }

    /// Brings the texts into the language that is now wanted.
    pub fn follow_language(&mut self) {
        if let Some(words) = self.awaited_language().and_then(Translations::load) {
            self.words = words;
        }
    }

    pub fn now_ms(&self) -> u64 {
        (self.now * 1e3) as u64
    }

    /// The local date, in days since 1970.
    pub fn today(&self) -> u32 {
        (self.local_time() / DAY) as u32
    }

    /// In how many seconds a screen that shows the date must look at it again. The zone may change
    /// or the machine sleep with no word of it, so that is a minute at most.
    pub fn until_date_check(&self) -> f64 {
        (DAY - self.local_time().rem_euclid(DAY)).min(60.0)
    }

    fn local_time(&self) -> f64 {
        self.now + f64::from((self.abilities.time_zone)(self.now))
    }

    pub fn large_text(&self) -> bool {
        self.settings.large_text.unwrap_or(self.preferences.large_text)
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.preferences.reduced_motion)
    }

    /// High contrast has a set of its own.
    pub fn materials_of(&self, set: BoardSet) -> &'static Materials {
        match set {
            _ if self.theme().outlined => &materials::HIGH_CONTRAST,
            BoardSet::Wood if self.theme().dark => &materials::DIM_WOOD,
            BoardSet::Wood => &materials::WOOD,
            BoardSet::Stone => &materials::STONE,
            BoardSet::Plain => &materials::PLAIN,
        }
    }

    /// Whether `side` sits across the table, and reads the screen upside down.
    pub fn is_across(&self, side: Side) -> bool {
        let are_two =
            self.session().is_some_and(|session| session.players() == Players::BOTH_LOCAL);
        are_two && self.settings.face_to_face && (side == Side::White) == self.settings.board_turned
    }

    pub fn theme(&self) -> &'static Theme {
        match self.settings.theme {
            ThemeChoice::System if self.preferences.high_contrast => &theme::HIGH_CONTRAST,
            ThemeChoice::System if self.preferences.dark => &theme::DARK,
            ThemeChoice::System | ThemeChoice::Light => &theme::LIGHT,
            ThemeChoice::Dark => &theme::DARK,
            ThemeChoice::HighContrast => &theme::HIGH_CONTRAST,
        }
    }
}
