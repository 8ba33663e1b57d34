//! What a review, an analysis or the editor adds to the table: a graph or lines, and buttons.

use std::hash::Hash;

use macroquad::math::{Rect, vec2};

use super::graph::{self, Graph};
use super::lines::{self, Lines};
use crate::rules::Side;
use crate::ui::board::men::token;
use crate::ui::toolkit::action::Action;
use crate::ui::toolkit::buttons::{RADIUS, draw_chosen};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::inset;
use crate::ui::toolkit::scene::{Item, TOUCH_SIZE};
use crate::ui::toolkit::text::Icon;
use crate::ui::toolkit::theme::BODY;

const GAP: f32 = 6.0;
/// The narrowest that a button with a turn on it can be.
const LEAST_BUTTON: f32 = 92.0;

#[derive(Default)]
pub struct Panel {
    pub body: Option<PanelBody>,
    /// Only as many buttons are shown as fit: the first ones, and the last.
    pub buttons: Vec<PanelButton>,
    /// Whether to keep the buttons rather than the body when there is no room for both.
    pub needs_buttons: bool,
}

pub enum PanelBody {
    Graph(Graph),
    Lines(Lines),
}

pub enum Symbol {
    Icon(Icon),
    Man(Side),
}

pub struct PanelButton {
    pub symbol: Symbol,
    pub text: String,
    /// What a screen reader says.
    pub label: String,
    pub action: Action,
    pub is_chosen: bool,
}

impl PanelButton {
    pub fn new(symbol: Symbol, text: String, control: impl Hash + 'static) -> PanelButton {
        let (label, action) = (text.clone(), Action::new(control));
        PanelButton { symbol, text, label, action, is_chosen: false }
    }
}

pub fn draw(canvas: &mut Canvas, panel: &Panel, rect: Rect) {
    let has_both = rect.h >= 2.0 * TOUCH_SIZE + GAP && !panel.buttons.is_empty();
    let has_buttons = has_both || panel.needs_buttons && !panel.buttons.is_empty();
    let above = Rect { h: rect.h - if has_buttons { TOUCH_SIZE + GAP } else { 0.0 }, ..rect };
    match panel.body.as_ref().filter(|_| has_both || !has_buttons) {
        Some(PanelBody::Graph(graph)) => graph::draw(canvas, graph, above),
        Some(PanelBody::Lines(lines)) => lines::draw(canvas, lines, above),
        None => {}
    }
    if has_buttons {
        let y = if has_both { above.bottom() + GAP } else { rect.center().y - TOUCH_SIZE / 2.0 };
        draw_buttons(canvas, &panel.buttons, Rect { y, h: TOUCH_SIZE, ..rect });
    }
}

fn draw_buttons(canvas: &mut Canvas, buttons: &[PanelButton], row: Rect) {
    let count = buttons.len().min((row.w / LEAST_BUTTON).max(2.0) as usize);
    let (theme, pitch) = (canvas.theme, (row.w + GAP) / count as f32);
    let (style, widest) = (Style::body(BODY, theme.text).centred(), pitch - GAP - 36.0);
    let shown = buttons[..count - 1].iter().chain(buttons.last());
    let labels = shown
        .clone()
        .filter(|it| matches!(it.symbol, Symbol::Man(_)))
        .map(|it| ([(&*it.text, style)], vec2(widest, row.h)));
    let shrink = canvas.shared_shrink(labels);
    for (index, button) in shown.enumerate() {
        let rect = Rect { x: row.x + pitch * index as f32, w: pitch - GAP, ..row };
        canvas.card(rect, RADIUS, theme.card);
        if button.is_chosen {
            draw_chosen(canvas, rect);
        }
        let text = canvas.ems(&button.text) * BODY * canvas.text_scale();
        let width = (text + 2.0).min(widest);
        canvas.control(Item::button(button.action.clone(), button.label.clone(), rect));
        // An icon makes way for a text that would otherwise wrap.
        if matches!(button.symbol, Symbol::Icon(_)) && text > widest {
            canvas.text(&button.text, style, inset(rect, 3.0));
            continue;
        }
        let centre = vec2(rect.center().x - width / 2.0 - 3.0, rect.center().y);
        match button.symbol {
            Symbol::Icon(icon) => canvas.icon(icon, centre, 18.0, theme.text),
            Symbol::Man(side) => token(canvas, side, centre, 9.0),
        }
        let room = Rect { x: centre.x + 15.0, w: width, ..rect };
        canvas.shrunk_texts(&[(&button.text, style)], room, shrink);
    }
}
