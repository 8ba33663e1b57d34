//! Rows that are laid out first, and then shown through a window that may scroll.

use macroquad::math::{Rect, vec2};

use super::buttons::GAP;
use super::canvas::Canvas;
use super::gfx::shape::{RoundedRect, Shape};
use super::page::Row;
use super::rows;
use super::scene::{Item, Scene, SheetFrame};
use super::theme::translucent;

/// The rows have this much space on each side.
pub const PADDING: f32 = 14.0;

pub struct ScrollingRows {
    /// The rows, drawn downwards from the origin.
    content: Scene,
    pub height: f32,
}

impl ScrollingRows {
    /// Lays the rows out for a window of this width.
    pub fn new(canvas: &mut Canvas, rows: &[Row], width: f32) -> ScrollingRows {
        let (beneath, mut y) = (std::mem::take(&mut canvas.scene), 0.0);
        for row in rows {
            y += rows::draw(canvas, row, Rect::new(PADDING, y, width - 2.0 * PADDING, 0.0)) + GAP;
        }
        ScrollingRows { content: std::mem::replace(&mut canvas.scene, beneath), height: y - GAP }
    }

    /// Draws the rows in the frame's window, with this much room above and below them.
    pub fn draw(self, canvas: &mut Canvas, frame: SheetFrame, [above, below]: [f32; 2]) {
        let (theme, window, scene) = (canvas.theme, frame.window, &mut canvas.scene);
        let excess = above + self.height + below - window.h;
        let max_scroll = if excess > 0.5 { excess } else { 0.0 };
        let scroll = canvas.placement.scroll.clamp(0.0, max_scroll);
        let offset = window.point() + vec2(0.0, above - scroll);
        scene.sheet = Some(SheetFrame { max_scroll, ..frame });

        scene.shapes.push(Shape::Clip(Some(window)));
        for mut shape in self.content.shapes {
            let (anchor, reach) = match &mut shape {
                Shape::RoundedRect(rect) => (&mut rect.centre, rect.half_size.length() + rect.blur),
                Shape::TextRun(text) => (&mut text.origin, 2.0 * text.size),
                Shape::Clip(_) => continue,
            };
            *anchor += offset;
            if (anchor.y - window.center().y).abs() < window.h / 2.0 + reach {
                scene.shapes.push(shape);
            }
        }
        scene.shapes.push(Shape::Clip(None));
        let moved = |item: Item| Item { rect: item.rect.offset(offset), scrolls: true, ..item };
        scene.items.extend(self.content.items.into_iter().map(moved));
        scene.overflows.extend(self.content.overflows);
        scene.speech += &self.content.speech;

        if max_scroll > 0.0 {
            let track = Rect::new(window.right() - 8.0, window.y + 4.0, 4.0, window.h - 16.0);
            let h = (track.h * window.h / (window.h + max_scroll)).max(24.0);
            let thumb = Rect { y: track.y + (track.h - h) * scroll / max_scroll, h, ..track };
            canvas.paint(RoundedRect::new(
                canvas.mirrored(thumb, window),
                2.0,
                translucent(theme.soft_text, 0.6),
            ));
        }
        if scroll > 0.0 && frame.is_dialog {
            canvas.paint(RoundedRect::new(Rect { h: 1.0, ..window }, 0.0, theme.border));
        }
    }
}
