//! A description of the screen: what to draw, and what can be pressed. Lengths are in dp.

use super::typing::TextLimits;
use macroquad::math::{Rect, Vec2};

use super::action::{Action, hash};
use super::events::KeyPress;
use super::gfx::shape::{Shape, inset};
use crate::platform::{Element, Role};

/// The least width and height of a control, where the screen has room.
pub const TOUCH_SIZE: f32 = 48.0;

/// A control, or a text that a screen reader should find.
#[derive(Clone)]
pub struct Item {
    pub action: Option<Action>,
    pub role: Role,
    pub label: String,
    pub rect: Rect,
    pub enabled: bool,
    /// Whether it moves with a sheet's scrolling content.
    pub scrolls: bool,
    /// If set, a touch this far from the centre still hits, and the nearest such item wins.
    pub reach: Option<f32>,
    /// This number changes when the same action would now do something else.
    pub meaning: u8,
    /// A screen reader says this value after the control has changed it. A field has its text here.
    pub value: String,
    /// Only a text field has these.
    pub limits: Option<TextLimits>,
}

impl Item {
    pub fn text(role: Role, label: String, rect: Rect) -> Item {
        let (reach, meaning, value) = (None, 0, String::new());
        Item {
            action: None,
            role,
            label,
            rect,
            enabled: true,
            scrolls: false,
            reach,
            meaning,
            value,
            limits: None,
        }
    }

    pub fn control(action: Action, role: Role, label: String, rect: Rect) -> Item {
        Item { action: Some(action), ..Item::text(role, label, rect) }
    }

    pub fn button(action: Action, label: String, rect: Rect) -> Item {
        Item::control(action, Role::Button, label, rect)
    }

    pub fn enabled(self, enabled: bool) -> Item {
        Item { enabled, ..self }
    }
}

/// Something that can be dragged.
#[derive(Clone)]
pub struct Handle {
    /// A drag starts with a press on the control that has this action, or with one in `rect`.
    pub action: Action,
    pub rect: Rect,
    /// Whether it follows the pointer from the first touch, as a slider does.
    pub is_slider: bool,
}

#[derive(Clone, Copy)]
pub struct SheetFrame {
    pub card: Rect,
    /// The area through which the scrolling content is seen.
    pub window: Rect,
    pub max_scroll: f32,
    /// Whether it lies over a screen, so that a tap beside it closes it.
    pub is_dialog: bool,
}

#[derive(Default)]
pub struct Scene {
    /// The unique number of the screen that this scene shows.
    pub screen: u64,
    pub shapes: Vec<Shape>,
    /// The items are in reading order.
    pub items: Vec<Item>,
    pub handles: Vec<Handle>,
    /// Whether a handle at the window's edge shares that edge with others that can be moved.
    pub shares_edge: bool,
    /// Keys that press a control, or do something that has none.
    pub shortcuts: Vec<(KeyPress, Action)>,
    /// What Back and Escape press, if they are not to close the screen.
    pub back: Option<Action>,
    /// Where the keyboard starts, if not at the first control. A screen opens with it in sight.
    pub first_focus: Option<Action>,
    /// What a screen reader says when the screen opens, and whenever this changes.
    pub speech: String,
    pub sheet: Option<SheetFrame>,
    /// Texts that did not fit their box, even in the smallest type.
    pub overflows: Vec<String>,
    /// Layouts that tests look into.
    #[cfg(test)]
    pub probes: Vec<Box<dyn std::any::Any>>,
}

impl Scene {
    /// Keeps only the picture, as the background of a sheet.
    pub fn into_backdrop(self) -> Scene {
        Scene { shapes: self.shapes, overflows: self.overflows, ..Scene::default() }
    }

    pub fn controls(&self) -> impl DoubleEndedIterator<Item = (&Action, &Item)> + Clone {
        self.items.iter().filter_map(|item| Some((item.action.as_ref()?, item)))
    }

    pub fn control(&self, action: &Action) -> Option<&Item> {
        self.items.iter().find(|item| item.action.as_ref() == Some(action))
    }

    /// Returns the action of the shortcut `key`, and whether it is enabled.
    pub fn shortcut(&self, key: KeyPress) -> Option<(Action, bool)> {
        let (_, action) = self.shortcuts.iter().find(|shortcut| shortcut.0 == key)?;
        Some((action.clone(), self.control(action).is_none_or(|item| item.enabled)))
    }

    /// How far the sheet must scroll for `item` to show whole.
    pub fn distance_to_reveal(&self, item: &Item) -> f32 {
        let Some(sheet) = self.sheet.filter(|_| item.scrolls) else { return 0.0 };
        let (rect, window) = (inset(item.rect, -5.0), sheet.window);
        (rect.y - window.y).min(0.0) + (rect.bottom() - window.bottom()).max(0.0)
    }

    /// The enabled control under `at`.
    pub fn hit(&self, at: Vec2) -> Option<&Item> {
        let in_window = self.sheet.is_some_and(|sheet| sheet.window.contains(at));
        let controls = self.controls().map(|(_, item)| item);
        let is_under = |item: &&Item| {
            item.reach.is_none() && item.rect.contains(at) && item.scrolls == in_window
        };
        let distance = |item: &Item| item.rect.center().distance(at);
        let in_reach =
            controls.clone().filter(|item| item.reach.is_some_and(|reach| distance(item) <= reach));
        let nearest = || in_reach.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        controls.clone().find(is_under).or_else(nearest).filter(|item| item.enabled)
    }

    pub fn is_beside_dialog(&self, at: Vec2) -> bool {
        self.sheet.is_some_and(|sheet| sheet.is_dialog && !sheet.card.contains(at))
    }

    /// The number by which assistive technology knows the item at `index`.
    fn id(&self, index: usize) -> u32 {
        hash((self.screen, self.items[index].action.as_ref().map(Action::id).ok_or(index))) as u32
    }

    pub fn item_with_id(&self, id: u32) -> Option<&Item> {
        (0..self.items.len()).find(|&index| self.id(index) == id).map(|index| &self.items[index])
    }

    /// The items for assistive technology, at `scale` pixels to a dp.
    pub fn elements(&self, scale: f32, focus: Option<&Action>) -> Vec<Element> {
        let (mut dialog, mut group) = (None, None);
        let element = |(index, item): (usize, &Item)| {
            let id = self.id(index);
            let parent = if matches!(item.role, Role::Radio { .. } | Role::Tab { .. }) {
                group
            } else {
                dialog
            };
            match item.role {
                Role::Dialog => dialog = Some(id),
                Role::RadioGroup | Role::TabList => group = Some(id),
                _ => {}
            }
            Element {
                id,
                parent,
                role: item.role,
                label: item.label.clone(),
                bounds: [item.rect.x, item.rect.y, item.rect.w, item.rect.h].map(|dp| dp * scale),
                enabled: item.enabled,
                focused: focus.is_some() && item.action.as_ref() == focus,
            }
        };
        self.items.iter().enumerate().map(element).collect()
    }
}
