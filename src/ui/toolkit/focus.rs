//! The keyboard's focus on one screen, and the keys that move it.

use crate::platform::Role;
use macroquad::math::{Rect, Vec2};

use super::action::{Action, Leave};
use super::events::{Direction, KeyPress};
use super::scene::{Item, Scene};
use super::scroll::Scroll;

/// How far an arrow scrolls a sheet towards a control that is still out of sight, in dp.
const SCROLL_STEP: f32 = 80.0;

#[derive(Default)]
pub struct Focus {
    current: Option<Action>,
    /// A control that disappeared while it had the focus, and gets it back if it returns.
    remembered: Option<Action>,
    /// The `first_focus` of the last scene.
    first: Option<Action>,
    /// The direction in which a key has just scrolled, perhaps away from the focus.
    scrolled: Option<Direction>,
    /// Where the last arrow came from, and its direction, so that the opposite one leads back.
    came_from: Option<(Action, Vec2)>,
    /// The middle of the control that had the focus in the last scene.
    place: Option<Vec2>,
}

impl Focus {
    pub fn current(&self) -> Option<&Action> {
        self.current.as_ref()
    }

    pub fn set(&mut self, action: Action) {
        // Pressing a substitute such as Resume brings the remembered control back, so keep it.
        self.remembered.take_if(|_| self.current.as_ref() != Some(&action));
        (self.current, self.came_from) = (Some(action), None);
    }

    /// Moves the focus, and scrolls to it.
    pub fn reveal(&mut self, action: Option<Action>, scene: &Scene, scroll: &mut Scroll) {
        if let Some(action) = action {
            scroll.by(hidden_distance(scene, &action), scene);
            self.set(action);
        }
    }

    /// Handles a key that moves the focus or scrolls, and returns the control that it presses.
    /// `shows` is whether the focus is drawn.
    pub fn handle_key(
        &mut self,
        key: KeyPress,
        shows: &mut bool,
        scene: &Scene,
        scroll: &mut Scroll,
    ) -> Option<Action> {
        let focused =
            self.current.as_ref().and_then(|action| scene.control(action)).filter(|_| *shows);
        let can_scroll = scene.sheet.is_some_and(|sheet| sheet.max_scroll > 0.0);
        let page = scene.sheet.map_or(0.0, |sheet| sheet.window.h * 0.85);
        match key {
            KeyPress::End(direction) => self.scroll(direction, f32::INFINITY, scene, scroll),
            KeyPress::Page(direction) => self.scroll(direction, page, scene, scroll),
            // Space scrolls a long text, as it does elsewhere, and must not press the close button.
            KeyPress::Space if can_scroll && focused.is_none_or(|item| !item.scrolls) => {
                self.scroll(Direction::Forward, page, scene, scroll);
            }
            // The first key only shows where the focus is.
            KeyPress::Arrow(_) | KeyPress::Tab(_) | KeyPress::Enter | KeyPress::Space
                if !*shows =>
            {
                *shows = true;
                self.reveal(self.current.clone().or_else(|| first_focus(scene)), scene, scroll);
            }
            KeyPress::Arrow(way) => {
                let is_back = |(action, last): &(Action, Vec2)| {
                    *last == -way && scene.control(action).is_some_and(|it| it.enabled)
                };
                let back = self.came_from.clone().filter(is_back).map(|it| it.0);
                let next = back.or_else(|| neighbour(focused?, way, scene, scroll.offset));
                // A distant control is approached in steps, so that the text before it can be read.
                match next
                    .filter(|action| hidden_distance(scene, action).abs() <= 2.0 * SCROLL_STEP)
                {
                    None => scroll.by(way.y * SCROLL_STEP, scene),
                    next => {
                        let from = self.current.clone();
                        self.reveal(next, scene, scroll);
                        self.came_from = from.zip(Some(way));
                    }
                }
            }
            KeyPress::Tab(direction) => {
                self.reveal(self.next_in_order(direction, scene), scene, scroll)
            }
            KeyPress::Enter | KeyPress::Space => {
                return focused.filter(|item| item.enabled)?.action.clone();
            }
            _ => {}
        }
        None
    }

    fn scroll(&mut self, direction: Direction, distance: f32, scene: &Scene, scroll: &mut Scroll) {
        scroll.by(direction.sign() * distance, scene);
        self.scrolled = Some(direction);
    }

