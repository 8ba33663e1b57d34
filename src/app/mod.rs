//! The whole app, without a window: events and the time go in, and a scene comes out.
//!
//! It hands input to the top screen and carries out the effects. It knows no screen's state.

mod display;
mod engine_client;
mod friend_games;
mod host_events;
mod incoming;
pub mod main_loop;
mod network_events;
mod output;
mod pictures;
mod presses;
mod stack;
mod storage_notices;
mod text_input;
#[cfg(any(test, target_os = "android"))]
pub mod turn_check;

// These tests are compiled into the library, so that the screens need not be public.
#[cfg(test)]
#[path = "../../tests/screens/mod.rs"]
mod screen_tests;

use display::Display;
use engine_client::EngineClient;
use output::Outputs;
use stack::{Layer, Stack};

use crate::platform::{Host, HostEvent, PictureEncoder, Viewport, WindowState};
use crate::screens::data::Data;
use crate::screens::online::accept_invitation::InvitationSheet;
use crate::screens::play::game::PlayScreen;
use crate::screens::play::home::HomeScreen;
use crate::screens::screen::{Effect, Input, Question, Screen};
use crate::screens::shared::notice::NoticeSheet;
use crate::ui::table::engine_status::EngineStatus;
use crate::ui::toolkit::canvas::Attention;
use crate::ui::toolkit::events::{Pointer, PointerPhase, WindowEvent};
use crate::ui::toolkit::gestures::Gestures;
use crate::ui::toolkit::scene::{Handle, Scene, TOUCH_SIZE};
use crate::ui::toolkit::typing::Typing;

/// The height in dp of [`WindowState::hand`] while men can be dragged from the board too.
const SHARED_HAND: f32 = 52.0;

pub struct App {
    pub data: Data,
    pub display: Display,
    pub scene: Scene,
    pub stack: Stack,
    engine: EngineClient,
    /// Whether the engine is reviewing a game unasked, and not working for the top screen.
    is_reviewing: bool,
    outputs: Outputs,
    gestures: Gestures,
    typing: Option<Typing>,
    encoder: PictureEncoder,
    /// Whether the keyboard's focus is drawn. Using a pointer hides it.
    focus_shows: bool,
    /// Whether the player is away from this window, which stops the engine and the sounds.
    is_hidden: bool,
    /// The seconds since the app started. Unlike the wall clock, this never runs backwards.
    uptime: f64,
}

impl App {
    pub fn new(host: &mut dyn Host, now: f64, viewport: Viewport) -> App {
        let mut app = App {
            data: Data::load(host, now),
            display: Display { viewport },
            scene: Scene::default(),
            stack: Stack::new(Box::new(HomeScreen::default())),
            engine: EngineClient::new(now),
            is_reviewing: false,
            outputs: Outputs::default(),
            gestures: Gestures::default(),
            typing: None,
            encoder: PictureEncoder::default(),
            focus_shows: false,
            is_hidden: false,
            uptime: 0.0,
        };
        if app.data.session().is_some() {
            app.stack.push(Box::new(PlayScreen::default()));
        }
        app.send(host, Input::Refresh);
        app
    }

    /// Runs one frame. Returns how long the next may wait if nothing happens, in seconds.
    pub fn frame(
        &mut self,
        host: &mut dyn Host,
        now: f64,
        viewport: Viewport,
        events: Vec<WindowEvent>,
    ) -> Option<f64> {
        if viewport != std::mem::replace(&mut self.display.viewport, viewport)
            && self.gestures.is_under_way()
        {
            self.refresh(host);
        }
        // Load any moves from another running copy before advancing this copy's clock.
        let may_be_stale = |event: &WindowEvent| {
            matches!(event, WindowEvent::Host(HostEvent::Shown | HostEvent::FilesChanged))
        };
        if events.iter().any(may_be_stale) && self.data.reload_game_if_changed() {
            self.yield_to_other_copy(host);
        }
        // The `Hidden` event may arrive only on return. The time away is not charged to the player.
        let hidden_at = events.iter().find_map(|event| match event {
            WindowEvent::Host(HostEvent::Hidden { at }) => Some(at.min(now)),
            _ => None,
        });
        let seconds = (hidden_at.unwrap_or(now) - self.data.now).max(0.0);
        self.uptime += (now - self.data.now).max(0.0);
        self.data.now = now;
        for event in &events {
            if let WindowEvent::Host(HostEvent::ClockJumped(seconds)) = event {
                self.data.follow_clock_jump(*seconds);
            }
        }
        self.stack.top_mut().scroll.coast(seconds, &self.scene);
        let effects = friend_games::run_clock(&mut self.data);
        self.carry_out(host, effects);
        self.send(host, Input::Tick(seconds));
        self.settle(host);

        let is_move = |event: &WindowEvent| {
            matches!(event, WindowEvent::Pointer(Pointer { phase: PointerPhase::Move, .. }))
        };
        let mut events = events.into_iter().peekable();
        while let Some(event) = events.next() {
            let more_movement = is_move(&event) && events.peek().is_some_and(is_move);
            match event {
                WindowEvent::Pointer(pointer) => self.handle_pointer(host, pointer),
                WindowEvent::Wheel(distance) => {
                    self.stack.top_mut().scroll.by(distance, &self.scene)
                }
                WindowEvent::Key(key) => self.handle_key(host, key),
                WindowEvent::Typed(letter) => {
                    self.change_text(host, |it| it.insert(&letter.to_string()))
                }
                WindowEvent::Host(event) => self.handle_host_event(host, event),
            }
            // Rebuild the scene, so that the next event sees the result of this one.
            if !more_movement {
                self.settle(host);
            }
        }
        self.outputs.speak(host, self.scene.screen, &self.scene.speech);
        self.data.end_frame();
        self.next_wake()
    }

