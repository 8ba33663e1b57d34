//! Plays the app as a person would: by touching pixels, pressing keys and waiting.

use crate::screens::learn::openings::drill::LineDrill;
use crate::screens::puzzles::run::RunScreen;
use std::any::Any;
use std::cell::{Cell, RefCell};

use macroquad::math::{Rect, Vec2, vec2};

use super::fake_host::FakeHost;
use crate::adviser::Adviser;
use crate::app::App;
use crate::engine::Watch;
use crate::game::session::Session;
use crate::net::test_relays::TestDevice;
use crate::platform::memory::Memory;
use crate::platform::{Element, HostEvent, Viewport};
use crate::record::turns_text;
use crate::rules::{Game, Point, Turn};
use crate::screens::learn::analysis::AnalysisScreen;
use crate::screens::learn::better_move::BetterMoveScreen;
use crate::screens::learn::review::ReviewScreen;
use crate::screens::puzzles::exercise::ExerciseScreen;
use crate::storage::file_name::GameStatus;
use crate::storage::games;
use crate::ui::sound::Sound;
use crate::ui::table::layout::Layout;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::events::{KeyPress, Pointer, PointerPhase, WindowEvent};
use crate::ui::toolkit::gfx::shape::{Paint, Pattern, Shape};
use crate::ui::toolkit::text::Key;

pub const PHONE: Viewport = screen(390.0, 844.0, 3.0);
pub const SMALLEST: Viewport = screen(320.0, 568.0, 2.0);

/// How long a person looks at a changed screen before they press anything, in seconds.
const LOOK: f64 = 0.61;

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

    /// Hints and reviews count nodes, and only this cuts them short.
    fn cancelled(&self) -> bool {
        self.elapsed_ms() > 1000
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
    pub next_wake: Option<f64>,
    /// When the controls last changed.
    changed: f64,
    /// The point whose tap made that change. Play goes on from it without a look.
    last_point: Option<Point>,
}

pub fn touch(phase: PointerPhase, at: Vec2) -> WindowEvent {
    WindowEvent::Pointer(Pointer { finger: Some(0), phase, at })
}

pub fn tap_events(at: Vec2) -> Vec<WindowEvent> {
    vec![touch(PointerPhase::Down, at), touch(PointerPhase::Up, at)]
}

impl Driver {
    pub fn launch(mut host: FakeHost, viewport: Viewport) -> Driver {
        let now = 1.8e9;
        let app = App::new(&mut host, now, viewport);
        let mut driver =
            Driver { app, host, viewport, now, next_wake: None, changed: now, last_point: None };
        driver.frame(Vec::new());
        driver
    }

    /// The app on its first launch.
    pub fn new() -> Driver {
        Driver::launch(FakeHost::default(), PHONE)
    }

    pub fn with_files(memory: Memory) -> Driver {
        Driver::launch(FakeHost { memory, ..FakeHost::default() }, PHONE)
    }

    /// A second running copy, on the same files.
    pub fn another_copy(&self) -> Driver {
        let FakeHost { memory, folder, seed, .. } = &self.host;
        let host = FakeHost {
            memory: memory.clone(),
            folder: folder.clone(),
            seed: seed + (1 << 32),
            network: TestDevice::on(&self.host.network.relays),
            ..FakeHost::default()
        };
        let mut copy = Driver::launch(host, self.viewport);
        copy.now = self.now;
        copy
    }

    /// Another device, which reaches the same relays.
    pub fn friend(&self, name: &str) -> Driver {
        let network = TestDevice::on(&self.host.network.relays);
        let mut friend = Driver::launch(FakeHost { network, ..FakeHost::default() }, PHONE);
        (friend.now, friend.app.data.settings.own_name) = (self.now, name.into());
        friend.frame(Vec::new());
        friend
    }

    /// Lets both catch up in time, and hear all that the other has sent, receipts included.
    pub fn meet(&mut self, other: &mut Driver) {
        self.wait_with(other, 4);
    }

