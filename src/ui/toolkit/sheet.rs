//! A sheet's card, with its title, its close button and its rows.

use macroquad::math::{Rect, Vec2};

use super::action::{Action, Leave};
use super::buttons;
use super::canvas::{Canvas, Placement, Style};
use super::gfx::shape::{RoundedRect, inset};
use super::page::{Button, List, Page, Row};
use super::scene::{Item, SheetFrame, TOUCH_SIZE};
use super::scrolling_rows::{PADDING, ScrollingRows};
use super::text::{Icon, Key};
use super::theme::{TITLE, shadow};
use crate::platform::Role;

const HEADER: f32 = 60.0;
const FOOTER: f32 = 60.0;
pub const MAX_WIDTH: f32 = 460.0;
/// A card keeps this far from the edge of the screen.
const MARGIN: f32 = 3.0;

/// Draws `page` as a dialog over what has been drawn so far.
pub fn draw(canvas: &mut Canvas, page: &Page) {
    dim(canvas, 0.5);
    draw_card(canvas, page, canvas.placement.area, None, None);
}

/// As [`draw`], with a list of any length after the rows.
pub fn draw_with_list(canvas: &mut Canvas, page: &Page, list: &List) {
    dim(canvas, 0.5);
    draw_card(canvas, page, canvas.placement.area, Some(list), None);
}

/// As [`draw`], with a button at the foot that never scrolls out of sight.
pub fn draw_with_footer(canvas: &mut Canvas, page: &Page, footer: Button) {
    dim(canvas, 0.5);
    draw_card(canvas, page, canvas.placement.area, None, Some(footer));
}

/// Draws `page` at the foot of the column offered by the screen beneath, which stays in sight.
pub fn draw_in_column(canvas: &mut Canvas, page: &Page) {
    let Placement { area, column, .. } = canvas.placement;
    let column = column.unwrap_or(area);
    // A narrow column is widened to the left.
    let w = column.w.max(300.0).min(area.w - 2.0 * MARGIN);
    let column = Rect { x: column.right() - w, w, ..column };
    dim(canvas, 0.12);
    draw_card(canvas, page, inset(column, -MARGIN), None, None);
}

/// Draws `page` as a dialog, upside down for the player across the table if `is_turned`.
pub fn draw_facing(canvas: &mut Canvas, page: &Page, is_turned: bool) {
    if !is_turned {
        return draw(canvas, page);
    }
    let area = canvas.placement.area;
    dim(canvas, 0.5);
    canvas.rotated(area.center(), Vec2::NEG_X, |canvas| draw_card(canvas, page, area, None, None));
    let turned = |rect: Rect| rect.offset(2.0 * (area.center() - rect.center()));
    let frame = canvas.scene.sheet;
    canvas.scene.sheet = frame.map(|frame| SheetFrame {
        card: turned(frame.card),
        window: turned(frame.window),
        ..frame
    });
}

fn dim(canvas: &mut Canvas, strength: f32) {
    let Placement { window, .. } = canvas.placement;
    let strength = if canvas.theme.outlined { 1.7 * strength } else { strength };
    canvas.paint(RoundedRect::new(inset(window, -2.0), 0.0, shadow(strength)));
}

fn draw_card(
    canvas: &mut Canvas,
    page: &Page,
    area: Rect,
    list: Option<&List>,
    footer: Option<Button>,
) {
    canvas.describe(Role::Dialog, page.title.clone(), canvas.placement.area);
    let (room, foot) = (inset(area, MARGIN), if footer.is_some() { FOOTER } else { 0.0 });
    let width = room.w.min(MAX_WIDTH);
    let content = ScrollingRows::new(canvas, &page.rows, list, width, PADDING);
    let height = (HEADER + content.height + foot + PADDING).min(room.h);
    // On a phone or in a column the sheet lies at the bottom, in reach of the thumb.
    let is_low = area.w < MAX_WIDTH + 40.0 || area != canvas.placement.area;
    let y = room.y + (room.h - height) * if is_low { 1.0 } else { 0.5 };
    let card = Rect::new(room.center().x - width / 2.0, y, width, height);

    // If a page starts with a text, a screen reader says that text after the title.
    let opening = if let Some(Row::Text(text) | Row::Note { text, .. }) = page.rows.first() {
        text
    } else {
        ""
    };
    canvas.scene.speech = canvas.words.sentences([&*page.title, opening]);
    // On a phone the card runs to the edges, or what lies beneath would show past its corners.
    let Placement { window, area: whole, .. } = canvas.placement;
    let to_edges =
        Rect::new(window.x - 2.0, card.y, window.w + 4.0, window.bottom() - card.y + 24.0);
    let fills_width = area == whole && room.w <= MAX_WIDTH;
    canvas.card(if fills_width { to_edges } else { card }, 20.0, canvas.theme.card);
    header(canvas, &page.title, Rect { h: HEADER, ..card });
    // The window reaches a little past the rows, for their focus rings.
    let window =
        Rect { y: card.y + HEADER - 6.0, h: card.h - HEADER - foot - PADDING + 12.0, ..card };
    content.draw(canvas, SheetFrame { card, window, max_scroll: 0.0, is_dialog: true }, [6.0; 2]);
    if let Some(button) = footer {
        let place = Rect::new(card.x + PADDING, window.bottom() + 4.0, card.w - 2.0 * PADDING, 0.0);
        canvas.scene.first_focus = Some(button.action.clone());
        buttons::draw(canvas, &[button], place);
    }
}

fn header(canvas: &mut Canvas, title: &str, rect: Rect) {
    let theme = canvas.theme;
    let (left, right) = (rect.x + 6.0, rect.right() - 6.0 - TOUCH_SIZE);
    let (icon, key, button_x, title_x) = if canvas.placement.is_nested {
        (Icon::Left, Key::Back, left, left + TOUCH_SIZE)
    } else {
        (Icon::Close, Key::Close, right, rect.x + PADDING + 4.0)
    };
    let room = Rect::new(title_x, rect.y + 6.0, rect.w - TOUCH_SIZE - 24.0, TOUCH_SIZE);
    let room = canvas.mirrored(room, rect);
    canvas.text(title, Style::title(TITLE, theme.text), room);
    canvas.describe(Role::Heading, title.into(), room);

    let button = canvas.mirrored(Rect::new(button_x, rect.y + 6.0, TOUCH_SIZE, TOUCH_SIZE), rect);
    let icon = if canvas.words.right_to_left() { icon.mirrored() } else { icon };
    canvas.icon(icon, button.center(), 24.0, theme.text);
    canvas.control(Item::button(Action::new(Leave::Close), canvas.words.get(key), button));
}