    /// Tells the app when the last frame's picture was ready.
    pub fn note_drawn(&mut self, now: f64) {
        self.gestures.guard.note_drawing_time(self.uptime, (now - self.data.now).max(0.0));
    }

    pub fn window_state(&self) -> WindowState {
        let focus = self.stack.top().focus.current().filter(|_| self.focus_shows);
        let scale = self.display.scale();
        let tray = self.scene.handles.iter().find(|it| !it.is_slider && it.rect.w > 0.0);
        WindowState {
            language: self.data.words.language.code,
            right_to_left: self.data.words.right_to_left(),
            dark: self.data.theme().dark,
            clock_runs: self.stack.top().screen.clock_runs(&self.data),
            title: friend_games::title(&self.data),
            turns_waiting: self.data.friends.turns_waiting(),
            has_slow_games: self.data.friends.has_slow_games(),
            handles_back: !self.stack.is_at_home(),
            elements: self.scene.elements(scale, focus),
            hand: tray.map(|Handle { rect, .. }| {
                let h = if self.scene.shares_edge { rect.h.min(SHARED_HAND) } else { rect.h };
                [rect.x, rect.center().y - h / 2.0, rect.w, h].map(|dp| dp * scale)
            }),
            field: self.text_field(),
        }
    }

    /// The player is using another copy, so this one stops, or both computers would answer a move.
    fn yield_to_other_copy(&mut self, host: &mut dyn Host) {
        self.is_hidden = true;
        self.refresh(host);
    }

    fn send(&mut self, host: &mut dyn Host, input: Input) {
        let effects = self.stack.top_mut().screen.update(&input, &mut self.data);
        self.carry_out(host, effects);
    }

    /// Cancels any gesture under way, and has the top screen reload its data.
    fn refresh(&mut self, host: &mut dyn Host) {
        self.gestures.cancel();
        self.send(host, Input::Refresh);
    }

    fn carry_out(&mut self, host: &mut dyn Host, effects: Vec<Effect>) {
        for effect in effects {
            let top = self.stack.top().number;
            match effect {
                Effect::Open(screen) => self.open(screen),
                Effect::Replace(screen) => {
                    self.stack.pop_if(|_| true);
                    self.open(screen);
                }
                Effect::Back => {
                    let closed = self.stack.pop();
                    self.close(host, closed);
                }
                Effect::CloseSheets => {
                    while let Some(sheet) = self.stack.pop_if(|screen| screen.is_sheet()) {
                        self.close(host, Some(sheet));
                    }
                }
                Effect::ShowGame => {
                    // These screens belonged to another game, so they get no `Closed` input.
                    while self.stack.pop_if(|_| true).is_some() {}
                    self.open(Box::new(PlayScreen::default()));
                }
                Effect::ShowHome => while self.stack.pop_if(|_| true).is_some() {},
                Effect::Tell(input) => self.send(host, input),
                Effect::RefreshBeneath => {
                    let beneath = self.stack.screens_mut().rfind(|screen| !screen.is_sheet());
                    drop(beneath.map(|screen| screen.update(&Input::Refresh, &mut self.data)));
                }
                Effect::Notice(text) => self.stack.push_notice(Box::new(NoticeSheet(text))),
                Effect::Focus(action) => {
                    let Layer { focus, scroll, .. } = self.stack.top_mut();
                    focus.reveal(Some(action), &self.scene, scroll);
                    self.focus_shows = true;
                }
                Effect::ScrollToTop => self.stack.top_mut().scroll.offset = 0.0,
                Effect::Output(output) => self.outputs.carry_out(output, host, self.uptime),
            }
            if self.stack.top().number != top {
                self.typing = None;
                self.refresh(host);
            }
        }
    }

    fn open(&mut self, screen: Box<dyn Screen>) {
        if !screen.is_sheet() {
            self.hide_screens();
        }
        self.stack.push(screen);
    }

