//! A graph of a rating over time, with its numbers and dates.

use macroquad::math::{Rect, Vec2, vec2};

use crate::platform::Role;
use crate::screens::data::Data;
use crate::screens::shared::records::dates::date_text;
use crate::ui::toolkit::buttons::RADIUS;
use crate::ui::toolkit::canvas::{Align, Canvas, Style};
use crate::ui::toolkit::gfx::shape::RoundedRect;
use crate::ui::toolkit::page::Row;
use crate::ui::toolkit::text::Key;
use crate::ui::toolkit::theme::SMALL;

/// More points than this are thinned out.
const MOST_POINTS: usize = 120;
/// The scale has three lines, each at a multiple of this.
const ROUNDING: u32 = 50;

#[derive(Clone)]
pub struct Chart {
    ratings: Vec<u32>,
    lowest: u32,
    highest: u32,
    /// The first day and the last.
    dates: [String; 2],
}

impl Chart {
    /// Each point is a time and a rating. They lie evenly apart, so that a busy day is not one dot.
    pub fn new(points: &[(u64, u32)], data: &Data) -> Option<Chart> {
        let (count, last) = (points.len().min(MOST_POINTS), points.len().checked_sub(1)?);
        let ratings = (0..count).map(|nth| points[nth * last / (count - 1).max(1)].1).collect();
        let (lowest, highest) =
            (points.iter().map(|it| it.1).min()?, points.iter().map(|it| it.1).max()?);
        let dates = [0, last].map(|nth| date_text(data.local_ms(points[nth].0)).replace('.', "-"));
        Some(Chart { ratings, lowest, highest, dates })
    }

    pub fn row(&self) -> Row {
        let chart = self.clone();
        Row::Drawing { height: 150.0, draw: Box::new(move |canvas, rect| chart.draw(canvas, rect)) }
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let (theme, words) = (canvas.theme, canvas.words);
        canvas.plate(rect, RADIUS, theme.raised);
        let plot = Rect::new(rect.x + 54.0, rect.y + 18.0, rect.w - 72.0, rect.h - 52.0);
        let bottom = self.lowest / ROUNDING * ROUNDING;
        let span = (self.highest + 1 - bottom).next_multiple_of(2 * ROUNDING);
        let height = |rating: u32| plot.bottom() - plot.h * (rating - bottom) as f32 / span as f32;
        let small = Style::body(SMALL, theme.soft_text);
        for rating in [bottom, bottom + span / 2, bottom + span] {
            let y = height(rating);
            canvas.paint(RoundedRect::line(
                vec2(plot.x, y),
                vec2(plot.right(), y),
                1.0,
                theme.border,
            ));
            canvas.label(&words.number(rating), small, vec2(rect.x + 28.0, y));
        }
        let dates =
            self.dates.each_ref().map(|date| format!("\u{2066}{}\u{2069}", words.number(date)));
        let room = Rect::new(plot.x, plot.bottom() + 8.0, plot.w / 2.0, 20.0);
        canvas.text(&dates[1], small.aligned(Align::Right), Rect { x: room.right(), ..room });
        if self.ratings.len() > 1 {
            canvas.text(&dates[0], small.aligned(Align::Left), room);
        }
        draw_line(canvas, plot, self.ratings.iter().map(|&rating| height(rating)).collect());
        let [lowest, highest] = [self.lowest, self.highest].map(|rating| words.number(rating));
        let figures =
            [("from", &*dates[0]), ("to", &dates[1]), ("lowest", &lowest), ("highest", &highest)];
        canvas.describe(Role::Text, words.fill(Key::RatingChart, &figures), rect);
    }
}

/// Joins points at these `heights`, which end at the right edge of `plot`, and marks the last.
pub fn draw_line(canvas: &mut Canvas, plot: Rect, heights: Vec<f32>) {
    let (pitch, colour) = (plot.w / (heights.len().max(2) - 1) as f32, canvas.theme.accent);
    let spot = |(nth, &y): (usize, &f32)| vec2(plot.right() - pitch * nth as f32, y);
    let spots: Vec<Vec2> = heights.iter().rev().enumerate().map(spot).collect();
    spots
        .windows(2)
        .for_each(|pair| canvas.paint(RoundedRect::line(pair[0], pair[1], 2.5, colour)));
    spots.first().into_iter().for_each(|&end| canvas.paint(RoundedRect::disc(end, 4.5, colour)));
}
