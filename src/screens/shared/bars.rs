//! Figures at a glance: a bar beneath a picture, and a row of large numbers.

use macroquad::math::Rect;

use crate::platform::Role;
use crate::ui::toolkit::buttons::{GAP, RADIUS, cell};
use crate::ui::toolkit::canvas::{Canvas, Style};
use crate::ui::toolkit::gfx::shape::{RoundedRect, inset, square};
use crate::ui::toolkit::page::{Picture, Row};
use crate::ui::toolkit::theme::{SMALL, TITLE};

/// Adds a bar whose parts stand for what went well, what is even or still open, and what went badly.
pub fn with_bar(picture: Picture, counts: [usize; 3]) -> Picture {
    Box::new(move |canvas, rect| {
        let (theme, above) = (canvas.theme, Rect { h: rect.h - 10.0, ..rect });
        picture(canvas, square(above.center(), above.h));
        let (bar, all) =
            (Rect { y: rect.bottom() - 6.0, h: 6.0, ..rect }, counts.iter().sum::<usize>().max(1));
        let part = |count: usize| Rect { w: bar.w * count as f32 / all as f32, ..bar };
        canvas.paint(RoundedRect::new(bar, 3.0, theme.border));
        let (good, bad) = (part(counts[0]), part(counts[2]));
        let bad = Rect { x: bar.right() - bad.w, ..bad };
        for (part, colour) in
            [(good, theme.accent), (bad, theme.danger)].into_iter().filter(|it| it.0.w > 0.0)
        {
            canvas.paint(RoundedRect::new(canvas.mirrored(part, bar), 3.0, colour));
        }
    })
}

/// Tiles side by side, each with a figure and its name.
pub fn figures(figures: Vec<[String; 2]>) -> Row {
    let draw = move |canvas: &mut Canvas, row: Rect| {
        let theme = canvas.theme;
        let styles = [Style::title(TITLE, theme.text), Style::body(SMALL, theme.soft_text)]
            .map(Style::centred);
        let texts = |index: usize| [0, 1].map(|line| (&*figures[index][line], styles[line]));
        let tiles: Vec<Rect> =
            (0..figures.len()).map(|it| cell(canvas, row, figures.len(), row.h, GAP, it)).collect();
        let shrink = canvas
            .shared_shrink((0..tiles.len()).map(|it| (texts(it), inset(tiles[it], 4.0).size())));
        for (index, &tile) in tiles.iter().enumerate() {
            canvas.paint(RoundedRect::new(tile, RADIUS, theme.border).outlined(1.5));
            canvas.shrunk_texts(&texts(index), inset(tile, 4.0), shrink);
            canvas.describe(
                Role::Text,
                format!("{}: {}", figures[index][1], figures[index][0]),
                tile,
            );
        }
    };
    Row::Drawing { height: 76.0, draw: Box::new(draw) }
}
