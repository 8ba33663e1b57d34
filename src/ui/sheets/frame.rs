//! A sheet's card, with its title, its close button and its scrolling content.

use macroquad::math::{Rect, Vec2, vec2};

use super::{Page, rows};
use crate::platform::Role;
use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::gfx::shape::{Shape, Slab, inset};
use crate::ui::scene::{Item, Scene, SheetFrame, TOUCH_SIZE};
use crate::ui::text::{Icon, Key};
use crate::ui::theme::{shadow, translucent};

const HEADER: f32 = 60.0;
const MAX_WIDTH: f32 = 460.0;
const PADDING: f32 = 14.0;
const GAP: f32 = 8.0;

/// Covers the table with `page`. `area` is the part of `screen` that is clear of system bars.
pub fn draw(canvas: &mut Canvas, page: &Page, screen: Rect, area: Rect, scroll: f32, nested: bool) {
    let theme = canvas.theme;
    let width = (area.w - 12.0).min(MAX_WIDTH);
    let (content, height) = lay_out(canvas, page, width - 2.0 * PADDING);
    let card_height = (HEADER + height + PADDING).min(area.h - 12.0);
    // On a phone the sheet lies at the bottom, in reach of the thumb.
    let share_above = if area.w < MAX_WIDTH + 40.0 { 1.0 } else { 0.5 };
    let y = area.y + 6.0 + (area.h - 12.0 - card_height) * share_above;
    let card = Rect::new(area.center().x - width / 2.0, y, width, card_height);
    let window = Rect { y: card.y + HEADER - 4.0, h: card.h - HEADER, ..card };
    let max_scroll = (HEADER + height + PADDING - card.h).max(0.0);
    let scroll = scroll.clamp(0.0, max_scroll);

    canvas.scene.items.clear();
    canvas.scene.table = None;
    canvas.scene.sheet = Some(SheetFrame { card, window, max_scroll });
    canvas.slab(Slab::new(
        inset(screen, -2.0),
        0.0,
        shadow(if theme.outlined { 0.85 } else { 0.5 }),
    ));
    canvas.plate(card, 20.0, theme.card);
    header(canvas, &page.title, Rect { h: HEADER, ..card }, nested);

    canvas.scene.shapes.push(Shape::Clip(Some(window)));
    append(&mut canvas.scene, content, card.point() + vec2(PADDING, HEADER - scroll), window);
    canvas.scene.shapes.push(Shape::Clip(None));
    if max_scroll > 0.0 {
        let track = Rect::new(card.right() - 8.0, window.y + 4.0, 4.0, window.h - 20.0);
        let h = (track.h * window.h / (window.h + max_scroll)).max(24.0);
        let thumb = Rect { y: track.y + (track.h - h) * scroll / max_scroll, h, ..track };
        canvas.slab(Slab::new(
            canvas.mirrored(thumb, card),
            2.0,
            translucent(theme.soft_text, 0.6),
        ));
    }
    if scroll > 0.0 {
        canvas.slab(Slab::new(Rect { h: 1.0, ..window }, 0.0, theme.border));
    }
}

/// Draws the rows from the origin down into a scene of their own, and returns their height.
fn lay_out(canvas: &mut Canvas, page: &Page, width: f32) -> (Scene, f32) {
    let beneath = std::mem::take(&mut canvas.scene);
    let mut y = 0.0;
    for row in &page.rows {
        y += rows::draw(canvas, row, Rect::new(0.0, y, width, 0.0)) + GAP;
    }
    (std::mem::replace(&mut canvas.scene, beneath), y - GAP)
}

fn append(scene: &mut Scene, content: Scene, offset: Vec2, window: Rect) {
    for mut shape in content.shapes {
        let (anchor, reach) = match &mut shape {
            Shape::Slab(slab) => (&mut slab.centre, slab.half_size.length() + slab.blur),
            Shape::Lettering(text) => (&mut text.origin, 2.0 * text.size),
            Shape::Clip(_) => continue,
        };
        *anchor += offset;
        if (anchor.y - window.center().y).abs() < window.h / 2.0 + reach {
            scene.shapes.push(shape);
        }
    }
    let moved = |item: Item| Item { rect: item.rect.offset(offset), scrolls: true, ..item };
    scene.items.extend(content.items.into_iter().map(moved));
    scene.overflows.extend(content.overflows);
}

fn header(canvas: &mut Canvas, title: &str, rect: Rect, nested: bool) {
    let theme = canvas.theme;
    let (left, right) = (rect.x + 6.0, rect.right() - 6.0 - TOUCH_SIZE);
    let (icon, key, button_x, title_x) = if nested {
        (Icon::Left, Key::Back, left, left + TOUCH_SIZE)
    } else {
        (Icon::Close, Key::Close, right, rect.x + PADDING + 4.0)
    };
    let room = Rect::new(title_x, rect.y + 6.0, rect.w - TOUCH_SIZE - 24.0, TOUCH_SIZE);
    let room = canvas.mirrored(room, rect);
    canvas.text(title, Style::title(23.0, theme.text), room);
    canvas.describe(Role::Heading, title.into(), room);

    let button = canvas.mirrored(Rect::new(button_x, rect.y + 6.0, TOUCH_SIZE, TOUCH_SIZE), rect);
    let icon = if canvas.words.right_to_left() { icon.mirrored() } else { icon };
    canvas.icon(icon, button.center(), 24.0, theme.text);
    canvas.control(Action::Back, Role::Button, canvas.words.get(key), button, true);
}