    fn close(&mut self, host: &mut dyn Host, layer: Option<Layer>) {
        let Some(Layer { mut screen, .. }) = layer else { return };
        if !screen.is_sheet() {
            self.outputs.cancel_sounds();
        }
        // The game that has been left waits at the top of the Play page.
        if self.stack.is_at_home() && (&*screen as &dyn std::any::Any).is::<PlayScreen>() {
            self.stack.top_mut().scroll = Default::default();
        }
        let effects = screen.update(&Input::Closed, &mut self.data);
        self.carry_out(host, effects);
    }

    fn hide_screens(&mut self) {
        self.outputs.cancel_sounds();
        self.stack
            .screens_mut()
            .for_each(|screen| drop(screen.update(&Input::Hidden, &mut self.data)));
    }

    /// Updates all that follows from the state: the engine, files, network, sounds and scene.
    fn settle(&mut self, host: &mut dyn Host) {
        self.ask_engine(host);
        match self.engine.take_answer(self.uptime) {
            Some((_, answer)) if self.is_reviewing => self.data.advance_unasked_review(&answer),
            Some((topic, answer)) => self.send(host, Input::Answer(topic, answer)),
            None => {}
        }
        if !self.is_hidden {
            friend_games::note_player_at_table(&mut self.data);
        }
        if self.data.save(host, self.stack.top().screen.clock_runs(&self.data)) {
            self.yield_to_other_copy(host);
        }
        self.ask_engine(host);
        self.data.engine =
            if self.is_reviewing { EngineStatus::Ready } else { self.engine.status() };
        self.sync_friend_games(host);
        self.data.load_language();
        let notices = self.data.take_storage_notices();
        self.carry_out(host, storage_notices::effects(&notices, &self.data.words));
        if self.is_hidden {
            self.outputs.cancel_sounds();
        }
        self.outputs.play_due_sounds(host, &self.data.settings, self.uptime);

        let mut scene = self.compose(&self.scene);
        let Layer { focus, scroll, is_new, .. } = self.stack.top_mut();
        let first = scene.first_focus.as_ref().and_then(|it| scene.control(it)).filter(|_| *is_new);
        let hidden = first.map_or(0.0, |item| scene.distance_to_reveal(item));
        if hidden > 0.0 {
            scroll.by(hidden + 2.0 * TOUCH_SIZE, &scene);
        }
        *is_new = false;
        if focus.repair(self.focus_shows, &scene) || hidden > 0.0 {
            scene = self.compose(&scene);
        }
        self.typing.take_if(|typing| scene.control(&typing.action).is_none());
        self.outputs.say_new_value(&scene);
        let old = std::mem::replace(&mut self.scene, scene);
        self.gestures.guard.note_new_scene(old, &self.scene, self.uptime);
    }

    fn sync_friend_games(&mut self, host: &mut dyn Host) {
        let had_slow_games = self.data.friends.has_slow_games();
        self.data.sync_friend_games(host);
        let effects = friend_games::drop_unstarted(&mut self.data);
        self.carry_out(host, effects);
        self.data.sync_friend_games(host);
        self.data.keep_link(host, self.stack.has::<InvitationSheet>());
        // A game that was there at the start is no reason to ask again.
        if self.data.friends.has_slow_games() && !had_slow_games && self.uptime > 0.0 {
            host.ask_to_notify();
        }
    }

    fn ask_engine(&mut self, host: &mut dyn Host) {
        let screen = &self.stack.top().screen;
        // Between the turns of a game, each question would have to break a review off.
        let is_playing = self.stack.has::<PlayScreen>()
            && self.data.session().is_some_and(|it| it.mover().is_some());
        self.is_reviewing = !self.is_hidden && !is_playing && screen.question(&self.data).is_none();
        let question = match self.is_reviewing {
            true => self
                .data
                .unasked_review()
                .and_then(|job| Some(Question::new(job.topic()?, &job.game))),
            false => screen.question(&self.data).filter(|_| !self.is_hidden),
        };
        self.engine.ask(question, host, self.uptime);
    }

    /// `last` is the scene in which to look for what lies under the pointers.
    fn compose(&self, last: &Scene) -> Scene {
        let attention = Attention {
            hovered: self.gestures.hovered(last),
            pressed: self.gestures.pressed(last),
            focused: self.stack.top().focus.current().filter(|_| self.focus_shows).cloned(),
            typing: self.typing.clone(),
        };
        self.display.compose(&self.stack, &self.data, attention)
    }

    fn next_wake(&self) -> Option<f64> {
        let top = self.stack.top();
        let due =
            [self.outputs.next_due(), self.engine.next_due()].map(|due| Some(due? - self.uptime));
        let own = [
            top.screen.next_wake(&self.data),
            top.scroll.is_coasting().then_some(0.0),
            friend_games::next_wake(&self.data),
        ];
        let soonest = own.into_iter().chain(due).flatten().reduce(f64::min)?;
        // Wake slightly late, since a frame that comes too early would need another after it.
        Some(if soonest > 0.0 { soonest + 0.002 } else { 0.0 })
    }
}
