//! Translates the window's events into the app's.
//!
//! macroquad's `touches()` and `is_mouse_button_pressed` miss or merge quick taps, so this reads
//! every event, in order.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_quit_requested, simulate_mouse_with_touch};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::events::{Direction, KeyPress, Pointer, PointerPhase, WindowEvent};
use crate::platform::{self, HostEvent, Platform, Window};

/// The letters of points and tools. The code of each one's key is the code of its capital.
const LETTERS: &str = "abcdefghp";

/// The letters that mean something with Ctrl or Command.
const SHORTCUT_KEYS: [(KeyCode, char); 4] =
    [(KeyCode::C, 'c'), (KeyCode::V, 'v'), (KeyCode::Y, 'y'), (KeyCode::Z, 'z')];

/// How a platform's key codes are to be read. A shortcut goes by the letter on its key, and by the
/// key's place on a layout without Latin letters.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyCodes {
    /// The key codes already follow that rule.
    Letters,
    /// On macOS the code gives the key's position, and the character event comes after it.
    Places,
    /// On X11 the code gives the letter in the user's first layout, even if another is active.
    /// The character event comes before it.
    FirstLayout,
}

impl Default for KeyCodes {
    fn default() -> KeyCodes {
        if cfg!(target_os = "linux") {
            KeyCodes::FirstLayout
        } else if cfg!(target_os = "macos") {
            KeyCodes::Places
        } else {
            KeyCodes::Letters
        }
    }
}

/// Gathers the events between two frames.
#[derive(Default)]
pub struct EventCollector {
    events: Vec<WindowEvent>,
    /// Where in `events` each letter key went down, and its Latin letter.
    letter_keys: Vec<(usize, char)>,
    typed_another_script: bool,
    key_codes: KeyCodes,
    /// The position of the key being pressed, kept between its key and character events.
    place: Option<KeyCode>,
    /// The number under which macroquad keeps events for us.
    subscriber: usize,
    is_closed: bool,
}

impl EventCollector {
    pub fn subscribe() -> EventCollector {
        simulate_mouse_with_touch(false);
        EventCollector { subscriber: register_input_subscriber(), ..EventCollector::default() }
    }

    /// Returns what has happened since the last frame.
    pub fn collect(&mut self) -> Vec<WindowEvent> {
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        // macroquad keeps every typed character until this is called.
        clear_input_queue();
        #[cfg(windows)]
        platform::system::pass_on_input(self);
        if is_quit_requested() {
            self.quit_requested_event();
        }
        self.take_events()
    }

    pub fn is_window_closed(&self) -> bool {
        self.is_closed
    }

    #[cfg(test)]
    pub fn reading(key_codes: KeyCodes) -> EventCollector {
        EventCollector { key_codes, ..EventCollector::default() }
    }

    /// On a Persian or Russian layout, points are typed by the keys that bear their Latin letters.
    pub fn take_events(&mut self) -> Vec<WindowEvent> {
        let by_key = std::mem::take(&mut self.typed_another_script);
        for (index, letter) in self.letter_keys.drain(..).rev().filter(|_| by_key) {
            self.events.insert(index, WindowEvent::Key(KeyPress::Character(letter)));
        }
        std::mem::take(&mut self.events)
    }

    fn press(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        let repeats = |press: &KeyPress| {
            !matches!(press, KeyPress::Enter | KeyPress::Space | KeyPress::Escape | KeyPress::Paste)
        };
        let press = key_press(key, modifiers).filter(|press| !repeat || repeats(press));
        self.events.extend(press.map(WindowEvent::Key));
    }

    fn pointer(&mut self, finger: Option<u64>, phase: PointerPhase, x: f32, y: f32) {
        self.events.push(WindowEvent::Pointer(Pointer { finger, phase, at: vec2(x, y) }));
    }
}

/// AltGr arrives as Ctrl and Alt on Windows.
fn is_command(modifiers: KeyMods) -> bool {
    modifiers.logo || modifiers.ctrl && !modifiers.alt
}

/// Whether the character belongs to a script other than Latin, such as Greek or Arabic.
fn is_of_another_script(character: char) -> bool {
    matches!(character, '\u{370}'..'\u{1d00}' | '\u{2d00}'..'\u{e000}')
}

/// Returns the key of the shortcut whose letter is `character`.
fn shortcut_key(character: char) -> Option<KeyCode> {
    // With Ctrl, macOS gives a letter's control character.
    let is_its = |letter: char| {
        letter == character.to_ascii_lowercase() || letter as u32 & 0x1F == character as u32
    };
    SHORTCUT_KEYS.iter().find(|entry| is_its(entry.1)).map(|entry| entry.0)
}

