//! Draws each kind of row. Rows grow to hold their text, and mirror with the language.

use macroquad::math::{Rect, vec2};

use super::{Button, Look, Row};
use crate::platform::Role;
use crate::rules::Side;
use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, Style};
use crate::ui::gfx::shape::{Slab, inset};
use crate::ui::scene::TOUCH_SIZE;
use crate::ui::table::{BoardGeometry, board, marks, men};
use crate::ui::text::{Icon, Key};

const GAP: f32 = 8.0;
const RADIUS: f32 = 12.0;
/// Text starts this far in, to line up with the rounded buttons.
const INDENT: f32 = 4.0;

/// Draws `row` down from the top of `at`, and returns its height.
pub fn draw(canvas: &mut Canvas, row: &Row, at: Rect) -> f32 {
    let theme = canvas.theme;
    match row {
        Row::Heading(text) => {
            let at = Rect { y: at.y + GAP, ..at };
            GAP + paragraph(canvas, text, Style::title(18.0, theme.text), Role::Heading, at)
        }
        Row::Text(text) => {
            paragraph(canvas, text, Style::body(15.0, theme.text), Role::Text, at) + GAP / 2.0
        }
        Row::Buttons(list) => buttons(canvas, list, at),
        Row::Switch { label, on, action } => switch(canvas, label, *on, *action, at),
        Row::Stepper { label, value, down, up } => stepper(canvas, label, value, [*down, *up], at),
        Row::Choice { label, options } => choice(canvas, label, options, at),
        Row::Figures(lines) => figures(canvas, lines, at),
        Row::Numbers(cells) => numbers(canvas, cells, at),
        Row::Picture { board, men: standing, marks: marked, caption } => {
            let side = if at.w < 380.0 { 190.0 } else { 170.0 };
            let beside = at.w >= 380.0;
            let x = if beside { at.x + INDENT } else { at.center().x - side / 2.0 };
            let rect = canvas.mirrored(Rect::new(x, at.y, side, side), at);
            let geometry = BoardGeometry { rect, board: *board };
            board::draw(canvas, &geometry, false);
            marks::draw_beneath_men(canvas, &geometry, marked);
            for side in Side::BOTH {
                for point in standing[side as usize].iter() {
                    men::draw(canvas, side, geometry.at(point), geometry.man_radius(), 0.0);
                }
            }
            marks::draw_above_men(canvas, &geometry, marked, Default::default());
            let style = Style::body(15.0, theme.text);
            if beside {
                let room = Rect { x: at.x + side + 14.0, w: at.w - side - 14.0, ..at };
                paragraph(canvas, caption, style, Role::Text, canvas.mirrored(room, at)).max(side)
            } else {
                let room = Rect { y: at.y + side + 12.0, ..at };
                side + 12.0 + paragraph(canvas, caption, style, Role::Text, room)
            }
        }
    }
}

fn paragraph(canvas: &mut Canvas, text: &str, style: Style, role: Role, at: Rect) -> f32 {
    let w = at.w - 2.0 * INDENT;
    let rect = Rect { x: at.x + INDENT, w, h: canvas.measure(&[(text, style)], w), ..at };
    canvas.text(text, style, rect);
    canvas.describe(role, text.into(), rect);
    rect.h
}

/// The cell at `index` of a grid with `columns` cells of `height` to a line.
fn cell(canvas: &Canvas, at: Rect, columns: usize, height: f32, gap: f32, index: usize) -> Rect {
    let width = (at.w + gap) / columns as f32 - gap;
    let corner =
        vec2((index % columns) as f32, (index / columns) as f32) * vec2(width + gap, height + gap);
    canvas.mirrored(Rect::new(at.x + corner.x, at.y + corner.y, width, height), at)
}

fn grid_height(count: usize, columns: usize, height: f32, gap: f32) -> f32 {
    count.div_ceil(columns) as f32 * (height + gap) - gap
}

impl Button {
    fn texts(&self, canvas: &Canvas, size: f32) -> [(&str, Style); 2] {
        let theme = canvas.theme;
        let (label, detail) = match self.look {
            _ if !self.enabled => (theme.disabled, theme.disabled),
            Look::Prominent => (theme.on_accent, theme.on_accent),
            Look::Plain | Look::Radio { .. } => (theme.text, theme.soft_text),
        };
        [(&self.label, Style::body(size, label)), (&self.detail, Style::body(13.0, detail))]
    }

    /// How far in its text starts.
    fn lead(&self, compact: bool) -> f32 {
        match (self.icon, self.look) {
            (None, Look::Plain | Look::Prominent) => 14.0,
            _ if compact => 40.0,
            _ => 50.0,
        }
    }
}

