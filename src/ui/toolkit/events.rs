//! The input that a frame takes.

use macroquad::math::Vec2;

use crate::platform::HostEvent;

#[derive(Clone, Debug, PartialEq)]
pub enum WindowEvent {
    Pointer(Pointer),
    /// The wheel scrolls down by this many dp.
    Wheel(f32),
    Key(KeyPress),
    /// Any character that was typed. A Latin letter or a digit is also a `Key`.
    Typed(char),
    Host(HostEvent),
}

impl From<HostEvent> for WindowEvent {
    fn from(event: HostEvent) -> WindowEvent {
        WindowEvent::Host(event)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// The finger's id, or `None` for the mouse.
    pub finger: Option<u64>,
    pub phase: PointerPhase,
    /// The window gives this in physical pixels, and the app then scales it to dp.
    pub at: Vec2,
}

/// A direction along a list, a page, a game or a scale of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Backward,
    Forward,
}

impl Direction {
    pub fn sign(self) -> f32 {
        if self == Direction::Forward { 1.0 } else { -1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyPress {
    /// An arrow key, as a unit vector with y downwards.
    Arrow(Vec2),
    Tab(Direction),
    Page(Direction),
    /// The Home key is `Backward`, and the End key is `Forward`.
    End(Direction),
    Enter,
    Space,
    Escape,
    Backspace,
    Undo,
    Redo,
    Copy,
    Paste,
    /// A lower-case Latin letter or digit.
    Character(char),
}
