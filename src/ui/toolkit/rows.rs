//! Draws each kind of row. Rows grow to hold their text, and mirror with the language.

use super::field;
use macroquad::math::{Rect, vec2};

use super::action::Action;
use super::buttons::{self, GAP, RADIUS, cell, grid_height};
use super::canvas::{Canvas, Style};
use super::gfx::shape::{RoundedRect, inset};
use super::page::{Card, Picture, Row};
use super::scene::{Item, TOUCH_SIZE};
use super::text::{Icon, Key};
use super::theme::{BODY, LEAD, SMALL};
use crate::platform::Role;

/// Text starts this far in, to line up with the rounded buttons.
const INDENT: f32 = 4.0;
const WIDEST_BUTTON: f32 = 560.0;
/// From this width on, columns lie side by side.
pub const TWO_COLUMNS: f32 = 660.0;

/// Draws `row` down from the top of `at`, and returns its height.
fn draw(canvas: &mut Canvas, row: &Row, at: Rect) -> f32 {
    let theme = canvas.theme;
    match row {
        Row::Heading(text) => {
            let at = Rect { y: at.y + GAP, ..at };
            GAP + paragraph(canvas, text, Style::title(LEAD, theme.text), Role::Heading, at)
        }
        Row::Text(text) => {
            paragraph(canvas, text, Style::body(BODY, theme.text), Role::Text, at) + GAP / 2.0
        }
        Row::Buttons(list) => {
            let room = Rect { w: at.w.min(WIDEST_BUTTON * list.len() as f32), ..at };
            buttons::draw(canvas, list, canvas.mirrored(room, at))
        }
        Row::Switch { label, on, action } => switch(canvas, label, *on, action, at),
        Row::Stepper { label, value, steps } => stepper(canvas, label, value, steps, at),
        Row::Choice { label, options } => choice(canvas, label, options, at),
        Row::Field(text) => field::draw(canvas, text, at),
        Row::Columns(both) => columns(canvas, both, at),
        Row::Grid(cards) => grid(canvas, cards, at),
        Row::Group(label) => {
            canvas.describe(Role::RadioGroup, label.clone(), Rect { h: TOUCH_SIZE, ..at });
            -GAP
        }
        Row::Drawing { height, draw } => {
            draw(canvas, Rect { h: *height, ..at });
            *height
        }
        Row::Note { picture, text } => note(canvas, picture, text, at),
        Row::Picture { picture, caption } => captioned(canvas, picture, caption, at),
        Row::Card(card) => grid(canvas, std::slice::from_ref(card), at),
    }
}

/// Draws `rows` one below another, and returns their height.
pub fn draw_all(canvas: &mut Canvas, rows: &[Row], at: Rect) -> f32 {
    let below = |y, row| y + draw(canvas, row, Rect { y, ..at }) + GAP;
    rows.iter().fold(at.y, below) - at.y - GAP
}

fn columns(canvas: &mut Canvas, [first, second]: &[Vec<Row>; 2], at: Rect) -> f32 {
    if at.w < TWO_COLUMNS {
        let above = draw_all(canvas, first, at) + GAP;
        return above + draw_all(canvas, second, Rect { y: at.y + above, ..at });
    }
    let [start, end] = [0, 1].map(|index| cell(canvas, at, 2, 0.0, 3.0 * GAP, index));
    draw_all(canvas, first, start).max(draw_all(canvas, second, end))
}

fn grid(canvas: &mut Canvas, cards: &[Card], at: Rect) -> f32 {
    let columns = buttons::card_columns(canvas, at.w).min(cards.len().max(1));
    let (width, mut y) = (cell(canvas, at, columns, 0.0, GAP, 0).w, at.y);
    for line in cards.chunks(columns) {
        let height = line.iter().map(|card| card.height(canvas, width)).fold(0.0, f32::max);
        for (index, card) in line.iter().enumerate() {
            let rect = cell(canvas, Rect { y, ..at }, columns, height, GAP, index);
            buttons::draw_card(canvas, card, rect);
        }
        y += height + GAP;
    }
    y - at.y - GAP
}

fn captioned(canvas: &mut Canvas, picture: &Picture, caption: &str, at: Rect) -> f32 {
    let beside = at.w >= 380.0;
    let side = if beside { 170.0 } else { 190.0 };
    let x = if beside { at.x + INDENT } else { at.center().x - side / 2.0 };
    picture(canvas, canvas.mirrored(Rect::new(x, at.y, side, side), at));
    let style = Style::body(BODY, canvas.theme.text);
    if beside {
        let room = Rect { x: at.x + side + 14.0, w: at.w - side - 14.0, ..at };
        paragraph(canvas, caption, style, Role::Text, canvas.mirrored(room, at)).max(side)
    } else {
        let room = Rect { y: at.y + side + 12.0, ..at };
        side + 12.0 + paragraph(canvas, caption, style, Role::Text, room)
    }
}

fn note(canvas: &mut Canvas, picture: &Picture, text: &str, at: Rect) -> f32 {
    let (side, style) = (56.0, Style::body(BODY, canvas.theme.text));
    let lead = side + 2.0 * GAP + INDENT;
    let row = Rect { h: canvas.measure(&[(text, style)], at.w - lead).max(side), ..at };
    picture(
        canvas,
        canvas.mirrored(Rect::new(at.x + GAP, row.center().y - side / 2.0, side, side), at),
    );
    let room = canvas.mirrored(Rect { x: at.x + lead, w: at.w - lead, ..row }, at);
    canvas.text(text, style, room);
    canvas.describe(Role::Text, text.into(), room);
    row.h + GAP / 2.0
}

