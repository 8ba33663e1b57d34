//! Draws buttons: plain ones side by side, and cards with a picture.

use macroquad::math::{Rect, vec2};

use super::canvas::{Canvas, Style};
use super::gfx::shape::RoundedRect;
use super::page::{Button, Card};
use super::scene::{Item, TOUCH_SIZE};
use super::text::Icon;
use super::theme::{BODY, LEAD, SMALL, translucent};
use crate::platform::Role;

pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 12.0;
const LEAST_CARD: f32 = 320.0;

/// The cell at `index` of a grid with `columns` cells of `height` to a line.
pub fn cell(
    canvas: &Canvas,
    at: Rect,
    columns: usize,
    height: f32,
    gap: f32,
    index: usize,
) -> Rect {
    let width = (at.w + gap) / columns as f32 - gap;
    let corner =
        vec2((index % columns) as f32, (index / columns) as f32) * vec2(width + gap, height + gap);
    canvas.mirrored(Rect::new(at.x + corner.x, at.y + corner.y, width, height), at)
}

pub fn grid_height(count: usize, columns: usize, height: f32, gap: f32) -> f32 {
    count.div_ceil(columns) as f32 * (height + gap) - gap
}

/// Draws the background of the chosen option, with a tick so that it does not rely on colour.
pub fn draw_chosen(canvas: &mut Canvas, rect: Rect) {
    let theme = canvas.theme;
    canvas.plate(rect, RADIUS, theme.card);
    canvas.paint(RoundedRect::new(rect, RADIUS, theme.accent).outlined(2.5));
    let corner =
        canvas.mirrored(Rect::new(rect.right() - 14.0, rect.y - 3.0, 17.0, 17.0), rect).center();
    canvas.paint(RoundedRect::disc(corner, 8.5, theme.accent));
    canvas.icon(Icon::Check, corner, 12.0, theme.on_accent);
}

impl Button {
    fn texts(&self, canvas: &Canvas, size: f32) -> [(&str, Style); 2] {
        let theme = canvas.theme;
        let (label, detail) = match (self.enabled, self.prominent) {
            (false, _) => (theme.disabled, theme.disabled),
            (true, true) => (theme.on_accent, theme.on_accent),
            (true, false) => (theme.text, theme.soft_text),
        };
        [(&self.label, Style::body(size, label)), (&self.detail, Style::body(SMALL, detail))]
    }

    fn plate(&self, canvas: &mut Canvas, rect: Rect) {
        let theme = canvas.theme;
        match self.chosen {
            Some(true) => draw_chosen(canvas, rect),
            _ if self.prominent && self.enabled => canvas.plate(rect, RADIUS, theme.accent),
            _ => canvas.plate(rect, RADIUS, theme.raised),
        }
    }

    pub(super) fn item(&self, canvas: &Canvas, rect: Rect) -> Item {
        let role = self.chosen.map_or(Role::Button, |on| Role::Radio { on });
        let label = match &*self.detail {
            "" => self.label.clone(),
            detail => {
                let (lines, last) = detail.rsplit_once('\n').unwrap_or(("", detail));
                format!(
                    "{} {last}",
                    canvas.words.sentences([&*self.label].into_iter().chain(lines.split('\n')))
                )
            }
        };
        Item::control(self.action.clone(), role, label, rect).enabled(self.enabled)
    }
}