fn key_press(key: KeyCode, modifiers: KeyMods) -> Option<KeyPress> {
    let command = is_command(modifiers);
    Some(match key {
        KeyCode::Z if command && modifiers.shift => KeyPress::Redo,
        KeyCode::Z if command => KeyPress::Undo,
        KeyCode::Y if command => KeyPress::Redo,
        KeyCode::C if command => KeyPress::Copy,
        KeyCode::V if command => KeyPress::Paste,
        _ if command || modifiers.alt => return None,
        KeyCode::Left => KeyPress::Arrow(Vec2::NEG_X),
        KeyCode::Right => KeyPress::Arrow(Vec2::X),
        KeyCode::Up => KeyPress::Arrow(Vec2::NEG_Y),
        KeyCode::Down => KeyPress::Arrow(Vec2::Y),
        KeyCode::Tab => {
            KeyPress::Tab(if modifiers.shift { Direction::Backward } else { Direction::Forward })
        }
        KeyCode::PageUp => KeyPress::Page(Direction::Backward),
        KeyCode::PageDown => KeyPress::Page(Direction::Forward),
        KeyCode::Home => KeyPress::End(Direction::Backward),
        KeyCode::End => KeyPress::End(Direction::Forward),
        KeyCode::Enter | KeyCode::KpEnter => KeyPress::Enter,
        KeyCode::Space => KeyPress::Space,
        KeyCode::Backspace => KeyPress::Backspace,
        KeyCode::Escape => KeyPress::Escape,
        _ => return None,
    })
}

impl EventHandler for EventCollector {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn quit_requested_event(&mut self) {
        self.is_closed = true;
        // Closing counts as hiding, which stops the clock and saves it.
        self.events.push(HostEvent::Hidden { at: platform::now() }.into());
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer(None, PointerPhase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.pointer(None, PointerPhase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.pointer(None, PointerPhase::Up, x, y),
            // The mouse has come back into the window, and was let go outside it.
            MouseButton::Unknown => self.pointer(None, PointerPhase::Cancel, x, y),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.events.push(WindowEvent::Wheel(-y * Platform::WHEEL_UNIT));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => PointerPhase::Down,
            TouchPhase::Moved => PointerPhase::Move,
            TouchPhase::Ended => PointerPhase::Up,
            TouchPhase::Cancelled => PointerPhase::Cancel,
        };
        self.pointer(Some(id), phase, x, y);
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        if self.key_codes == KeyCodes::Letters || !is_command(modifiers) {
            self.press(key, modifiers, repeat);
        }
        let key = match self.key_codes {
            KeyCodes::Letters => key,
            KeyCodes::Places => *self.place.insert(key),
            KeyCodes::FirstLayout => self.place.take().unwrap_or(key),
        };
        let letter =
            LETTERS.chars().find(|letter| letter.to_ascii_uppercase() as u32 == key as u32);
        self.letter_keys.extend(letter.map(|letter| (self.events.len(), letter)));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        let has_no_latin = is_of_another_script(character);
        #[cfg(target_os = "linux")]
        if self.key_codes == KeyCodes::FirstLayout && has_no_latin {
            self.place = platform::system::place_of(character);
        }
        if self.key_codes != KeyCodes::Letters && is_command(modifiers) {
            let key = if has_no_latin { self.place } else { shortcut_key(character) };
            self.press(key.unwrap_or(KeyCode::Unknown), modifiers, repeat);
        }
        // X11 gives arrows and function keys as characters of the private area and beyond.
        if !is_command(modifiers) && !character.is_control() && character < '\u{e000}' {
            self.events.push(WindowEvent::Typed(character));
        }
        let latin = match character {
            _ if modifiers.ctrl || modifiers.logo || repeat => None,
            '۰'..='۹' => char::from_digit(character as u32 - '۰' as u32, 10),
            '٠'..='٩' => char::from_digit(character as u32 - '٠' as u32, 10),
            _ if character.is_ascii() => {
                Some(character.to_ascii_lowercase()).filter(char::is_ascii_alphanumeric)
            }
            _ => {
                self.typed_another_script = true;
                None
            }
        };
        self.events.extend(latin.map(|character| WindowEvent::Key(KeyPress::Character(character))));
    }

    fn window_minimized_event(&mut self) {
        #[cfg(target_os = "macos")]
        if platform::system::is_in_front() {
            return;
        }
        if Platform::TRUSTS_MINIMISE_EVENTS {
            self.events.push(WindowEvent::Host(HostEvent::Hidden { at: platform::now() }));
        }
    }

    fn window_restored_event(&mut self) {
        if Platform::TRUSTS_MINIMISE_EVENTS {
            self.events.push(WindowEvent::Host(HostEvent::Shown));
        }
    }
}
