//! Ignores a press that was aimed at a control which has just been replaced.
//!
//! It compares what a place means now with what it meant, so no screen has to think of it, and a
//! quick tap on anything that has not just changed always counts.

use macroquad::math::Vec2;

use super::action::{Action, hash};
use super::scene::{Item, Scene};

/// The longest time between the two halves of a double tap, in seconds.
const DOUBLE_TAP: f64 = 0.55;
/// The two halves of a double tap may land this many dp apart.
const DOUBLE_TAP_SPREAD: f32 = 24.0;
/// A player needs this many seconds to notice an unexpected change and stop their finger.
const REACTION: f64 = 0.6;

/// Each ignored tap extends the wait to this many seconds, so a quick run of taps is all ignored.
const TAP_RUN_GAP: f64 = 0.3;

/// Identifies what pressing something would do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Target(u64);

impl Target {
    pub fn of(scene: &Scene, item: &Item) -> Target {
        Target(hash((scene.screen, item.action.as_ref().map(Action::id), item.meaning)))
    }

    pub fn at(scene: &Scene, at: Vec2) -> Option<Target> {
        let backdrop = scene.is_beside_dialog(at).then_some(Target(scene.screen));
        scene.hit(at).map(|item| Target::of(scene, item)).or(backdrop)
    }
}

/// A scene that was replaced, and the time until which taps may still be aimed at it.
struct PastScene {
    scene: Scene,
    until: f64,
}

#[derive(Default)]
pub struct TapGuard {
    /// Where a press has just ended, until the scene that results from it is composed.
    released: Option<Vec2>,
    /// The scene in which the last press happened, and where that press ended.
    pressed: Option<(PastScene, Vec2)>,
    /// Scenes that were replaced without a tap: by the clock, the computer, a key or another copy.
    replaced: Vec<PastScene>,
    /// The last press of Enter, if no other key has followed it.
    entered: Option<(Target, f64)>,
}

impl TapGuard {
    pub fn allows(&mut self, scene: &Scene, at: Vec2, now: f64) -> bool {
        let has_changed = |past: &PastScene| {
            past.until > now && Target::at(&past.scene, at) != Target::at(scene, at)
        };
        let is_second_half = |(past, first): &(PastScene, Vec2)| {
            let control = |at| past.scene.hit(at).map(|item| Target::of(&past.scene, item));
            let on_same_control = control(at).is_some() && control(at) == control(*first);
            has_changed(past) && (on_same_control || at.distance(*first) < DOUBLE_TAP_SPREAD)
        };
        let is_too_late = |past: &PastScene| has_changed(past) && past.scene.hit(at).is_some();
        let doubled =
            self.pressed.iter_mut().filter(|pressed| is_second_half(pressed)).map(|(past, _)| past);
        let blocking = doubled.chain(self.replaced.iter_mut().filter(|past| is_too_late(past)));
        blocking.map(|past| past.until = past.until.max(now + TAP_RUN_GAP)).count() == 0
    }

    /// Works as [`TapGuard::allows`], for Enter on `target`.
    pub fn allows_enter(&mut self, target: Target, now: f64) -> bool {
        let is_second_half =
            self.entered.is_some_and(|(first, until)| until > now && first != target);
        if !is_second_half {
            self.entered = Some((target, now + DOUBLE_TAP));
        }
        !is_second_half
    }

    /// Any other key shows that the next Enter is deliberate.
    pub fn note_other_key(&mut self) {
        self.entered = None;
    }

    pub fn note_release(&mut self, at: Vec2) {
        self.released = Some(at);
    }

    pub fn note_new_scene(&mut self, mut old: Scene, new: &Scene, now: f64) {
        let targets = |scene: &Scene| {
            scene.controls().map(|(_, item)| Target::of(scene, item)).collect::<Vec<_>>()
        };
        old.shapes = Vec::new();
        self.replaced.retain(|past| past.until > now);
        if let Some(at) = self.released.take() {
            self.pressed = Some((PastScene { scene: old, until: now + DOUBLE_TAP }, at));
        } else if targets(&old) != targets(new) {
            self.replaced.push(PastScene { scene: old, until: now + REACTION });
        }
    }

    /// Extends the waits that began at `begun` by the drawing time, when nothing new was visible.
    pub fn note_drawing_time(&mut self, begun: f64, seconds: f64) {
        let pressed = self.pressed.iter_mut().map(|(past, _)| (&mut past.until, DOUBLE_TAP));
        let replaced = self.replaced.iter_mut().map(|past| (&mut past.until, REACTION));
        for (until, wait) in pressed.chain(replaced) {
            if *until == begun + wait {
                *until += seconds;
            }
        }
    }
}