    /// Lets both catch up in time, and then run side by side.
    pub fn wait_with(&mut self, other: &mut Driver, seconds: u32) {
        let now = self.true_time().max(other.true_time());
        for step in 1..=2 * seconds {
            for driver in [&mut *self, &mut *other] {
                driver.wait(now + 0.5 * f64::from(step) - driver.true_time());
            }
        }
    }

    pub fn true_time(&self) -> f64 {
        self.now - self.host.network.clock_error
    }

    /// Sets the device's clock forward, or back.
    pub fn set_clock(&mut self, seconds: f64) {
        self.now += seconds;
        self.changed += seconds;
        self.host.network.clock_error += seconds;
        self.hear(HostEvent::ClockJumped(seconds));
    }

    /// The app on its first launch, after the presses of [`Driver::press`].
    pub fn pressing(labels: &str) -> Driver {
        let mut driver = Driver::new();
        driver.press(labels);
        driver
    }

    pub fn against_computer() -> Driver {
        Driver::pressing("Play the computer")
    }

    /// A game between two people, after `turns`.
    pub fn after(turns: &str) -> Driver {
        let mut driver = Driver::pressing("Two players > Start");
        driver.play(turns);
        driver
    }

    /// Kills the app without warning, and starts it again.
    pub fn relaunch(&mut self) {
        self.relaunch_after(100.0);
    }

    pub fn relaunch_after(&mut self, seconds: f64) {
        self.now += seconds;
        self.host.request = None;
        let clock_error = self.host.network.clock_error;
        self.host.network = TestDevice::on(&self.host.network.relays);
        self.host.network.clock_error = clock_error;
        self.app = App::new(&mut self.host, self.now, self.viewport);
        self.frame(Vec::new());
    }

    pub fn frame(&mut self, events: Vec<WindowEvent>) {
        let controls = |app: &App| {
            let all = app
                .scene
                .controls()
                .map(|(action, item)| (action.id(), item.meaning, item.enabled));
            (app.scene.screen, all.collect::<Vec<_>>())
        };
        let before = controls(&self.app);
        // A test may have listed the files since the last frame.
        self.app.data.end_frame();
        self.next_wake = self.app.frame(&mut self.host, self.now, self.viewport, events);
        // No test here has a renderer, so each picture is one flat grey.
        let mut camera = |shapes: &[Shape], _, _, size: Vec2| {
            vec![shapes.len() as u8; 4 * size.element_product() as usize]
        };
        if self.app.take_stills(&mut self.host, &mut camera) {
            self.next_wake = Some(0.0);
        }
        if controls(&self.app) != before {
            (self.changed, self.last_point) = (self.now, None);
        }
        if let Some(event) = self.host.events.pop() {
            self.hear(event);
        }
        let reports = self.host.network.run(self.now);
        if !reports.is_empty() {
            self.frame(
                reports.into_iter().map(HostEvent::Network).map(WindowEvent::Host).collect(),
            );
        }
    }

    pub fn hear(&mut self, event: HostEvent) {
        self.frame(vec![WindowEvent::Host(event)]);
    }

    /// Lets time pass, running only the frames that the app asks for. The engine answers at once.
    pub fn wait(&mut self, seconds: f64) -> usize {
        let (end, mut frames) = (self.now + seconds, 0);
        while self.now < end {
            if let Some(request) = self.host.request.take() {
                self.hear(engine_answer(&request));
            } else {
                // The network's client has a timer of its own.
                let longest = if self.host.network.is_busy() { 1.0 } else { seconds };
                self.now =
                    end.min(self.now + self.next_wake.unwrap_or(seconds).min(longest).max(0.05));
                self.frame(Vec::new());
                frames += 1;
            }
        }
        frames
    }

    /// Takes the time to see what has changed. The engine does not answer meanwhile.
    pub fn look(&mut self) {
        while self.now < self.changed + LOOK {
            self.now = self.changed + LOOK;
            self.frame(Vec::new());
        }
    }

