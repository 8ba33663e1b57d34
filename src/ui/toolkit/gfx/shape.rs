//! The few kinds of shape that every screen is made of. Lengths are in dp.

use std::rc::Rc;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};

use crate::ui::toolkit::text::Line;

/// A generated picture of light and shade, which a shape colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    /// Wood, with its grain along x. It tiles.
    Grain,
    /// Stone, which also tiles.
    Stone,
    Pebble,
    PaleMan,
    DarkMan,
}

#[derive(Clone, Copy)]
pub enum Paint {
    /// A gradient from the top colour to the bottom one.
    Fade([Color; 2]),
    /// The part `area` of a pattern, whose black and white are replaced by the colours of `ramp`.
    Pattern { pattern: Pattern, area: Rect, ramp: [Color; 2] },
}

impl From<Color> for Paint {
    fn from(colour: Color) -> Paint {
        Paint::Fade([colour; 2])
    }
}

/// A rectangle with round corners. Discs, rings, lines and shadows are all cases of it.
#[derive(Clone, Copy)]
pub struct RoundedRect {
    pub centre: Vec2,
    pub half_size: Vec2,
    /// Where its own x axis points.
    pub direction: Vec2,
    pub radius: f32,
    /// The width over which its edge fades.
    pub blur: f32,
    /// Only a band this wide inside the edge is painted. With 0 the whole shape is filled.
    pub outline: f32,
    pub paint: Paint,
}

impl RoundedRect {
    pub fn new(rect: Rect, radius: f32, paint: impl Into<Paint>) -> RoundedRect {
        let half_size = rect.size() / 2.0;
        RoundedRect {
            centre: rect.center(),
            half_size,
            direction: Vec2::X,
            radius: radius.min(half_size.min_element()),
            blur: 0.0,
            outline: 0.0,
            paint: paint.into(),
        }
    }

    pub fn disc(centre: Vec2, radius: f32, paint: impl Into<Paint>) -> RoundedRect {
        RoundedRect::new(square(centre, 2.0 * radius), radius, paint)
    }

    /// A line with round ends.
    pub fn line(from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) -> RoundedRect {
        let mut shape = RoundedRect::disc(from.lerp(to, 0.5), width / 2.0, paint);
        shape.half_size.x += from.distance(to) / 2.0;
        shape.direction = (to - from).try_normalize().unwrap_or(Vec2::X);
        shape
    }

    pub fn blurred(self, blur: f32) -> RoundedRect {
        RoundedRect { blur, ..self }
    }

    pub fn outlined(self, outline: f32) -> RoundedRect {
        RoundedRect { outline, ..self }
    }

    pub fn moved(self, offset: Vec2) -> RoundedRect {
        RoundedRect { centre: self.centre + offset, ..self }
    }
}

/// One line of text.
pub struct TextRun {
    pub line: Rc<Line>,
    /// Where the baseline starts, as the reader sees it.
    pub origin: Vec2,
    pub size: f32,
    pub colour: Color,
    pub upside_down: bool,
}

pub enum Shape {
    RoundedRect(RoundedRect),
    TextRun(TextRun),
    /// Clips the shapes that follow to a rectangle. `None` ends the clipping.
    Clip(Option<Rect>),
}

pub fn square(centre: Vec2, side: f32) -> Rect {
    Rect::new(centre.x - side / 2.0, centre.y - side / 2.0, side, side)
}

/// `rect` with `margin` taken off every side. A negative margin grows it.
pub fn inset(rect: Rect, margin: f32) -> Rect {
    Rect::new(rect.x + margin, rect.y + margin, rect.w - 2.0 * margin, rect.h - 2.0 * margin)
}