    /// Puts the focus on a control that is there and in sight. Says whether it moved.
    pub fn repair(&mut self, shows: bool, scene: &Scene) -> bool {
        let before = self.current.clone();
        let exists = |action: &Action| scene.control(action).is_some();
        let scrolled = self.scrolled.take();
        // If a disabled control has a new substitute, as Pause has Resume, the focus moves there.
        let has_substitute =
            std::mem::replace(&mut self.first, scene.first_focus.clone()) != scene.first_focus;
        let holds = |action: &Action| {
            scene.control(action).is_some_and(|item| item.enabled || !has_substitute)
        };
        if !before.as_ref().is_some_and(holds) {
            let returned = self.remembered.take_if(|remembered| exists(remembered));
            if returned.is_none() {
                self.remembered = self.remembered.take().or(before.clone());
            }
            // In a list, what undoes a removal takes the place of what was removed.
            let is_in_place = |item: &Item| {
                item.scrolls && item.enabled && self.place.is_some_and(|at| item.rect.contains(at))
            };
            let in_place = scene.controls().find(|it| is_in_place(it.1)).map(|it| it.0.clone());
            self.current =
                returned.or_else(|| in_place.or_else(|| first_focus(scene)).filter(|_| shows));
        } else if scrolled.is_some()
            && before.as_ref().is_some_and(|action| hidden_distance(scene, action) != 0.0)
        {
            let mut in_sight = content_in_sight(scene);
            let nearest = if scrolled == Some(Direction::Forward) {
                in_sight.next_back()
            } else {
                in_sight.next()
            };
            self.current = nearest.or_else(|| first_focus(scene));
        }
        self.place =
            self.current.as_ref().and_then(|it| scene.control(it)).map(|it| it.rect.center());
        self.current != before
    }

    fn next_in_order(&self, direction: Direction, scene: &Scene) -> Option<Action> {
        let usable =
            |&(action, item): &(&Action, &Item)| item.enabled || Some(action) == self.current();
        let order: Vec<&Action> =
            scene.controls().filter(usable).map(|(action, _)| action).collect();
        let here = order.iter().position(|&action| Some(action) == self.current())?;
        let step = if direction == Direction::Forward { 1 } else { order.len() - 1 };
        Some(order[(here + step) % order.len()].clone())
    }
}

fn hidden_distance(scene: &Scene, action: &Action) -> f32 {
    scene.control(action).map_or(0.0, |item| scene.distance_to_reveal(item))
}

fn content_in_sight(scene: &Scene) -> impl DoubleEndedIterator<Item = Action> {
    let shows = |item: &Item| item.enabled && item.scrolls && scene.distance_to_reveal(item) == 0.0;
    scene.controls().filter(move |(_, item)| shows(item)).map(|(action, _)| action.clone())
}

/// Chooses the scene's own first focus, or else Cancel, or else the first control in sight.
fn first_focus(scene: &Scene) -> Option<Action> {
    let cancel = Some(Action::new(Leave::Cancel)).filter(|cancel| scene.control(cancel).is_some());
    let any = || scene.controls().find(|(_, item)| item.enabled).map(|(action, _)| action.clone());
    scene.first_focus.clone().or(cancel).or_else(|| content_in_sight(scene).next()).or_else(any)
}

/// The nearest enabled control in the direction `way`.
fn neighbour(from: &Item, way: Vec2, scene: &Scene, scrolled: f32) -> Option<Action> {
    let is_in_rail = |item: &Item| {
        matches!(item.role, Role::Tab { .. })
            && scene.sheet.is_some_and(|it| item.rect.y < it.window.bottom() - 1.0)
    };
    // The header and the footer stay put, so they count as lying above and below all that scrolls.
    let place = |item: &Item| -> Rect {
        let as_footer = scene.sheet.filter(|sheet| item.rect.y >= sheet.window.bottom() - 1.0);
        let shift = if item.scrolls || is_in_rail(item) {
            scrolled
        } else {
            as_footer.map_or(0.0, |sheet| sheet.max_scroll)
        };
        item.rect.offset(Vec2::Y * shift)
    };
    let here = place(from);
    let cost = |item: &Item| {
        let there = place(item);
        let offset = there.center() - here.center();
        let reach = (there.size() + here.size()) / 2.0;
        let ahead = offset.dot(way) - reach.dot(way.abs());
        let aside = (offset.abs() - reach).dot(way.perp().abs()) + 4.0;
        let is_off_line = aside > 0.0 && (from.reach.is_some() || way.y == 0.0);
        // The board and the rail are left only when nothing in them lies that way.
        let crosses_rail = is_in_rail(item) != is_in_rail(from);
        let leaves = crosses_rail || from.reach.is_some() && item.reach.is_none();
        let is_reachable =
            if crosses_rail { way.y == 0.0 } else { !is_off_line || scene.sheet.is_none() };
        let detour = 1e4 * f32::from(is_off_line) + 2e4 * f32::from(leaves) + aside.max(0.0);
        (ahead > -4.0 && is_reachable)
            .then_some(ahead + detour + 0.02 * offset.dot(way.perp()).abs())
    };
    let candidates = scene.controls().filter(|(_, item)| item.enabled);
    let costed = candidates.filter_map(|(action, item)| Some((cost(item)?, action)));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action.clone())
}
