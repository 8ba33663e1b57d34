//! Fits the screens to the window, and composes their scene.

use macroquad::math::{Rect, vec2};

use super::stack::{Layer, Stack};
use crate::platform::Viewport;
use crate::screens::data::Data;
use crate::ui::toolkit::canvas::{Attention, Canvas, Placement};
use crate::ui::toolkit::scene::Scene;

/// A screen whose short side has more dp than this is drawn magnified, so that 4K looks the same.
const LARGEST_SHORT_SIDE: f32 = 820.0;
/// A screen with fewer dp than this on its short or long side is drawn scaled down.
const SMALLEST_SCREEN: (f32, f32) = (300.0, 520.0);

pub struct Display {
    pub viewport: Viewport,
}

impl Display {
    /// Returns the number of physical pixels in one of the scene's dp.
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

    /// An empty canvas that fills the window.
    pub fn canvas<'a>(&'a self, data: &'a Data) -> Canvas<'a> {
        let scale = self.scale();
        let in_dp =
            |rect: Rect| Rect::new(rect.x / scale, rect.y / scale, rect.w / scale, rect.h / scale);
        let window = in_dp(Rect::new(0.0, 0.0, self.viewport.width, self.viewport.height));
        Canvas {
            scene: Scene::default(),
            placement: Placement {
                window,
                area: in_dp(self.safe_pixels()),
                ..Placement::default()
            },
            theme: *data.theme(),
            materials: data.materials_of(data.settings.set),
            words: &data.words,
            large_text: data.large_text(),
            attention: Attention::default(),
            upside_down: false,
        }
    }

    pub fn compose(&self, stack: &Stack, data: &Data, attention: Attention) -> Scene {
        let mut canvas = self.canvas(data);
        let draw = |layer: &Layer, canvas: &mut Canvas| {
            canvas.placement.scroll = layer.scroll.offset;
            layer.screen.view(data, canvas);
        };
        if let Some(layer) = stack.beneath_sheet() {
            canvas.placement.is_covered = true;
            draw(layer, &mut canvas);
            canvas.scene = canvas.scene.into_backdrop();
        }
        canvas.attention = attention;
        (canvas.placement.is_covered, canvas.placement.is_nested) = (false, stack.is_nested());
        draw(stack.top(), &mut canvas);
        Scene { screen: stack.top().number, ..canvas.scene }
    }
}
