//! The whole app, without a window: events and the time go in, and a scene comes out.

mod actions;
mod choices;
mod consult;
mod feedback;
mod keyboard;
mod news;
mod play;
mod pointer;
mod screen;
mod transfer;
mod views;

pub use keyboard::KeyPress;
pub use pointer::{Phase, Pointer};

use super::action::{Action, Sheet};
use super::scene::Scene;
use super::table::Motion;
use super::text::{Language, Typesetter, Words};
use crate::game::Report;
use crate::game::exercise::Exercise;
use crate::game::games::Games;
use crate::game::history::HistoryPage;
use crate::game::progress::Progress;
use crate::game::replay::Replay;
use crate::game::session::{Opponent, Session};
use crate::game::settings::Settings;
use crate::game::store::Store;
use crate::platform::{Host, HostEvent, Preferences, Viewport};
use crate::rules::{Game, Rules};

/// A running clock asks for a frame every second. After a longer gap the machine has slept.
const SLEEP_GAP: f64 = 5.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Pointer(Pointer),
    /// By how many dp to scroll down.
    Wheel(f32),
    Key(KeyPress),
    Host(HostEvent),
}

/// What the table shows. The game waits, with its clock stopped, during the others.
pub enum Activity {
    Play,
    Exercise(Box<Exercise>),
    Review(Box<Replay>),
}

struct OpenSheet {
    sheet: Sheet,
    scroll: f32,
    /// Where the focus goes back to.
    opener: Option<Action>,
}

pub struct Abilities {
    pub haptics: bool,
    pub share_sheet: bool,
}

pub struct App {
    pub settings: Settings,
    pub games: Games,
    pub progress: Progress,
    pub activity: Activity,
    pub words: Words,
    pub abilities: Abilities,
    /// Messages that wait to be read, the oldest first.
    pub notices: Vec<String>,
    /// Loaded when their sheets open.
    pub history: HistoryPage,
    pub solved_puzzles: Vec<bool>,
    pub scene: Scene,

    preferences: Preferences,
    store: Store,
    /// The current game as last saved, and how many were shelved then.
    saved: (Session, usize),
    sheets: Vec<OpenSheet>,
    notice_scroll: f32,
    typesetter: Typesetter,
    viewport: Viewport,
    /// The wall clock at the last frame, which may jump.
    now: f64,
    /// Seconds since the start, which never run backwards.
    uptime: f64,
    hidden: bool,
    motion: Motion,
    reports: Vec<Report>,
    feedback: feedback::Feedback,
    consulting: consult::Consulting,
    pointers: pointer::Pointers,
    keyboard: keyboard::Keyboard,
}

impl App {
    pub fn new(host: &mut dyn Host, now: f64, viewport: Viewport) -> App {
        let mut store = Store::default();
        let settings = Settings::load(&mut store, host.storage());
        let fresh = Session::new(Game::new(settings.rules), Opponent::Person, settings.timer, now);
        let games = Games::load(&mut store, host.storage(), fresh);
        let mut app = App {
            progress: Progress::load(&mut store, host.storage()),
            activity: Activity::Play,
            words: Words::new(Language::best_for([])),
            abilities: Abilities { haptics: host.has_haptics(), share_sheet: host.can_share() },
            notices: Vec::new(),
            history: HistoryPage::default(),
            solved_puzzles: Vec::new(),
            scene: Scene::default(),
            preferences: host.preferences(),
            saved: (games.current.clone(), games.shelved.len()),
            sheets: Vec::new(),
            notice_scroll: 0.0,
            typesetter: Typesetter::new(false),
            viewport,
            now,
            uptime: 0.0,
            hidden: false,
            motion: Motion::default(),
            reports: Vec::new(),
            feedback: Default::default(),
            consulting: consult::Consulting::new(now),
            pointers: Default::default(),
            keyboard: Default::default(),
            settings,
            games,
            store,
        };
        app.adopt_language();
        if !app.games.current.in_progress() {
            app.open(host, Sheet::Welcome);
        }
        app
    }