/// Draws the buttons down from the top of `at`, and returns their height.
pub fn draw(canvas: &mut Canvas, list: &[Button], at: Rect) -> f32 {
    let most = [270.0, 760.0].iter().filter(|&&width| at.w >= width * canvas.text_scale()).count();
    let columns = list.len().min(1 << most);
    let (compact, width, size) = (columns > 1, cell(canvas, at, columns, 0.0, GAP, 0).w, BODY);
    // A button's text starts this far from its edge.
    let lead = |button: &Button| match button.icon {
        None => 14.0,
        Some(_) if compact => 40.0,
        Some(_) => 50.0,
    };
    let text_width = |button: &Button| width - lead(button) - 6.0;
    let needed = |button: &Button| canvas.measure(&button.texts(canvas, size), text_width(button));
    let height = list.iter().map(needed).fold(TOUCH_SIZE - 14.0, f32::max) + 16.0;
    let room = |button: &Button| vec2(text_width(button), height);
    let shared = |line: &[Button]| {
        canvas.shared_shrink(line.iter().map(|it| (it.texts(canvas, size), room(it))))
    };
    let shrinks: Vec<f32> = list.chunks(columns).map(shared).collect();
    for (index, button) in list.iter().enumerate() {
        let rect = cell(canvas, at, columns, height, GAP, index);
        button.plate(canvas, rect);
        let (texts, lead) = (button.texts(canvas, size), lead(button));
        let badge = canvas.mirrored(Rect { x: rect.x + 2.0, w: lead - 2.0, ..rect }, rect).center();
        if let Some(icon) = button.icon {
            let icon = if canvas.words.right_to_left() { icon.mirrored() } else { icon };
            canvas.icon(icon, badge, if compact { 20.0 } else { 22.0 }, texts[0].1.colour);
        }
        let room = Rect { x: rect.x + lead, w: text_width(button), ..rect };
        canvas.shrunk_texts(&texts, canvas.mirrored(room, rect), shrinks[index / columns]);
        canvas.control(button.item(canvas, rect));
    }
    grid_height(list.len(), columns, height, GAP)
}

/// How many cards lie side by side in this width.
pub fn card_columns(canvas: &Canvas, width: f32) -> usize {
    ((width / (LEAST_CARD * canvas.text_scale())) as usize).max(1)
}

impl Card {
    /// Its texts, and the room that they have from its start, in a card of this width.
    fn texts(&self, canvas: &Canvas, width: f32) -> ([(&str, Style); 2], Rect) {
        let (lead, end) = (
            self.side + 2.0 * GAP + 4.0,
            if self.extra.is_some() { TOUCH_SIZE + 4.0 } else { GAP },
        );
        let size = if self.button.prominent { LEAD } else { BODY };
        (self.button.texts(canvas, size), Rect::new(lead, 0.0, width - lead - end, 0.0))
    }

    pub(super) fn height(&self, canvas: &Canvas, width: f32) -> f32 {
        let (texts, room) = self.texts(canvas, width);
        canvas.measure(&texts, room.w).max(self.side) + 2.0 * GAP
    }
}

pub fn draw_card(canvas: &mut Canvas, content: &Card, card: Rect) {
    let (&Card { ref picture, side, ref button, ref extra }, (texts, room)) =
        (content, content.texts(canvas, card.w));
    let end = if extra.is_some() { TOUCH_SIZE } else { 0.0 };
    button.plate(canvas, card);
    let thumbnail = Rect::new(card.x + GAP, card.center().y - side / 2.0, side, side);
    picture(canvas, canvas.mirrored(thumbnail, card));
    canvas.texts(&texts, canvas.mirrored(Rect { x: card.x + room.x, w: room.w, ..card }, card));
    canvas.control(button.item(canvas, canvas.mirrored(Rect { w: card.w - end, ..card }, card)));
    if let Some(extra) = extra {
        let rect = canvas.mirrored(Rect { x: card.right() - end, w: end, ..card }, card);
        let rule = Rect::new(card.right() - end, card.y + 2.0 * GAP, 1.0, card.h - 4.0 * GAP);
        canvas.paint(RoundedRect::new(
            canvas.mirrored(rule, card),
            0.0,
            translucent(texts[1].1.colour, 0.3),
        ));
        extra
            .icon
            .into_iter()
            .for_each(|icon| canvas.icon(icon, rect.center(), 22.0, texts[1].1.colour));
        canvas.control(extra.item(canvas, rect));
    }
}