    /// Taps at once, without a look.
    pub fn tap_at(&mut self, at: Vec2) {
        self.now += 0.05;
        self.frame(tap_events(at));
    }

    /// Two taps, 120 ms apart.
    pub fn double_tap_at(&mut self, at: Vec2) {
        self.look();
        self.tap_at(at);
        self.now += 0.07;
        self.tap_at(at);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.look();
        for event in [
            touch(PointerPhase::Down, from),
            touch(PointerPhase::Move, from.lerp(to, 0.5)),
            touch(PointerPhase::Up, to),
        ] {
            self.now += 0.05;
            self.frame(vec![event]);
        }
    }

    pub fn scale(&self) -> f32 {
        self.app.display.scale()
    }

    /// The table's layout, unless something else is on top.
    pub fn table(&self) -> Option<&Layout> {
        self.app.scene.probes.iter().find_map(|probe| probe.downcast_ref())
    }

    pub fn layout(&self) -> &Layout {
        self.table().unwrap_or_else(|| panic!("no table on {}", self.screen_text()))
    }

    /// The top screen, if it is of this kind.
    pub fn top<S: Any>(&self) -> Option<&S> {
        (&*self.app.stack.top().screen as &dyn Any).downcast_ref()
    }

    pub fn pixel_of(&self, point: &str) -> Vec2 {
        self.layout().board.at(point.parse().unwrap()) * self.scale()
    }

    /// Taps each of the named points, as fast as a hand can.
    pub fn tap(&mut self, points: &str) {
        for name in points.split(' ') {
            let point = name.parse().unwrap();
            if self.last_point.is_none_or(|last| last == point) {
                self.look();
            }
            self.tap_at(self.pixel_of(name));
            self.last_point = Some(point);
        }
    }

    pub fn play(&mut self, turns: &str) {
        turns.split_whitespace().for_each(|turn| self.play_turn(turn.parse().unwrap()));
    }

    pub fn play_turn(&mut self, turn: Turn) {
        let captures = self.game_in_view().position().capture_order(turn).unwrap();
        let points: Vec<Point> = turn.from().into_iter().chain(turn.to()).chain(captures).collect();
        points.iter().for_each(|point| self.tap(&point.to_string()));
    }

    pub fn play_game(&mut self, game: &Game) {
        game.turns().iter().for_each(|&turn| self.play_turn(turn));
    }

    /// Scrolls to the control, and returns the pixel in its middle.
    pub fn aim_at(&mut self, action: &Action) -> Vec2 {
        self.look();
        let find = |driver: &Driver| {
            let control = driver.app.scene.control(action).filter(|control| control.enabled);
            control
                .unwrap_or_else(|| panic!("a control is disabled on {}", driver.screen_text()))
                .clone()
        };
        let distance = self.app.scene.distance_to_reveal(&find(self));
        if distance != 0.0 {
            self.frame(vec![WindowEvent::Wheel(distance)]);
        }
        find(self).rect.center() * self.scale()
    }

    /// The control with this label, whatever its detail, or else the first whose label starts so.
    #[track_caller]
    pub fn control(&self, label: &str) -> Action {
        let mut controls = self.app.scene.controls();
        let exact = controls
            .clone()
            .find(|(_, item)| item.label == label || item.label.starts_with(&format!("{label}. ")));
        let found = exact.or_else(|| controls.find(|(_, item)| item.label.starts_with(label)));
        found.unwrap_or_else(|| panic!("no {label} on {}", self.screen_text())).0.clone()
    }

    /// Taps, in turn, the controls with each of `labels`, split by " > ".
    #[track_caller]
    pub fn press(&mut self, labels: &str) {
        for label in labels.split(" > ") {
            let at = self.aim_at(&self.control(label));
            self.tap_at(at);
        }
    }

    pub fn double_press(&mut self, label: &str) {
        let at = self.aim_at(&self.control(label));
        self.double_tap_at(at);
    }