fn buttons(canvas: &mut Canvas, list: &[Button], at: Rect) -> f32 {
    let theme = canvas.theme;
    let columns = if list.len() == 1 || at.w < 270.0 * canvas.text_scale() { 1 } else { 2 };
    let (compact, width) = (columns > 1, cell(canvas, at, columns, 0.0, GAP, 0).w);
    let size = if compact { 15.0 } else { 16.0 };
    let text_width = |button: &Button| width - button.lead(compact) - 6.0;
    let needed = |button: &Button| canvas.measure(&button.texts(canvas, size), text_width(button));
    let height = list.iter().map(needed).fold(TOUCH_SIZE - 14.0, f32::max) + 16.0;
    for (index, button) in list.iter().enumerate() {
        let rect = cell(canvas, at, columns, height, GAP, index);
        let prominent = button.look == Look::Prominent && button.enabled;
        canvas.plate(rect, RADIUS, if prominent { theme.accent } else { theme.raised });
        let (texts, lead) = (button.texts(canvas, size), button.lead(compact));
        let badge = canvas.mirrored(Rect { x: rect.x + 2.0, w: lead - 2.0, ..rect }, rect).center();
        if let Some(icon) = button.icon {
            let icon = if canvas.words.right_to_left() { icon.mirrored() } else { icon };
            canvas.icon(icon, badge, if compact { 20.0 } else { 22.0 }, texts[0].1.colour);
        }
        let mut role = Role::Button;
        if let Look::Radio { on } = button.look {
            role = Role::Radio { on };
            canvas.slab(
                Slab::disc(badge, 10.0, if on { theme.accent } else { theme.soft_text })
                    .outlined(2.0),
            );
            on.then(|| canvas.slab(Slab::disc(badge, 5.5, theme.accent)));
        }
        canvas.texts(
            &texts,
            canvas.mirrored(Rect { x: rect.x + lead, w: text_width(button), ..rect }, rect),
        );
        let stop = if button.label.ends_with(['?', '؟']) { " " } else { ". " };
        let parts = [&*button.label, &*button.detail];
        let label = parts[..1 + usize::from(!button.detail.is_empty())].join(stop);
        canvas.control(button.action, role, label, rect, button.enabled);
    }
    grid_height(list.len(), columns, height, GAP)
}

/// Draws `texts` at the start of a row that keeps `reserved` free at its end, and returns the row.
fn labelled_row(canvas: &mut Canvas, texts: &[(&str, Style)], reserved: f32, at: Rect) -> Rect {
    let w = at.w - reserved - INDENT;
    let row = Rect { h: (canvas.measure(texts, w) + 8.0).max(TOUCH_SIZE), ..at };
    canvas.texts(texts, canvas.mirrored(Rect { x: at.x + INDENT, w, ..row }, row));
    row
}

fn switch(canvas: &mut Canvas, label: &str, on: bool, action: Action, at: Rect) -> f32 {
    let theme = canvas.theme;
    let row = labelled_row(canvas, &[(label, Style::body(16.0, theme.text))], 66.0, at);
    let track = Rect::new(row.right() - 56.0, row.center().y - 15.0, 52.0, 30.0);
    let knob = Rect::new(if on { track.right() - 30.0 } else { track.x }, track.y, 30.0, 30.0);
    let (track, knob) = (canvas.mirrored(track, row), canvas.mirrored(knob, row).center());
    if on {
        canvas.slab(Slab::new(track, 15.0, theme.accent));
        canvas.slab(Slab::disc(knob, 11.5, theme.on_accent));
        canvas.icon(Icon::Check, knob, 15.0, theme.accent);
    } else {
        canvas.slab(Slab::new(track, 15.0, theme.soft_text).outlined(2.0));
        canvas.slab(Slab::disc(knob, 8.0, theme.soft_text));
    }
    canvas.control(action, Role::Switch { on }, label.into(), row, true);
    row.h
}

fn stepper(
    canvas: &mut Canvas,
    label: &str,
    value: &str,
    steps: [(Action, bool); 2],
    at: Rect,
) -> f32 {
    let theme = canvas.theme;
    let texts =
        [(label, Style::body(13.0, theme.soft_text)), (value, Style::body(16.0, theme.text))];
    let reserved = 2.0 * (TOUCH_SIZE + GAP);
    let row = labelled_row(canvas, &texts, reserved, at);
    let words = canvas.mirrored(Rect { w: row.w - reserved, ..row }, row);
    canvas.describe(Role::Text, format!("{label}: {value}"), words);
    let parts = [(Icon::Minus, Key::StepDown, 2.0), (Icon::Plus, Key::StepUp, 1.0)];
    for ((action, enabled), (icon, key, from_end)) in steps.into_iter().zip(parts) {
        let x = row.right() + GAP - from_end * (TOUCH_SIZE + GAP);
        let rect = Rect::new(x, row.center().y - TOUCH_SIZE / 2.0, TOUCH_SIZE, TOUCH_SIZE);
        let rect = canvas.mirrored(rect, row);
        canvas.plate(rect, RADIUS, theme.raised);
        canvas.icon(icon, rect.center(), 22.0, if enabled { theme.text } else { theme.disabled });
        let name = canvas.words.fill(key, &[("setting", label), ("value", value)]);
        canvas.control(action, Role::Button, name, rect, enabled);
    }
    row.h
}

