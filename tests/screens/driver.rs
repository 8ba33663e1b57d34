//! Plays the app as a person would: by touching pixels, pressing keys and waiting.

use std::cell::{Cell, RefCell};

use macroquad::math::{Vec2, vec2};

use super::fake_host::FakeHost;
use crate::adviser::Adviser;
use crate::engine::Watch;
use crate::platform::{HostEvent, Viewport};
use crate::rules::{Game, Point, Turn};
use crate::ui::action::{Action, Mode, PlayAction};
use crate::ui::app::{App, Event, KeyPress, Phase, Pointer};
use crate::ui::sound::Sound;

pub const PHONE: Viewport = screen(390.0, 844.0, 3.0);
pub const SMALLEST: Viewport = screen(320.0, 568.0, 2.0);

/// A screen of this many dp.
pub const fn screen(width: f32, height: f32, density: f32) -> Viewport {
    Viewport { width: width * density, height: height * density, density, insets: [0.0; 4] }
}

/// A clock on which every look takes a while, so that searches are short and repeatable.
#[derive(Default)]
struct HurriedWatch(Cell<u64>);

impl Watch for HurriedWatch {
    fn elapsed_ms(&self) -> u64 {
        self.0.replace(self.0.get() + 10)
    }

    fn cancelled(&self) -> bool {
        false
    }
}

pub fn engine_answer(request: &str) -> HostEvent {
    thread_local!(static ADVISER: RefCell<Adviser> = RefCell::default());
    HostEvent::Answer(
        ADVISER.with_borrow_mut(|engine| engine.answer(request, &HurriedWatch::default())),
    )
}

pub struct Driver {
    pub app: App,
    pub host: FakeHost,
    pub viewport: Viewport,
    pub now: f64,
    /// How long the last frame allowed the next to wait.
    pub rest: Option<f64>,
}

pub fn touch(phase: Phase, at: Vec2) -> Event {
    Event::Pointer(Pointer { finger: Some(0), phase, at })
}

pub fn tap_events(at: Vec2) -> Vec<Event> {
    vec![touch(Phase::Down, at), touch(Phase::Up, at)]
}

impl Driver {
    pub fn launch(mut host: FakeHost, viewport: Viewport) -> Driver {
        let now = 1.8e9;
        let app = App::new(&mut host, now, viewport);
        let mut driver = Driver { app, host, viewport, now, rest: None };
        driver.frame(Vec::new());
        driver
    }

    /// The app on its first launch.
    pub fn new() -> Driver {
        Driver::launch(FakeHost::default(), PHONE)
    }

    pub fn playing(mode: Mode) -> Driver {
        let mut driver = Driver::new();
        driver.choose(Action::Play(PlayAction::Start(mode)));
        driver
    }

    /// A game between two people, after `turns`.
    pub fn after(turns: &str) -> Driver {
        let mut driver = Driver::playing(Mode::TwoPlayers);
        driver.play(turns);
        driver
    }

    /// Kills the app without warning, and starts it again.
    pub fn relaunch(&mut self) {
        self.now += 100.0;
        self.app = App::new(&mut self.host, self.now, self.viewport);
        self.frame(Vec::new());
    }

    pub fn frame(&mut self, events: Vec<Event>) {
        self.rest = self.app.frame(&mut self.host, self.now, self.viewport, events);
        if let Some(event) = self.host.events.pop() {
            self.hear(event);
        }
    }

    pub fn hear(&mut self, event: HostEvent) {
        self.frame(vec![Event::Host(event)]);
    }

    /// Lets time pass, running only the frames that the app asks for. The engine answers at once.
    pub fn wait(&mut self, seconds: f64) -> usize {
        let (end, mut frames) = (self.now + seconds, 0);
        while self.now < end {
            if let Some(request) = self.host.request.take() {
                self.hear(engine_answer(&request));
            } else {
                self.now = end.min(self.now + self.rest.unwrap_or(seconds).max(0.05));
                self.frame(Vec::new());
                frames += 1;
            }
        }
        frames
    }

    pub fn tap_at(&mut self, at: Vec2) {
        self.now += 0.05;
        self.frame(tap_events(at));
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        for event in
            [touch(Phase::Down, from), touch(Phase::Move, from.lerp(to, 0.5)), touch(Phase::Up, to)]
        {
            self.now += 0.05;
            self.frame(vec![event]);
        }
    }

    pub fn pixel_of(&self, point: &str) -> Vec2 {
        let table = self.app.scene.table.as_ref().expect("a sheet covers the table");
        table.board.at(point.parse().unwrap()) * self.app.scale()
    }

    /// Taps each of the named points.
    pub fn tap(&mut self, points: &str) {
        points.split(' ').for_each(|point| self.tap_at(self.pixel_of(point)));
    }

    pub fn play(&mut self, turns: &str) {
        turns.split_whitespace().for_each(|turn| self.play_turn(turn.parse().unwrap()));
    }

    pub fn play_turn(&mut self, turn: Turn) {
        let captures = self.app.game_in_view().position().capture_order(turn).unwrap();
        let points: Vec<Point> = turn.from().into_iter().chain(turn.to()).chain(captures).collect();
        points.iter().for_each(|point| self.tap(&point.to_string()));
    }

    pub fn play_game(&mut self, game: &Game) {
        game.turns().iter().for_each(|&turn| self.play_turn(turn));
    }

    /// Scrolls to the control and taps its middle.
    pub fn choose(&mut self, action: Action) {
        let find = |driver: &Driver| {
            let control = driver.app.scene.control(action).filter(|control| control.enabled);
            control
                .unwrap_or_else(|| panic!("no {action:?} on {}", driver.screen_text()))
                .rect
                .center()
        };
        if let Some(sheet) = self.app.scene.sheet.filter(|_| action != Action::Back) {
            self.frame(vec![Event::Wheel(find(self).y - sheet.window.center().y)]);
        }
        self.tap_at(find(self) * self.app.scale());
    }

    /// Taps, in turn, the controls whose labels start with each of `labels`, split by " > ".
    pub fn press(&mut self, labels: &str) {
        for label in labels.split(" > ") {
            let found = self.app.scene.controls().find(|(_, item)| item.label.starts_with(label));
            let (action, _) =
                found.unwrap_or_else(|| panic!("no {label} on {}", self.screen_text()));
            self.choose(action);
        }
    }

    pub fn key(&mut self, key: KeyPress) {
        self.frame(vec![Event::Key(key)]);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|character| self.key(KeyPress::Character(character)));
    }

    pub fn paste(&mut self, text: &str) {
        self.host.clipboard = text.into();
        self.key(KeyPress::Paste);
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.frame(Vec::new());
    }

    pub fn centre(&self) -> Vec2 {
        vec2(self.viewport.width, self.viewport.height) / 2.0
    }

    pub fn screen_text(&self) -> String {
        self.app.scene.items.iter().map(|item| &*item.label).collect::<Vec<_>>().join(" | ")
    }

    pub fn shows(&self, text: &str) -> bool {
        self.screen_text().contains(text)
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.shows(text), "no \"{text}\" on: {}", self.screen_text());
    }

    pub fn game(&self) -> &Game {
        &self.app.games.current.game
    }

    pub fn turns(&self) -> String {
        self.game().turns().iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The sounds since this was last asked.
    pub fn heard(&mut self) -> Vec<Sound> {
        self.host.sounds.drain(..).map(|(sound, _)| sound).collect()
    }
}
