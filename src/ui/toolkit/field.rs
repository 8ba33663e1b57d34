//! Draws a text field under its label.

use macroquad::math::Rect;

use super::buttons::RADIUS;
use super::canvas::{Canvas, Style};
use super::gfx::shape::{RoundedRect, inset};
use super::page::Field;
use super::scene::{Item, TOUCH_SIZE};
use super::text::{Icon, isolated};
use super::theme::{SMALL, TYPED};
use super::typing::count_letters;

/// The text lies this far inside the box. The fields of the browser and of Android do likewise.
const PADDING: f32 = 12.0;
const COUNTER_WIDTH: f32 = 80.0;

/// Draws down from the top of `at`, and returns the height. The box grows with its text.
pub fn draw(canvas: &mut Canvas, field: &Field, at: Rect) -> f32 {
    let (theme, words) = (canvas.theme, canvas.words);
    let typing = canvas.attention.typing.clone().filter(|it| it.action == field.action);
    let small = Style::body(SMALL, theme.soft_text);
    let w = at.w - COUNTER_WIDTH - 4.0;
    let label = Rect { x: at.x + 4.0, w, h: canvas.measure(&[(&field.label, small)], w), ..at };
    canvas.text(&field.label, small, canvas.mirrored(label, at));

    let text = typing.as_ref().map_or_else(|| field.text.clone(), |it| it.text_with_caret());
    let text = text.split('\n').map(isolated).collect::<Vec<_>>().join("\n");
    let style = Style::body(TYPED, theme.text);
    let text_height = canvas.measure(&[(&text, style)], at.w - 2.0 * PADDING);
    let least = if field.limits.is_multiline { 2.0 * TOUCH_SIZE } else { TOUCH_SIZE };
    let frame = Rect { y: label.bottom() + 4.0, h: (text_height + 2.0 * PADDING).max(least), ..at };
    let (colour, width) =
        if typing.is_some() { (theme.accent, 2.5) } else { (theme.soft_text, 1.2) };
    canvas.paint(RoundedRect::new(frame, RADIUS, theme.card));
    canvas.paint(RoundedRect::new(frame, RADIUS, colour).outlined(width));
    if !typing.as_ref().is_some_and(|it| it.is_native) {
        let room = inset(frame, PADDING);
        let h = if field.limits.is_multiline { text_height } else { room.h };
        canvas.text(&text, style, Rect { h, ..room });
    }
    let corner = canvas.mirrored(
        Rect { x: frame.right() - TOUCH_SIZE, w: TOUCH_SIZE, h: TOUCH_SIZE, ..frame },
        at,
    );
    let is_typing = typing.is_some();
    match typing {
        Some(it) => {
            let count = words.number(format!(
                "\u{2066}{}/{}\u{2069}",
                count_letters(&it.text),
                it.limits.letters
            ));
            let room = Rect { x: label.right(), w: COUNTER_WIDTH, ..label };
            canvas.text(&count, small.centred(), canvas.mirrored(room, at));
        }
        None if field.text.is_empty() => {
            canvas.icon(Icon::Pencil, corner.center(), 18.0, theme.soft_text)
        }
        None => {}
    }
    let spoken = if field.text.is_empty() || is_typing {
        field.label.clone()
    } else {
        format!("{} {}", words.sentences([&*field.label]), field.text)
    };
    let item = Item::button(field.action.clone(), spoken, frame);
    canvas.control(Item { value: field.text.clone(), limits: Some(field.limits), ..item });
    frame.bottom() - at.y
}
