//! A description of the screen: what to draw, and what can be pressed. Lengths are in dp.

use std::hash::{DefaultHasher, Hash, Hasher};

use macroquad::math::{Rect, Vec2};

use super::action::Action;
use super::gfx::shape::{Shape, inset};
use super::table::Layout;
use crate::platform::Role;

/// The least width and height of a control, where the screen has room.
pub const TOUCH_SIZE: f32 = 48.0;

/// A control, or a text that a screen reader should find.
pub struct Item {
    pub action: Option<Action>,
    pub role: Role,
    pub label: String,
    pub rect: Rect,
    pub enabled: bool,
    /// Whether it moves with a sheet's scrolling content.
    pub scrolls: bool,
}

impl Item {
    /// The number by which assistive technology knows the item at `index` of a scene.
    pub fn id(&self, index: usize) -> u32 {
        let mut hasher = DefaultHasher::new();
        self.action.ok_or(index).hash(&mut hasher);
        hasher.finish() as u32
    }
}

#[derive(Clone, Copy)]
pub struct SheetFrame {
    pub card: Rect,
    /// Where the content shows.
    pub window: Rect,
    pub max_scroll: f32,
}

#[derive(Default)]
pub struct Scene {
    pub shapes: Vec<Shape>,
    /// In reading order.
    pub items: Vec<Item>,
    /// The table, unless a sheet covers it.
    pub table: Option<Layout>,
    pub sheet: Option<SheetFrame>,
    /// Texts that did not fit their box, even in the smallest type.
    pub overflows: Vec<String>,
}

impl Scene {
    pub fn controls(&self) -> impl Iterator<Item = (Action, &Item)> + Clone {
        self.items.iter().filter_map(|item| Some((item.action?, item)))
    }

    pub fn control(&self, action: Action) -> Option<&Item> {
        self.items.iter().find(|item| item.action == Some(action))
    }

    pub fn is_enabled(&self, action: Action) -> bool {
        self.control(action).is_some_and(|item| item.enabled)
    }

    /// How far the sheet must scroll for `item` to show whole.
    pub fn distance_to_reveal(&self, item: &Item) -> f32 {
        let Some(sheet) = self.sheet.filter(|_| item.scrolls) else { return 0.0 };
        let (rect, window) = (inset(item.rect, -6.0), sheet.window);
        (rect.y - window.y).min(0.0) + (rect.bottom() - window.bottom()).max(0.0)
    }

    /// The enabled control under `at`. On the board, the nearest point wins.
    pub fn hit(&self, at: Vec2) -> Option<Action> {
        let in_window = self.sheet.is_some_and(|sheet| sheet.window.contains(at));
        let button = self.controls().find(|(action, item)| {
            !matches!(action, Action::Point(_))
                && item.rect.contains(at)
                && item.scrolls == in_window
        });
        let point = || self.table.as_ref()?.board.nearest(at).map(Action::Point);
        button.map(|(action, _)| action).or_else(point).filter(|&action| self.is_enabled(action))
    }
}