    /// As [`Driver::press`], in whatever language the app is in.
    #[track_caller]
    pub fn choose(&mut self, label: Key) {
        self.press(&self.app.data.words.get(label));
    }

    pub fn back(&mut self) {
        self.hear(HostEvent::Back);
    }

    pub fn key(&mut self, key: KeyPress) {
        self.now += 0.15;
        self.frame(vec![WindowEvent::Key(key)]);
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|character| self.key(KeyPress::Character(character)));
    }

    /// Types into the field that has been pressed.
    pub fn write(&mut self, text: &str) {
        self.frame(text.chars().map(WindowEvent::Typed).collect());
    }

    pub fn paste(&mut self, text: &str) {
        self.host.clipboard = text.into();
        self.key(KeyPress::Paste);
    }

    pub fn resize(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.frame(Vec::new());
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.viewport.width, self.viewport.height)
    }

    /// How many men are drawn inside `area`. In a sheet's card only the sheet's own count.
    pub fn men_drawn_in(&self, area: Rect) -> usize {
        let is_man = |shape: &&Shape| {
            matches!(shape, Shape::RoundedRect(shape) if area.contains(shape.centre)
                && matches!(shape.paint, Paint::Pattern { pattern: Pattern::PaleMan | Pattern::DarkMan, .. }))
        };
        let shapes = &self.app.scene.shapes;
        let is_clip = |shape: &Shape| matches!(shape, Shape::Clip(Some(_)));
        let sheet = shapes
            .iter()
            .rposition(is_clip)
            .filter(|_| self.app.scene.sheet.is_some_and(|sheet| sheet.card == area));
        shapes[sheet.unwrap_or(0)..].iter().filter(is_man).count()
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

    #[track_caller]
    pub fn expect_no(&self, text: &str) {
        assert!(!self.shows(text), "\"{text}\" is on: {}", self.screen_text());
    }

    #[track_caller]
    pub fn focused(&self) -> Element {
        self.app
            .window_state()
            .elements
            .into_iter()
            .find(|element| element.focused)
            .expect("a visible focus")
    }

    #[track_caller]
    pub fn session(&self) -> &Session {
        self.app.data.session().expect("a game on the table")
    }

    #[track_caller]
    pub fn game(&self) -> &Game {
        self.session().game()
    }

    pub fn game_in_view(&self) -> &Game {
        let exercise = self.top::<ExerciseScreen>().map(|screen| screen.exercise.game());
        exercise
            .or(self.top::<ReviewScreen>().map(|screen| &screen.state.record.game))
            .or(self.top::<AnalysisScreen>().map(|screen| &screen.line.game))
            .or(self.top::<RunScreen>().map(|screen| screen.exercise.game()))
            .or(self.top::<LineDrill>().map(|screen| &screen.game))
            .or(self.top::<BetterMoveScreen>().map(|screen| &screen.game))
            .unwrap_or_else(|| self.game())
    }

    #[track_caller]
    pub fn turns(&self) -> String {
        turns_text(self.game().turns())
    }

    /// The turns of every unfinished game, in order of their text.
    pub fn unfinished(&mut self) -> Vec<String> {
        let saved = games::unfinished(self.app.data.store());
        let mut turns: Vec<String> =
            saved.iter().map(|saved| turns_text(saved.session.game().turns())).collect();
        turns.sort();
        turns
    }

    pub fn finished_count(&mut self) -> usize {
        let names = games::names(self.app.data.store());
        names.iter().filter(|name| matches!(name.status, GameStatus::Finished { .. })).count()
    }

    /// The sounds since this was last asked.
    pub fn heard(&mut self) -> Vec<Sound> {
        self.host.sounds.drain(..).map(|(sound, _)| sound).collect()
    }

    /// What a screen reader was last told.
    pub fn said(&self) -> &str {
        self.host.spoken.last().map_or("", |text| text)
    }
}