fn paragraph(canvas: &mut Canvas, text: &str, style: Style, role: Role, at: Rect) -> f32 {
    let w = at.w - 2.0 * INDENT;
    let rect = Rect { x: at.x + INDENT, w, h: canvas.measure(&[(text, style)], w), ..at };
    canvas.text(text, style, rect);
    canvas.describe(role, text.into(), rect);
    rect.h
}

/// Draws `texts` at the start of a row that keeps `reserved` free at its end, and returns the row.
fn labelled_row(canvas: &mut Canvas, texts: &[(&str, Style)], reserved: f32, at: Rect) -> Rect {
    let w = at.w - reserved - INDENT;
    let row = Rect { h: (canvas.measure(texts, w) + 8.0).max(TOUCH_SIZE), ..at };
    canvas.texts(texts, canvas.mirrored(Rect { x: at.x + INDENT, w, ..row }, row));
    row
}

fn switch(canvas: &mut Canvas, label: &str, on: bool, action: &Action, at: Rect) -> f32 {
    let theme = canvas.theme;
    let row = labelled_row(canvas, &[(label, Style::body(BODY, theme.text))], 66.0, at);
    let track = Rect::new(row.right() - 56.0, row.center().y - 15.0, 52.0, 30.0);
    let knob = Rect::new(if on { track.right() - 30.0 } else { track.x }, track.y, 30.0, 30.0);
    let (track, knob) = (canvas.mirrored(track, row), canvas.mirrored(knob, row).center());
    if on {
        canvas.paint(RoundedRect::new(track, 15.0, theme.accent));
        canvas.paint(RoundedRect::disc(knob, 11.5, theme.on_accent));
        canvas.icon(Icon::Check, knob, 15.0, theme.accent);
    } else {
        canvas.paint(RoundedRect::new(track, 15.0, theme.soft_text).outlined(2.0));
        canvas.paint(RoundedRect::disc(knob, 8.0, theme.soft_text));
    }
    canvas.control(Item::control(action.clone(), Role::Switch { on }, label.into(), row));
    row.h
}

fn stepper(
    canvas: &mut Canvas,
    label: &str,
    value: &str,
    steps: &[(Action, bool); 2],
    at: Rect,
) -> f32 {
    let theme = canvas.theme;
    let texts =
        [(label, Style::body(SMALL, theme.soft_text)), (value, Style::body(BODY, theme.text))];
    let reserved = 2.0 * (TOUCH_SIZE + GAP);
    let row = labelled_row(canvas, &texts, reserved, at);
    let words = canvas.mirrored(Rect { w: row.w - reserved, ..row }, row);
    let reading = format!("{label}: {value}");
    canvas.describe(Role::Text, reading.clone(), words);
    let parts = [(Icon::Minus, Key::StepDown, 2.0), (Icon::Plus, Key::StepUp, 1.0)];
    for ((action, enabled), (icon, key, from_end)) in steps.iter().cloned().zip(parts) {
        let x = row.right() + GAP - from_end * (TOUCH_SIZE + GAP);
        let rect = Rect::new(x, row.center().y - TOUCH_SIZE / 2.0, TOUCH_SIZE, TOUCH_SIZE);
        let rect = canvas.mirrored(rect, row);
        canvas.plate(rect, RADIUS, theme.raised);
        canvas.icon(icon, rect.center(), 22.0, if enabled { theme.text } else { theme.disabled });
        let name = canvas.words.fill(key, &[("setting", label), ("value", value)]);
        canvas.control(Item {
            value: reading.clone(),
            enabled,
            ..Item::button(action, name, rect)
        });
    }
    row.h
}

fn choice(canvas: &mut Canvas, label: &str, options: &[(String, Action, bool)], at: Rect) -> f32 {
    let theme = canvas.theme;
    let above =
        paragraph(canvas, label, Style::body(SMALL, theme.soft_text), Role::RadioGroup, at) + 4.0;
    let at = Rect { y: at.y + above, ..at };
    let columns = match options.len() {
        count if count <= 3 || at.w >= 120.0 * count as f32 => count,
        count => count.div_ceil(2),
    };
    let style = Style::body(BODY, theme.text).centred();
    let width = cell(canvas, at, columns, 0.0, 6.0, 0).w - 10.0;
    let needed = options.iter().map(|option| canvas.measure(&[(&option.0, style)], width) + 10.0);
    let height = needed.fold(TOUCH_SIZE, f32::max);
    let room = vec2(width, height - 10.0);
    let shrink = canvas.shared_shrink(options.iter().map(|it| ([(&*it.0, style)], room)));
    for (index, (text, action, on)) in options.iter().enumerate() {
        let rect = cell(canvas, at, columns, height, 6.0, index);
        if *on {
            buttons::draw_chosen(canvas, rect)
        } else {
            canvas.plate(rect, RADIUS, theme.raised)
        }
        canvas.shrunk_texts(&[(text, style)], inset(rect, 5.0), shrink);
        canvas.control(Item::control(action.clone(), Role::Radio { on: *on }, text.clone(), rect));
    }
    above + grid_height(options.len(), columns, height, 6.0)
}
