//! Composes the scene, and describes it to the platform.

use macroquad::math::{Rect, vec2};

use super::App;
use crate::platform::{Element, Status};
use crate::ui::canvas::{Attention, Canvas};
use crate::ui::scene::{Item, Scene};
use crate::ui::theme::Theme;
use crate::ui::{sheets, table};

/// A screen whose short side has more dp than this is drawn magnified, so that 4K looks the same.
const LARGEST_SHORT_SIDE: f32 = 820.0;
/// A screen with fewer dp than these, on its short and long side, is drawn reduced.
const SMALLEST_SCREEN: (f32, f32) = (300.0, 520.0);

impl App {
    pub fn theme(&self) -> &'static Theme {
        Theme::chosen(self.settings.theme, &self.preferences)
    }

    /// Physical pixels in one of the scene's dp.
    pub fn scale(&self) -> f32 {
        let size = self.safe_pixels().size();
        let (short, long) = (size.min_element(), size.max_element());
        let magnified = self.viewport.density.max(short / LARGEST_SHORT_SIDE);
        magnified.min(short / SMALLEST_SCREEN.0).min(long / SMALLEST_SCREEN.1).max(0.01)
    }

    fn safe_pixels(&self) -> Rect {
        let [left, top, right, bottom] = self.viewport.insets;
        let size = vec2(self.viewport.width - left - right, self.viewport.height - top - bottom);
        Rect::new(left, top, size.x.max(16.0), size.y.max(16.0))
    }

    pub(super) fn scroll(&self) -> f32 {
        let open = self.sheets.last().filter(|_| self.notices.is_empty());
        open.map_or(self.notice_scroll, |open| open.scroll)
    }

    pub(super) fn compose(&mut self) {
        let scale = self.scale();
        let in_dp =
            |rect: Rect| Rect::new(rect.x / scale, rect.y / scale, rect.w / scale, rect.h / scale);
        let screen = in_dp(Rect::new(0.0, 0.0, self.viewport.width, self.viewport.height));
        let area = in_dp(self.safe_pixels());
        let attention = Attention {
            hovered: self.pointers.mouse.and_then(|at| self.scene.hit(at)),
            pressed: self.pointers.pressed(),
            focused: self.keyboard.focus.filter(|_| self.keyboard.focus_shows),
        };
        let sheet = self.top_sheet();
        let mut canvas = Canvas {
            scene: Scene::default(),
            theme: self.theme(),
            words: &self.words,
            typesetter: &self.typesetter,
            large_text: self.large_text(),
            attention: if sheet.is_some() { Attention::default() } else { attention },
            upside_down: false,
        };
        let view = self.table_view();
        table::draw(&mut canvas, &view, area, &self.motion, self.pointers.drag());
        if let Some(sheet) = sheet {
            canvas.attention = attention;
            let nested = self.sheets.len() > 1 && self.notices.is_empty();
            sheets::draw(
                &mut canvas,
                &sheets::page(self, sheet),
                screen,
                area,
                self.scroll(),
                nested,
            );
        }
        (self.scene, self.feedback.prompt) = (canvas.scene, view.prompt);
    }

    pub(super) fn item_with_id(&self, id: u32) -> Option<&Item> {
        let mut items = self.scene.items.iter().enumerate();
        items.find(|(index, item)| item.id(*index) == id).map(|(_, item)| item)
    }

    pub fn status(&self) -> Status {
        let scale = self.scale();
        let elements = self.scene.items.iter().enumerate().map(|(index, item)| Element {
            id: item.id(index),
            role: item.role,
            label: item.label.clone(),
            bounds: [item.rect.x, item.rect.y, item.rect.w, item.rect.h].map(|dp| dp * scale),
            enabled: item.enabled,
            focused: self.keyboard.focus_shows
                && item.action.is_some()
                && item.action == self.keyboard.focus,
        });
        Status {
            language: self.words.language.code,
            right_to_left: self.words.right_to_left(),
            dark: self.theme().dark,
            clock_runs: self.clock_runs(),
            handles_back: self.handles_back(),
            elements: elements.collect(),
        }
    }
}
