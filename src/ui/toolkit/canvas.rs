//! What screens draw with: shapes, fitted text and controls, collected into a scene.

use super::typing::Typing;
use std::rc::Rc;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::action::Action;
use super::events::KeyPress;
use super::gfx::shape::{RoundedRect, Shape, TextRun, inset};
use super::materials::Materials;
use super::scene::{Item, Scene};
use super::text::{Face, Icon, Line, Paragraph, Translations, isolated};
use super::theme::{ColourTheme, IVORY, shadow, translucent};
use crate::platform::Role;

/// Text shrinks to fit its box, but no further than this, in dp.
const SMALLEST_TYPE: f32 = 10.0;
const LARGE_TEXT: f32 = 1.25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// The side where reading starts, which is the right in a right-to-left language.
    Start,
    Centre,
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    pub colour: Color,
    pub align: Align,
}

impl Style {
    pub fn body(size: f32, colour: Color) -> Style {
        Style { face: Face::Body, size, colour, align: Align::Start }
    }

    pub fn title(size: f32, colour: Color) -> Style {
        Style { face: Face::Title, ..Style::body(size, colour) }
    }

    pub fn aligned(self, align: Align) -> Style {
        Style { align, ..self }
    }

    pub fn centred(self) -> Style {
        self.aligned(Align::Centre)
    }
}

/// The controls that are hovered, pressed and focused.
#[derive(Default)]
pub struct Attention {
    pub hovered: Option<Action>,
    pub pressed: Option<Action>,
    /// This is set only while the keyboard is in use.
    pub focused: Option<Action>,
    pub typing: Option<Typing>,
}

/// Where a screen is drawn.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub window: Rect,
    /// The part of the window that is clear of cutouts and system bars.
    pub area: Rect,
    pub scroll: f32,
    /// Whether it is a sheet that was opened from another.
    pub is_nested: bool,
    /// Whether a sheet lies over it.
    pub is_covered: bool,
    /// The column that the screen beneath offers to a sheet that should leave it in sight.
    pub column: Option<Rect>,
}

pub struct Canvas<'a> {
    pub scene: Scene,
    pub placement: Placement,
    pub theme: ColourTheme,
    pub materials: &'static Materials,
    pub words: &'a Translations,
    pub large_text: bool,
    pub attention: Attention,
    /// Whether text and icons are turned round within their boxes, for the far player.
    pub upside_down: bool,
}

/// Paragraphs that are set one above another, each at its size.
struct TextStack {
    paragraphs: Vec<(Paragraph, Style)>,
    height: f32,
    broke_a_word: bool,
    /// The fraction of their preferred size at which the paragraphs are set.
    shrink: f32,
}

