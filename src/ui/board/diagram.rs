//! A small board that only shows something.

use super::geometry::BoardGeometry;
use super::marks::{self, Marks};
use super::{men, surface};
use crate::rules::{Board, PointSet, Position, Side};
use crate::ui::toolkit::page::Picture;

/// `standing` are the men, by side.
pub fn diagram(board: Board, standing: [PointSet; 2], marks: Marks) -> Picture {
    Box::new(move |canvas, rect| {
        let geometry = BoardGeometry { rect, board };
        surface::draw(canvas, &geometry, false);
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
    diagram(position.rules().board(), Side::BOTH.map(|side| position.men(side)), Marks::default())
}
