//! A small board that illustrates a position and takes no input.

use super::worth::Worth;
use crate::engine::GameResult;
use macroquad::math::vec2;

use super::geometry::BoardGeometry;
use super::marks::{self, Marks};
use super::{men, surface};
use crate::rules::{Board, PointSet, Position, Rules, Side};
use crate::ui::toolkit::gfx::shape::RoundedRect;
use crate::ui::toolkit::page::Picture;
use crate::ui::toolkit::text::Icon;

/// `standing` holds the men on the board, indexed by side.
pub fn diagram(board: Board, standing: [PointSet; 2], marks: Marks) -> Picture {
    Box::new(move |canvas, rect| {
        let geometry = BoardGeometry { rect, board, is_turned: false };
        surface::draw(canvas, &geometry, None);
        marks::draw_beneath_men(canvas, &geometry, &marks);
        for side in Side::BOTH {
            for point in standing[side as usize].iter() {
                men::draw(canvas, side, geometry.at(point), geometry.man_radius(), 0.0);
            }
        }
        marks::draw_above_men(canvas, &geometry, &marks, PointSet::EMPTY);
    })
}

pub fn diagram_of(position: &Position) -> Picture {
    marked_diagram(position, Marks::default())
}

pub fn marked_diagram(position: &Position, marks: Marks) -> Picture {
    diagram(position.rules().board(), Side::BOTH.map(|side| position.men(side)), marks)
}

/// Adds the mark of a result to the corner of `picture`.
pub fn with_result(picture: Picture, result: Option<GameResult>) -> Picture {
    Box::new(move |canvas, rect| {
        picture(canvas, rect);
        let worth = result.map(|result| Worth { result, proved: true, moves: None, lead: None });
        worth
            .into_iter()
            .for_each(|it| it.draw(canvas, vec2(rect.right() - 8.0, rect.bottom() - 8.0), 13.0));
    })
}

/// Adds a tick to the corner of `picture` if `is_done`.
pub fn with_tick(picture: Picture, is_done: bool) -> Picture {
    Box::new(move |canvas, rect| {
        picture(canvas, rect);
        if is_done {
            let (theme, corner) = (canvas.theme, vec2(rect.right() - 6.0, rect.bottom() - 6.0));
            canvas.paint(RoundedRect::disc(corner, 11.5, theme.card));
            canvas.paint(RoundedRect::disc(corner, 10.0, theme.accent));
            canvas.icon(Icon::Check, corner, 14.0, theme.on_accent);
        }
    })
}

/// Draws a position from the middle of a game, to show how a board set looks.
pub fn sample_game() -> Picture {
    let men = ["b6 d6 f6 a4 e3 g1", "a7 c5 f4 c4 d2 b2"]
        .map(|names| names.split(' ').filter_map(|name| name.parse().ok()).collect());
    diagram(Rules::default().board(), men, Marks::default())
}