fn choice(canvas: &mut Canvas, label: &str, options: &[(String, Action, bool)], at: Rect) -> f32 {
    let theme = canvas.theme;
    let above = paragraph(canvas, label, Style::body(13.0, theme.soft_text), Role::Text, at) + 4.0;
    let at = Rect { y: at.y + above, ..at };
    let columns = if options.len() > 3 { 2 } else { options.len() };
    let style = Style::body(14.0, theme.text).centred();
    let width = cell(canvas, at, columns, 0.0, 6.0, 0).w - 10.0;
    let needed = options.iter().map(|option| canvas.measure(&[(&option.0, style)], width) + 10.0);
    let height = needed.fold(TOUCH_SIZE, f32::max);
    for (index, (text, action, on)) in options.iter().enumerate() {
        let rect = cell(canvas, at, columns, height, 6.0, index);
        canvas.plate(rect, RADIUS, if *on { theme.card } else { theme.raised });
        if *on {
            canvas.slab(Slab::new(rect, RADIUS, theme.accent).outlined(2.5));
            let corner =
                canvas.mirrored(Rect::new(rect.right() - 14.0, rect.y - 3.0, 17.0, 17.0), rect);
            canvas.slab(Slab::disc(corner.center(), 8.5, theme.accent));
            canvas.icon(Icon::Check, corner.center(), 12.0, theme.on_accent);
        }
        canvas.text(text, style, inset(rect, 5.0));
        canvas.control(*action, Role::Radio { on: *on }, text.clone(), rect, true);
    }
    above + grid_height(options.len(), columns, height, 6.0)
}

fn figures(canvas: &mut Canvas, lines: &[Vec<String>], at: Rect) -> f32 {
    let theme = canvas.theme;
    let height = 30.0 * canvas.text_scale();
    for (index, line) in lines.iter().enumerate() {
        let row = Rect { y: at.y + height * index as f32, h: height, ..at };
        let style = if index == 0 {
            Style::body(12.0, theme.soft_text)
        } else {
            Style::body(14.0, theme.text)
        };
        let width = row.w * 0.62 / (line.len() - 1) as f32;
        for (column, text) in line.iter().enumerate() {
            let x = row.right() - width * (line.len() - column) as f32;
            match column {
                0 => canvas.text(
                    text,
                    style,
                    canvas.mirrored(Rect { x: row.x + INDENT, w: row.w * 0.37, ..row }, row),
                ),
                _ => canvas.text(
                    text,
                    style.centred(),
                    canvas.mirrored(Rect { x, w: width, ..row }, row),
                ),
            }
        }
        canvas.slab(Slab::new(Rect { y: row.bottom() - 0.5, h: 1.0, ..row }, 0.0, theme.border));
        if index > 0 {
            let pairs =
                lines[0].iter().zip(line).map(|(heading, text)| format!("{heading}: {text}."));
            canvas.describe(Role::Text, pairs.collect::<Vec<_>>().join(" "), row);
        }
    }
    height * lines.len() as f32
}

fn numbers(canvas: &mut Canvas, cells: &[(String, Action, bool)], at: Rect) -> f32 {
    let theme = canvas.theme;
    let columns = (((at.w + 6.0) / (TOUCH_SIZE + 6.0)) as usize).max(1);
    for (index, (label, action, done)) in cells.iter().enumerate() {
        let rect = cell(canvas, at, columns, TOUCH_SIZE, 6.0, index);
        let (ground, ink) =
            if *done { (theme.accent, theme.on_accent) } else { (theme.raised, theme.text) };
        canvas.plate(rect, RADIUS, ground);
        let lift = vec2(0.0, if *done { 6.0 } else { 0.0 });
        let style = Style::body(14.0 * canvas.text_scale(), ink);
        canvas.label(&canvas.words.number(index + 1), style, rect.center() - lift);
        done.then(|| canvas.icon(Icon::Check, rect.center() + 2.0 * lift, 13.0, ink));
        canvas.control(*action, Role::Button, label.clone(), rect, true);
    }
    grid_height(cells.len(), columns, TOUCH_SIZE, 6.0)
}
