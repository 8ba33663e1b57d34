//! The player's rating from game to game, against the strengths of the opponents.

use macroquad::math::{Rect, Vec2, vec2};

use crate::engine::Level;
use crate::game::rating::strength;
use crate::platform::Role;
use crate::ui::table::emblem::Emblem;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset};
use crate::ui::toolkit::page::Row;
use crate::ui::toolkit::text::Key;

/// More games than this are thinned out.
const MOST_POINTS: usize = 120;

/// `ratings` must hold at least two values.
pub fn row(ratings: &[u32]) -> Row {
    let (count, last) = (ratings.len().min(MOST_POINTS), ratings.len() - 1);
    let shown: Vec<u32> = (0..count).map(|point| ratings[point * last / (count - 1)]).collect();
    Row::Drawing {
        height: 130.0,
        draw: Box::new(move |canvas, rect| draw(canvas, &shown, last, rect)),
    }
}

fn draw(canvas: &mut Canvas, ratings: &[u32], games: usize, rect: Rect) {
    let (theme, words) = (canvas.theme, canvas.words);
    canvas.plate(rect, 12.0, theme.raised);
    let plot = Rect { w: rect.w - 62.0, ..inset(rect, 16.0) };
    let (lowest, highest) = ratings
        .iter()
        .fold((u32::MAX, 0), |(low, high), &rating| (low.min(rating), high.max(rating)));
    // The range is wide enough to include an opponent's rating.
    let range = lowest as f32 - 150.0..=highest as f32 + 150.0;
    let height = |rating: u32| {
        plot.bottom() - plot.h * (rating as f32 - range.start()) / (range.end() - range.start())
    };
    let in_range =
        (1..).map_while(Level::new).filter(|&level| range.contains(&(strength(level) as f32)));
    let radius = (plot.h * 95.0 / (range.end() - range.start())).min(12.0);
    for level in in_range {
        let y = height(strength(level));
        canvas.paint(RoundedRect::line(
            vec2(plot.x, y),
            vec2(plot.right() + 10.0, y),
            1.0,
            theme.border,
        ));
        Emblem::of_level(level).draw(canvas, vec2(plot.right() + 26.0, y), radius);
    }
    let spot = |(index, &rating): (usize, &u32)| {
        vec2(plot.x + plot.w * index as f32 / (ratings.len() - 1) as f32, height(rating))
    };
    let spots: Vec<Vec2> = ratings.iter().enumerate().map(spot).collect();
    spots
        .windows(2)
        .for_each(|pair| canvas.paint(RoundedRect::line(pair[0], pair[1], 2.5, theme.accent)));
    spots
        .last()
        .into_iter()
        .for_each(|&end| canvas.paint(RoundedRect::disc(end, 4.5, theme.accent)));
    let figures = [
        ("n", words.number(games)),
        ("lowest", words.number(lowest)),
        ("highest", words.number(highest)),
    ];
    canvas.describe(
        Role::Text,
        words.fill(Key::RatingChart, &figures.each_ref().map(|(name, value)| (*name, &**value))),
        rect,
    );
}