    /// Runs one frame. Returns how long the next may wait if nothing happens, in seconds.
    pub fn frame(
        &mut self,
        host: &mut dyn Host,
        now: f64,
        viewport: Viewport,
        events: Vec<Event>,
    ) -> Option<f64> {
        if viewport != std::mem::replace(&mut self.viewport, viewport) {
            self.pointers.cancel();
        }
        // The news of hiding may come only on the return, and the time since then is free.
        let hidden_at = events.iter().find_map(|event| match event {
            Event::Host(HostEvent::Hidden { at }) => Some(at.min(now)),
            _ => None,
        });
        self.pass_time(hidden_at.unwrap_or(now) - self.now);
        self.now = now;
        self.settle(host);

        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            let is_move =
                |event: &Event| matches!(event, Event::Pointer(Pointer { phase: Phase::Move, .. }));
            let more_movement = is_move(&event) && events.peek().is_some_and(is_move);
            // A press shows that the app is in front, even if the system never said so.
            self.hidden &= !matches!(
                event,
                Event::Key(_)
                    | Event::Pointer(Pointer { phase: Phase::Down, .. })
                    | Event::Host(HostEvent::Activate(_))
            );
            match event {
                Event::Pointer(pointer) => self.point(host, pointer),
                Event::Wheel(distance) => self.scroll_by(distance),
                Event::Key(key) => self.press_key(host, key),
                Event::Host(event) => self.hear(host, event),
            }
            // The next event must meet the screen that this one has made.
            if !more_movement {
                self.settle(host);
            }
        }
        self.speak(host);
        self.rest()
    }

    fn pass_time(&mut self, seconds: f64) {
        let seconds = seconds.max(0.0);
        self.uptime += seconds;
        self.motion.advance(seconds);
        self.coast(seconds);
        if self.clock_runs() {
            if seconds > SLEEP_GAP {
                self.games.current.paused = true;
            }
            self.games.current.pass_time(seconds, &mut self.reports);
        }
        if let Activity::Exercise(exercise) = &mut self.activity {
            exercise.pass_time(seconds, &mut self.reports);
        }
    }

    /// Brings everything that follows from the state up to date with it.
    fn settle(&mut self, host: &mut dyn Host) {
        self.consult(host);
        self.save_games(host);
        self.react(host);
        let notices = std::mem::take(&mut self.store.notices);
        self.notices.extend(notices.iter().map(|notice| self.words.notice(notice)));
        self.compose();
        if self.repair_focus() {
            self.compose();
        }
    }

    fn rest(&self) -> Option<f64> {
        if !self.motion.glides.is_empty() || self.pointers.is_coasting() {
            return Some(0.0);
        }
        let tick = self.games.current.clock.until_next_second().filter(|_| self.clock_runs());
        let reply = if let Activity::Exercise(exercise) = &self.activity {
            exercise.until_reply()
        } else {
            None
        };
        let due = [self.feedback.next_due(), self.consulting.next_due()]
            .map(|due| Some(due? - self.uptime));
        // A little late is better than a frame too early, which would need another.
        [tick, reply]
            .into_iter()
            .chain(due)
            .flatten()
            .reduce(f64::min)
            .map(|rest| rest.max(0.0) + 0.002)
    }

    fn adopt_language(&mut self) {
        let wanted = self.settings.language.iter().chain(&self.preferences.languages);
        self.words = Words::new(Language::best_for(wanted));
        self.typesetter = Typesetter::new(self.words.right_to_left());
    }

    fn top_sheet(&self) -> Option<Sheet> {
        let open = self.sheets.last().map(|open| open.sheet);
        if self.notices.is_empty() { open } else { Some(Sheet::Notice) }
    }

    /// Whether the game is on the table, with nothing over it.
    fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Play) && self.top_sheet().is_none()
    }

    fn clock_runs(&self) -> bool {
        self.is_playing() && !self.hidden && self.games.current.clock_runs()
    }

    /// The welcome page is the app's front door, so Back leaves from there.
    fn handles_back(&self) -> bool {
        !self.is_playing() && self.top_sheet() != Some(Sheet::Welcome)
    }

    pub fn large_text(&self) -> bool {
        self.settings.large_text.unwrap_or(self.preferences.large_text)
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.preferences.reduced_motion)
    }

    pub fn minute(&self) -> u32 {
        (self.now / 60.0) as u32
    }

    pub fn daily_puzzle(&self) -> usize {
        crate::study::Puzzle::of_day(self.minute() / (24 * 60))
    }

    pub fn game_in_view(&self) -> &Game {
        match &self.activity {
            Activity::Play => &self.games.current.game,
            Activity::Exercise(exercise) => &exercise.game,
            Activity::Review(replay) => &replay.record.game,
        }
    }

    /// The rules that the rules page explains: on the welcome page, those of the next game.
    pub fn rules_in_view(&self) -> Rules {
        let welcoming = self.sheets.first().is_some_and(|open| open.sheet == Sheet::Welcome);
        if welcoming { self.settings.rules } else { *self.game_in_view().rules() }
    }
}