impl Canvas<'_> {
    pub fn paint(&mut self, shape: RoundedRect) {
        self.scene.shapes.push(Shape::RoundedRect(shape));
    }

    /// Draws a card with a shadow.
    pub fn card(&mut self, rect: Rect, radius: f32, colour: Color) {
        let cast = RoundedRect::new(rect, radius, shadow(0.16)).blurred(7.0).outlined(8.0);
        self.paint(cast.moved(vec2(0.0, 1.5)));
        self.plate(rect, radius, colour);
    }

    /// Draws a flat area, with an outline if the theme asks for one.
    pub fn plate(&mut self, rect: Rect, radius: f32, colour: Color) {
        self.paint(RoundedRect::new(rect, radius, colour));
        if self.theme.outlined {
            self.paint(RoundedRect::new(rect, radius, self.theme.border).outlined(1.5));
        }
    }

    /// Mirrors `rect` inside `within` if the language is written from right to left.
    pub fn mirrored(&self, rect: Rect, within: Rect) -> Rect {
        let x = within.x + within.right() - rect.right();
        if self.words.right_to_left() { Rect { x, ..rect } } else { rect }
    }

    pub fn text_scale(&self) -> f32 {
        if self.large_text { LARGE_TEXT } else { 1.0 }
    }

    /// The width of one line of body text, in ems.
    pub fn ems(&self, text: &str) -> f32 {
        self.words.typesetter.line(text, Face::Body).width
    }

    fn set(&self, texts: &[(&str, Style)], width: f32, shrink: f32) -> TextStack {
        let mut stack =
            TextStack { paragraphs: Vec::new(), height: 0.0, broke_a_word: false, shrink };
        for &(text, style) in texts.iter().filter(|(text, _)| !text.is_empty()) {
            let size = (style.size * self.text_scale() * shrink).max(SMALLEST_TYPE.min(style.size));
            let paragraph = self.words.typesetter.paragraph(text, style.face, width / size);
            stack.height += paragraph.lines.len() as f32 * size * self.words.typesetter.line_height;
            stack.broke_a_word |= paragraph.broke_a_word;
            stack.paragraphs.push((paragraph, Style { size, ..style }));
        }
        stack
    }

    /// Shrinks the texts from `shrink` until they fit, and returns whether they ever did.
    fn fit(&self, texts: &[(&str, Style)], size: Vec2, mut shrink: f32) -> (TextStack, bool) {
        loop {
            let stack = self.set(texts, size.x, shrink);
            // The space above the first line and below the last may be left out.
            let fits = stack.height <= size.y + 3.0 && !stack.broke_a_word;
            if fits || shrink < 0.5 {
                return (stack, fits);
            }
            shrink *= 0.94;
        }
    }

    /// The height that the texts need at this width.
    pub fn measure(&self, texts: &[(&str, Style)], width: f32) -> f32 {
        self.fit(texts, vec2(width, f32::INFINITY), 1.0).0.height
    }

    /// Returns one shrink factor for a row of labels, at which each fits the size given with it.
    pub fn shared_shrink<'t, T: AsRef<[(&'t str, Style)]>>(
        &self,
        labels: impl IntoIterator<Item = (T, Vec2)>,
    ) -> f32 {
        let fitted =
            |shrink, (texts, size): (T, Vec2)| self.fit(texts.as_ref(), size, shrink).0.shrink;
        labels.into_iter().fold(1.0, fitted)
    }

    /// Sets the texts one above another in the middle of `rect`, as large as fits.
    pub fn texts(&mut self, texts: &[(&str, Style)], rect: Rect) {
        self.shrunk_texts(texts, rect, 1.0);
    }

    /// Works as [`Canvas::texts`], starting from a row's [`Canvas::shared_shrink`].
    pub fn shrunk_texts(&mut self, texts: &[(&str, Style)], rect: Rect, shrink: f32) {
        let (stack, fits) = self.fit(texts, rect.size(), shrink);
        if !fits {
            self.scene.overflows.extend(texts.iter().map(|(text, _)| text.to_string()));
        }
        let right_to_left = self.words.right_to_left();
        let mut top = rect.center().y - stack.height / 2.0;
        for (paragraph, style) in stack.paragraphs {
            let height = style.size * self.words.typesetter.line_height;
            for line in paragraph.lines {
                let spare = rect.w - line.width * style.size;
                let x = match style.align {
                    Align::Centre => spare / 2.0,
                    Align::Right => spare,
                    Align::Start if right_to_left => spare,
                    Align::Start | Align::Left => 0.0,
                };

                let origin =
                    vec2(rect.x + x, top + height / 2.0 + self.words.typesetter.drop * style.size);
                self.add_text_run(line, origin, rect.center(), style);
                top += height;
            }
        }
    }

    pub fn text(&mut self, text: &str, style: Style, rect: Rect) {
        self.texts(&[(text, style)], rect);
    }

    /// Draws `text` and then `ending` on one line, and cuts the text short if they do not fit.
    pub fn one_line(&mut self, text: &str, ending: &str, style: Style, rect: Rect) {
        let size = (style.size * self.text_scale())
            .min((rect.h + 3.0) / self.words.typesetter.line_height);
        let shown = |letters: usize| {
            let cut = if text.chars().nth(letters).is_some() { "…" } else { "" };
            // The text is isolated, or the ending could land inside a name in two scripts.
            isolated(&(text.chars().take(letters).collect::<String>() + cut)) + ending
        };
        let ems = |line: &str| self.words.typesetter.line(line, style.face).width + 0.01;
        // The text may shrink a little before it is cut.
        let mut lines = (1..=text.chars().count().max(1)).rev().map(shown);
        let line = lines.find(|line| 0.8 * size * ems(line) <= rect.w).unwrap_or_default();
        let size = size.min(rect.w / ems(&line)) / self.text_scale();
        self.text(&line, Style { size, ..style }, rect);
    }

    /// Turns what `draw` draws about `pivot`, to the unit vector `direction`. Text and controls
    /// can only go half round.
    pub fn rotated(&mut self, pivot: Vec2, direction: Vec2, draw: impl FnOnce(&mut Self)) {
        let (shapes, items) = (self.scene.shapes.len(), self.scene.items.len());
        draw(self);
        let turn = |at: Vec2| pivot + direction.rotate(at - pivot);
        let turn_rect = |rect: Rect| rect.offset(turn(rect.center()) - rect.center());
        for shape in &mut self.scene.shapes[shapes..] {
            match shape {
                Shape::RoundedRect(shape) => {
                    (shape.centre, shape.direction) =
                        (turn(shape.centre), direction.rotate(shape.direction))
                }
                Shape::TextRun(text) => {
                    (text.origin, text.upside_down) = (turn(text.origin), !text.upside_down)
                }
                Shape::Clip(clip) => *clip = clip.map(turn_rect),
            }
        }
        self.scene.items[items..].iter_mut().for_each(|item| item.rect = turn_rect(item.rect));
    }

    /// Draws one short line centred on `centre`. The setting for larger text does not affect it.
    pub fn label(&mut self, text: &str, style: Style, centre: Vec2) {
        let line = self.words.typesetter.line(text, style.face);
        let drop = if style.face == Face::Icons { 0.5 } else { 0.34 };
        let origin = centre + vec2(-line.width / 2.0, drop) * style.size;
        self.add_text_run(line, origin, centre, style);
    }

    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Color) {
        self.label(&icon.glyph(), Style { face: Face::Icons, ..Style::body(size, colour) }, centre);
    }

    fn add_text_run(&mut self, line: Rc<Line>, origin: Vec2, pivot: Vec2, style: Style) {
        let upside_down = self.upside_down;
        let origin = if upside_down { 2.0 * pivot - origin } else { origin };
        let Style { size, colour, .. } = style;
        let text_run = TextRun { line, origin, size, colour, upside_down };
        self.scene.shapes.push(Shape::TextRun(text_run));
    }

    /// Tells screen readers of a text.
    pub fn describe(&mut self, role: Role, label: String, rect: Rect) {
        if !label.is_empty() {
            self.scene.items.push(Item::text(role, label, rect));
        }
    }

    /// Adds a control, and draws over it how it is hovered, pressed or focused.
    pub fn control(&mut self, item: Item) {
        let Attention { hovered, pressed, focused, .. } = &self.attention;
        let [hovered, pressed, focused] =
            [hovered, pressed, focused].map(|one| *one == item.action);
        let (rect, is_round) = (item.rect, item.reach.is_some());
        let radius = if is_round { rect.w } else { 12.0 };
        if item.enabled && (hovered || pressed) {
            let tint = if is_round { IVORY } else { self.theme.soft_text };
            let strength = if pressed { 0.26 } else { 0.13 };
            self.paint(RoundedRect::new(rect, radius, translucent(tint, strength)));
        }
        if focused {
            // The focus ring has two colours, so that one of them shows on any background.
            let radius = radius.min(12.0);
            let rect = if is_round { inset(rect, -3.0) } else { rect };
            self.paint(
                RoundedRect::new(inset(rect, -2.0), radius + 2.0, self.theme.card).outlined(6.0),
            );
            self.paint(
                RoundedRect::new(inset(rect, -1.0), radius + 1.0, self.theme.text).outlined(3.0),
            );
        }
        self.scene.items.push(item);
    }

    pub fn shortcut(&mut self, key: KeyPress, action: Action) {
        self.scene.shortcuts.push((key, action));
    }
}
