//! Rows that are laid out first, and then shown through a window that may scroll.

use macroquad::math::{Rect, vec2};

use super::buttons::{self, GAP, cell, grid_height};
use super::canvas::Canvas;
use super::gfx::shape::{RoundedRect, Shape};
use super::page::{List, Row};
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
    /// Lays the rows and the list out for a window of this width, with `padding` on each side.
    pub fn new(
        canvas: &mut Canvas,
        rows: &[Row],
        list: Option<&List>,
        width: f32,
        padding: f32,
    ) -> ScrollingRows {
        let (beneath, at) = (
            std::mem::take(&mut canvas.scene),
            Rect::new(padding, 0.0, width - 2.0 * padding, 0.0),
        );
        let mut height = rows::draw_all(canvas, rows, at);
        if let Some(list) = list {
            height += GAP + draw_list(canvas, list, Rect { y: height + GAP, ..at });
        }
        ScrollingRows { content: std::mem::replace(&mut canvas.scene, beneath), height }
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
        if scroll > 0.0 {
            canvas.paint(RoundedRect::new(Rect { h: 1.0, ..window }, 0.0, theme.border));
        }
    }
}

/// Returns the height of the whole list. The cards just out of sight are made too, so that the
/// keyboard and screen readers can go on to them.
fn draw_list(canvas: &mut Canvas, list: &List, at: Rect) -> f32 {
    let (columns, height) =
        (buttons::card_columns(canvas, at.w), list.height * canvas.text_scale());
    let (whole, window) = (grid_height(list.count, columns, height, GAP), canvas.placement.area.h);
    let top = (canvas.placement.scroll - at.y).min(whole - window);
    let line_at = |y: f32| (y / (height + GAP)) as usize;
    let (first, end) = (line_at(top).saturating_sub(2), line_at(top + window) + 4);
    for index in first * columns..list.count.min(end * columns) {
        let rect = cell(canvas, at, columns, height, GAP, index);
        buttons::draw_card(canvas, &(list.card)(index), rect);
    }
    whole
}
