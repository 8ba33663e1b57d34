//! A page that fills the window: a title, rows that scroll, and either the tabs or a way back.

use macroquad::math::{Rect, vec2};

use super::action::Leave;
use super::canvas::{Canvas, Style};
use super::gfx::shape::{RoundedRect, square};
use super::page::{Button, List, Page};
use super::rows::TWO_COLUMNS;
use super::scene::{Item, SheetFrame, TOUCH_SIZE};
use super::scrolling_rows::{PADDING, ScrollingRows};
use super::text::{Icon, Key};
use super::theme::{SMALL, TITLE};
use crate::platform::Role;

const HEADER: f32 = 58.0;
const BAR: f32 = 62.0;
const RAIL: f32 = 92.0;
const WIDEST_CONTENT: f32 = 1120.0;

/// What surrounds a page's rows.
#[derive(Default)]
pub struct Frame<'a> {
    /// A page without tabs has a button that does what the scene's `back` does, or else closes it.
    pub tabs: Vec<Button>,
    /// A button at the end of the header, which shows only its icon.
    pub tool: Option<Button>,
    pub list: Option<List<'a>>,
}

/// Whether the tabs stand in a rail at the side, and not in a bar at the foot.
fn has_rail(area: Rect) -> bool {
    area.w >= 720.0 || area.w > 1.15 * area.h
}

/// Whether a page with tabs shows its columns side by side.
pub fn is_wide(canvas: &Canvas) -> bool {
    canvas.placement.area.w - RAIL - 2.0 * PADDING >= TWO_COLUMNS
}

pub fn draw(canvas: &mut Canvas, page: &Page, Frame { tabs, tool, list }: Frame) {
    let (theme, area) = (canvas.theme, canvas.placement.area);
    let (body, bar) = match tabs.is_empty() {
        true => (area, Rect::default()),
        false if has_rail(area) => {
            (Rect { x: area.x + RAIL, w: area.w - RAIL, ..area }, Rect { w: RAIL, ..area })
        }
        false => {
            (Rect { h: area.h - BAR, ..area }, Rect { y: area.bottom() - BAR, h: BAR, ..area })
        }
    };
    let (body, bar) = (canvas.mirrored(body, area), canvas.mirrored(bar, area));
    let padding = ((body.w - WIDEST_CONTENT) / 2.0).max(PADDING);
    let back = tabs.is_empty().then(|| {
        let button = Button::new(Icon::Left, canvas.words.get(Key::Back), Leave::Close);
        Button { action: canvas.scene.back.clone().unwrap_or(button.action.clone()), ..button }
    });
    let top = Rect::new(body.x + padding - 8.0, body.y, body.w - 2.0 * padding + 16.0, HEADER);
    header(canvas, &page.title, [back, tool], top);

    canvas.theme = theme.without_card();
    let content = ScrollingRows::new(canvas, &page.rows, list.as_ref(), body.w, padding);
    canvas.theme = theme;
    let window = Rect { y: body.y + HEADER, h: body.h - HEADER, ..body };
    content.draw(
        canvas,
        SheetFrame { card: window, window, max_scroll: 0.0, is_dialog: false },
        [6.0, PADDING],
    );
    if !tabs.is_empty() {
        draw_tabs(canvas, &tabs, bar);
    }
}

fn header(canvas: &mut Canvas, title: &str, [back, tool]: [Option<Button>; 2], rect: Rect) {
    let colour = canvas.theme.text;
    let start = if back.is_some() { TOUCH_SIZE } else { 12.0 };
    let room = Rect::new(rect.x + start, rect.y + 5.0, rect.w - start - TOUCH_SIZE, TOUCH_SIZE);
    canvas.text(title, Style::title(1.15 * TITLE, colour), canvas.mirrored(room, rect));
    canvas.describe(Role::Heading, title.into(), canvas.mirrored(room, rect));
    canvas.scene.speech = title.into();
    for (button, x) in [(back, rect.x), (tool, room.right())] {
        let Some((icon, button)) = button.and_then(|it| Some((it.icon?, it))) else { continue };
        let place = canvas.mirrored(Rect { x, w: TOUCH_SIZE, ..room }, rect);
        let icon = if canvas.words.right_to_left() { icon.mirrored() } else { icon };
        canvas.icon(icon, place.center(), 24.0, colour);
        canvas.control(button.item(canvas, place));
    }
}

fn draw_tabs(canvas: &mut Canvas, tabs: &[Button], bar: Rect) {
    let (theme, window) = (canvas.theme, canvas.placement.window);
    let is_rail = bar.h > bar.w;
    // The ground goes on beneath the system's own bars.
    let ground = match is_rail {
        true if canvas.words.right_to_left() => Rect { x: bar.x, ..window },
        true => Rect { w: bar.right(), ..window },
        false => Rect { y: bar.y, ..window },
    };
    canvas.card(ground, 0.0, theme.card);
    canvas.describe(Role::TabList, canvas.words.get(Key::AppName), bar);
    let size = if is_rail {
        vec2(bar.w, (bar.h / tabs.len() as f32).min(76.0))
    } else {
        vec2(bar.w / tabs.len() as f32, bar.h)
    };
    let room = vec2(size.x - 6.0, 20.0);
    let style = |colour| Style::body(SMALL, colour).centred();
    let shrink =
        canvas.shared_shrink(tabs.iter().map(|tab| ([(&*tab.label, style(theme.text))], room)));
    for (index, tab) in tabs.iter().enumerate() {
        let corner = bar.point()
            + size * index as f32 * if is_rail { vec2(0.0, 1.0) } else { vec2(1.0, 0.0) };
        let cell = canvas.mirrored(Rect::new(corner.x, corner.y, size.x, size.y), bar);
        let (on, middle) = (tab.chosen == Some(true), cell.center() - vec2(0.0, 10.0));
        if on {
            let pill = square(middle, 30.0);
            canvas.paint(RoundedRect::new(
                Rect { x: pill.x - 13.0, w: 56.0, ..pill },
                15.0,
                theme.accent,
            ));
        }
        tab.icon.into_iter().for_each(|icon| {
            canvas.icon(icon, middle, 21.0, if on { theme.on_accent } else { theme.soft_text })
        });
        let label = Rect::new(cell.x + 3.0, middle.y + 17.0, room.x, room.y);
        canvas.shrunk_texts(
            &[(&tab.label, style(if on { theme.text } else { theme.soft_text }))],
            label,
            shrink,
        );
        canvas.control(Item::control(
            tab.action.clone(),
            Role::Tab { on },
            tab.label.clone(),
            cell,
        ));
    }
}
