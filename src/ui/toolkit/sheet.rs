//! A sheet's card, with its title, its close button and its scrolling content.

use macroquad::math::{Rect, Vec2, vec2};

use super::action::{Action, Leave};
use super::canvas::{Canvas, Placement, Style};
use super::gfx::shape::{RoundedRect, Shape, inset};
use super::page::{Page, Row};
use super::rows;
use super::scene::{Item, Scene, SheetFrame, TOUCH_SIZE, sentences};
use super::text::{Icon, Key};
use super::theme::{shadow, translucent};
use crate::platform::Role;

const HEADER: f32 = 60.0;
pub const MAX_WIDTH: f32 = 460.0;
const PADDING: f32 = 14.0;
const GAP: f32 = 8.0;

/// Draws `page` as a dialog over what has been drawn so far.
pub fn draw(canvas: &mut Canvas, page: &Page) {
    let Placement { window, area, .. } = canvas.placement;
    let dimming = shadow(if canvas.theme.outlined { 0.85 } else { 0.5 });
    canvas.paint(RoundedRect::new(inset(window, -2.0), 0.0, dimming));
    canvas.describe(Role::Dialog, page.title.clone(), area);
    draw_card(canvas, page, area, true);
}

/// Draws `page` as a screen of its own within `area`, and returns its card.
pub fn draw_alone(canvas: &mut Canvas, page: &Page, area: Rect) -> Rect {
    draw_card(canvas, page, area, false)
}

fn draw_card(canvas: &mut Canvas, page: &Page, area: Rect, is_dialog: bool) -> Rect {
    let theme = canvas.theme;
    let width = (area.w - 12.0).min(MAX_WIDTH);
    let (content, height) = lay_out(canvas, page, width - 2.0 * PADDING);
    let card_height = (HEADER + height + PADDING).min(area.h - 12.0);
    // On a phone the sheet lies at the bottom, in reach of the thumb.
    let share_above = if area.w < MAX_WIDTH + 40.0 { 1.0 } else { 0.5 };
    let y = area.y + 6.0 + (area.h - 12.0 - card_height) * share_above;
    let card = Rect::new(area.center().x - width / 2.0, y, width, card_height);
    let window = Rect { y: card.y + HEADER - 6.0, h: card.h - HEADER + 2.0, ..card };
    let max_scroll = (HEADER + height + PADDING - card.h).max(0.0);
    let scroll = canvas.placement.scroll.clamp(0.0, max_scroll);

    canvas.scene.sheet = Some(SheetFrame { card, window, max_scroll, is_dialog });
    // A page that opens with a text asks or tells something, which is said with its title.
    let opening = if let Some(Row::Text(text)) = page.rows.first() { text } else { "" };
    canvas.scene.speech = sentences([&*page.title, opening]);
    canvas.card(card, 20.0, theme.card);
    header(canvas, &page.title, Rect { h: HEADER, ..card }, is_dialog);

    canvas.scene.shapes.push(Shape::Clip(Some(window)));
    append(&mut canvas.scene, content, card.point() + vec2(PADDING, HEADER - scroll), window);
    canvas.scene.shapes.push(Shape::Clip(None));
    if max_scroll > 0.0 {
        let track = Rect::new(card.right() - 8.0, window.y + 4.0, 4.0, window.h - 20.0);
        let h = (track.h * window.h / (window.h + max_scroll)).max(24.0);
        let thumb = Rect { y: track.y + (track.h - h) * scroll / max_scroll, h, ..track };
        canvas.paint(RoundedRect::new(
            canvas.mirrored(thumb, card),
            2.0,
            translucent(theme.soft_text, 0.6),
        ));
    }
    if scroll > 0.0 {
        canvas.paint(RoundedRect::new(Rect { h: 1.0, ..window }, 0.0, theme.border));
    }
    card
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
            Shape::RoundedRect(rect) => (&mut rect.centre, rect.half_size.length() + rect.blur),
            Shape::TextRun(text) => (&mut text.origin, 2.0 * text.size),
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

fn header(canvas: &mut Canvas, title: &str, rect: Rect, closes: bool) {
    let theme = canvas.theme;
    let (left, right) = (rect.x + 6.0, rect.right() - 6.0 - TOUCH_SIZE);
    let (icon, key, button_x, title_x) = if canvas.placement.is_nested {
        (Icon::Left, Key::Back, left, left + TOUCH_SIZE)
    } else {
        (Icon::Close, Key::Close, right, rect.x + PADDING + 4.0)
    };
    let room = Rect::new(title_x, rect.y + 6.0, rect.w - TOUCH_SIZE - 24.0, TOUCH_SIZE);
    let room = canvas.mirrored(room, rect);
    canvas.text(title, Style::title(23.0, theme.text), room);
    canvas.describe(Role::Heading, title.into(), room);
    if !closes {
        return;
    }

    let button = canvas.mirrored(Rect::new(button_x, rect.y + 6.0, TOUCH_SIZE, TOUCH_SIZE), rect);
    let icon = if canvas.words.right_to_left() { icon.mirrored() } else { icon };
    canvas.icon(icon, button.center(), 24.0, theme.text);
    canvas.control(Item::button(Action::new(Leave::Close), canvas.words.get(key), button));
}
