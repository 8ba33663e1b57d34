//! Turns pointers into taps, drags and scrolling, for a mouse or any number of fingers.

use macroquad::math::{Rect, Vec2};

use super::action::Action;
use super::events::{Pointer, PointerPhase};
use super::scene::{Handle, Scene};
use super::scroll::Scroll;
use super::tap_guard::{TapGuard, Target};

/// A pointer may move this many dp and still count as a tap.
const TAP_TOLERANCE: f32 = 10.0;

pub enum Gesture {
    Tap(Action),
    TapBesideDialog,
    Drag(Drag),
}

/// One moment of the drag of a [`Handle`].
pub struct Drag {
    pub handle: Action,
    pub handle_rect: Rect,
    /// The phase is `Move` until an `Up` or `Cancel` ends the drag.
    pub phase: PointerPhase,
    pub at: Vec2,
    /// The control under the pointer.
    pub over: Option<Action>,
}

enum Grip {
    /// The pointer has not moved far, so this may still be a tap.
    Still,
    /// The pointer has moved too far for a tap, and drags nothing.
    Astray,
    Handle(Handle),
    Sheet,
}

struct Press {
    finger: Option<u64>,
    start: Vec2,
    at: Vec2,
    /// What lay under the pointer when the press began.
    target: Option<Target>,
    grip: Grip,
    /// A recent time and the pointer's y at that time, for measuring the speed.
    earlier: (f64, f32),
    /// How fast it scrolls the sheet, in dp a second.
    speed: f32,
}

#[derive(Default)]
pub struct Gestures {
    presses: Vec<Press>,
    mouse: Option<Vec2>,
    pub guard: TapGuard,
}

impl Gestures {
    pub fn is_under_way(&self) -> bool {
        !self.presses.is_empty()
    }

    /// Forgets the presses, which began on a screen that is gone.
    pub fn cancel(&mut self) {
        self.presses.clear();
    }

    pub fn hovered(&self, scene: &Scene) -> Option<Action> {
        scene.hit(self.mouse?)?.action.clone()
    }

    pub fn pressed(&self, scene: &Scene) -> Option<Action> {
        let press = self.presses.iter().find(|press| matches!(press.grip, Grip::Still))?;
        scene.hit(press.start)?.action.clone()
    }

    /// Whether Enter should press this control, or is the second half of a double press.
    pub fn allows_enter(&mut self, action: &Action, scene: &Scene, now: f64) -> bool {
        scene
            .control(action)
            .is_some_and(|item| self.guard.allows_enter(Target::of(scene, item), now))
    }

    pub fn handle(
        &mut self,
        pointer: Pointer,
        scene: &Scene,
        scroll: &mut Scroll,
        now: f64,
    ) -> Option<Gesture> {
        let Pointer { finger, phase, at } = pointer;
        self.mouse = finger.is_none().then_some(at);
        let held = self.presses.iter().position(|press| press.finger == finger);
        let held = held.map(|index| self.presses.remove(index));
        let mut press = if phase == PointerPhase::Down {
            self.begin(pointer, scene, scroll, now)?
        } else {
            held?
        };
        if phase != PointerPhase::Cancel {
            self.move_press(&mut press, at, scene, scroll, now);
        }
        let gesture = match (&press.grip, phase) {
            (Grip::Handle(handle), _) => Some(Gesture::Drag(Drag {
                handle: handle.action.clone(),
                handle_rect: handle.rect,
                phase: if phase == PointerPhase::Down { PointerPhase::Move } else { phase },
                at,
                over: scene.hit(at).and_then(|item| item.action.clone()),
            })),
            (Grip::Still, PointerPhase::Up) => tap(&press, press.start, scene),
            // Sliding away cancels a tap, unless the finger stays on the same control.
            (Grip::Astray, PointerPhase::Up) => {
                tap(&press, at, scene).filter(|tap| matches!(tap, Gesture::Tap(_)))
            }
            (Grip::Sheet, PointerPhase::Up) => {
                scroll.speed = press.speed;
                None
            }
            _ => None,
        };
        match phase {
            PointerPhase::Down | PointerPhase::Move => self.presses.push(press),
            PointerPhase::Up if gesture.is_some() => self.guard.note_release(at),
            PointerPhase::Up | PointerPhase::Cancel => {}
        }
        gesture
    }

    fn begin(
        &mut self,
        pointer: Pointer,
        scene: &Scene,
        scroll: &mut Scroll,
        now: f64,
    ) -> Option<Press> {
        let Pointer { finger, at, .. } = pointer;
        let grip = match scene
            .handles
            .iter()
            .find(|handle| handle.is_slider && handle.rect.contains(at))
        {
            _ if !self.guard.allows(scene, at, now) => return None,
            Some(slider) => Grip::Handle(slider.clone()),
            None if scroll.catch() => Grip::Sheet,
            None => Grip::Still,
        };
        let target = Target::at(scene, at);
        Some(Press { finger, start: at, at, target, grip, earlier: (now, at.y), speed: 0.0 })
    }

    fn move_press(
        &self,
        press: &mut Press,
        at: Vec2,
        scene: &Scene,
        scroll: &mut Scroll,
        now: f64,
    ) {
        if matches!(press.grip, Grip::Still) && at.distance(press.start) > TAP_TOLERANCE {
            press.grip = self.grip_at(press.start, scene);
        }
        if matches!(press.grip, Grip::Sheet) {
            scroll.by(press.at.y - at.y, scene);
            let (then, y) = press.earlier;
            if now - then > 0.03 {
                (press.speed, press.earlier) = ((y - at.y) / (now - then) as f32, (now, at.y));
            }
        }
        press.at = at;
    }

    /// Decides what a press that began at `start` drags once it moves.
    fn grip_at(&self, start: Vec2, scene: &Scene) -> Grip {
        if scene.sheet.is_some_and(|sheet| sheet.max_scroll > 0.0 && sheet.card.contains(start)) {
            return Grip::Sheet;
        }
        let is_busy = self.presses.iter().any(|press| matches!(press.grip, Grip::Handle(_)));
        let is_held = |handle: &&Handle| match scene.hit(start) {
            Some(item) => item.action.as_ref() == Some(&handle.action),
            None => handle.rect.contains(start),
        };
        let handle = scene.handles.iter().find(is_held).filter(|_| !is_busy);
        handle.cloned().map_or(Grip::Astray, Grip::Handle)
    }
}

/// The tap at `at`, if what is there is still what the press began on.
fn tap(press: &Press, at: Vec2, scene: &Scene) -> Option<Gesture> {
    Target::at(scene, at).filter(|&target| Some(target) == press.target)?;
    Some(
        scene
            .hit(at)
            .and_then(|item| item.action.clone())
            .map_or(Gesture::TapBesideDialog, Gesture::Tap),
    )
}
