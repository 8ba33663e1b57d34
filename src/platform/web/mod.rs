//! The browser. The other half of this platform is the page's script, in `web/src`.

mod events;
pub mod lettering;
mod page;
pub mod picture_encoder;
mod storage;
pub mod words;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::window;
use page::text;
use storage::Database;

use super::speaker::Speaker;
use super::write_queue::WriteQueue;
use super::{
    BUILT_IN_RELAYS, Element, Host, HostEvent, Preferences, Role, TextField, TimeZone, Viewport,
    Window, WindowState,
};
use crate::net::Random;

pub struct Platform {
    files: WriteQueue,
    speaker: Option<Speaker>,
    /// What the page shows to assistive technology now.
    shown: WindowState,
}

/// Has the page show `text` in place of the game. Lines after the first are the driver's own words.
pub fn show_failure(text: &str) {
    page::show_failure(&page::text(text));
}

/// The browser's language tags, the most wanted first. It needs no open [`Platform`].
pub fn system_languages() -> Vec<String> {
    events::preferences().languages
}

fn add_element(element: &Element) {
    let (role, on) = match element.role {
        Role::Dialog => ("dialog", false),
        Role::RadioGroup => ("radiogroup", false),
        Role::Heading => ("heading", false),
        Role::Text => ("paragraph", false),
        Role::Button => ("button", false),
        Role::Switch { on } => ("switch", on),
        Role::Radio { on } => ("radio", on),
        Role::TabList => ("tablist", false),
        Role::Tab { on } => ("tab", on),
    };
    let Element { id, parent, label, bounds, enabled, focused, .. } = element;
    let parent = parent.map_or(-1.0, f64::from);
    page::add_element(*id, parent, &text(role), &text(label), bounds, on, *enabled, *focused);
}

impl Window for Platform {
    fn prepare(conf: &mut Conf) -> Result<(), String> {
        conf.miniquad_conf.platform.blocking_event_loop = true;
        conf.update_on = Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        });
        Ok(())
    }

    fn open() -> Platform {
        Platform {
            files: WriteQueue::immediate(Database),
            speaker: None,
            shown: WindowState::default(),
        }
    }

    fn load_sounds(&mut self, sounds: Vec<Vec<u8>>) {
        self.speaker = page::has_audio().then(|| Speaker::new(&sounds));
    }

    fn begin_frame(&mut self, _next_wake: Option<f64>) -> Vec<HostEvent> {
        events::take()
    }

    fn end_frame(&mut self, next_wake: Option<f64>, state: &WindowState) {
        if *state != self.shown {
            page::set_appearance(&text(state.language), state.right_to_left, state.dark);
            page::set_title(&text(&state.title), state.turns_waiting);
            match &state.field {
                Some(TextField {
                    version,
                    label,
                    text: content,
                    is_multiline,
                    text_size,
                    bounds,
                }) => page::show_field(
                    *version,
                    &text(label),
                    &text(content),
                    *is_multiline,
                    *text_size,
                    bounds,
                ),
                None => page::hide_field(),
            }
            state.elements.iter().for_each(add_element);
            page::show_elements();
            self.shown = state.clone();
        }
        let next_wake = next_wake.map_or(-1.0, |seconds| seconds.max(0.0));
        page::end_frame(next_wake, state.clock_runs, state.handles_back);
    }

    fn steady_time(&self) -> f64 {
        page::steady_time()
    }

    fn viewport(&self) -> Viewport {
        let (width, height) = window::screen_size();
        // miniquad reads the pixel ratio only once, but zooming or another monitor changes it.
        let mut figures = [0.0; 5];
        page::measure(&mut figures);
        let [density, insets @ ..] = figures;
        Viewport { width, height, density, insets }
    }
}

impl Host for Platform {
    fn files(&self) -> WriteQueue {
        self.files.clone()
    }

    fn tab_note(&self) -> Option<String> {
        page::tab_note().then(page::reply_text)
    }

    fn set_tab_note(&mut self, note: &str) {
        page::set_tab_note(&text(note));
    }

    fn random_seed(&mut self) -> u64 {
        u64::from(page::random_bits()) << 32 | u64::from(page::random_bits())
    }

    fn preferences(&self) -> Preferences {
        events::preferences()
    }

    fn time_zone(&self) -> TimeZone {
        Box::new(|time| page::utc_offset(time))
    }

    fn play(&mut self, sound: usize, volume: f32) {
        page::wake_audio();
        self.speaker.iter().for_each(|speaker| speaker.play(sound, volume));
    }

    fn has_haptics(&self) -> bool {
        page::has_haptics()
    }

    fn haptic_tick(&mut self) {
        page::haptic_tick();
    }

    fn announce(&mut self, words: &str) {
        page::announce(&text(words));
    }

    fn ask_engine(&mut self, request: String) {
        page::ask_engine(&text(&request));
    }

    fn cancel_engine(&mut self) {
        page::cancel_engine();
    }

    fn ask_network(&mut self, request: String) {
        page::ask_network(&text(&request));
    }

    fn secrets(&self) -> Random {
        |bytes| bytes.fill_with(|| page::random_bits() as u8)
    }

    fn ask_to_notify(&mut self) {
        page::ask_to_notify();
    }

    fn notify(&mut self, words: &str, link: &str) {
        page::notify(&text(words), &text(link));
    }

    fn relays(&self) -> String {
        page::relays();
        Some(page::reply_text()).filter(|named| !named.is_empty()).unwrap_or(BUILT_IN_RELAYS.into())
    }

    fn copy(&mut self, content: &str) {
        page::copy(&text(content));
    }

    fn paste(&mut self) {
        page::paste();
    }

    fn save_file(&mut self, suggested_name: &str, content: &[u8]) {
        page::save_file(&text(suggested_name), &page::bytes(content));
    }

    fn open_file(&mut self, limit: usize) {
        page::open_file(limit);
    }

    fn can_share(&self) -> bool {
        page::can_share()
    }

    fn share(&mut self, content: &str) {
        page::share(&text(content));
    }

    fn share_picture(&mut self, name: &str, content: &[u8]) {
        page::share_picture(&text(name), &page::bytes(content));
    }

    fn has_text_fields(&self) -> bool {
        true
    }

    fn link_base(&self) -> String {
        page::link_base();
        page::reply_text()
    }

    fn keep_files(&mut self) {
        page::keep_files();
    }

    fn start_update(&mut self) {
        page::start_update();
    }
}
