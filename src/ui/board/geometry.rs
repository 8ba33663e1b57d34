//! Where a board's points lie on the screen.

use macroquad::math::{Rect, Vec2, vec2};

use crate::rules::{Board, Point};

/// A step is the distance between nested squares. The board is six steps wide, plus its margins.
pub const STEPS_ACROSS: f32 = 7.6;
/// The frame's width, in steps.
pub const FRAME: f32 = 0.28;

#[derive(Clone, Copy)]
pub struct BoardGeometry {
    pub rect: Rect,
    pub board: Board,
    /// Whether it is turned half round, with a1 at the top right.
    pub is_turned: bool,
}

impl BoardGeometry {
    pub fn step(&self) -> f32 {
        self.rect.w / STEPS_ACROSS
    }

    /// How many steps from the centre each square lies, innermost first, and a man's radius in
    /// steps. Boards with fewer squares spread them out, and have larger men.
    fn proportions(&self) -> ([f32; 3], f32) {
        match self.board.points().len() {
            9 => ([0.0, 0.0, 2.5], 0.72),
            16 => ([0.0, 1.45, 2.85], 0.54),
            _ => ([1.0, 2.0, 3.0], 0.43),
        }
    }

    pub fn man_radius(&self) -> f32 {
        self.proportions().1 * self.step()
    }

    pub fn at(&self, point: Point) -> Vec2 {
        let offset = |line: u8| match line {
            3 => 0.0,
            0..3 => -self.proportions().0[usize::from(2 - line)],
            _ => self.proportions().0[usize::from(line - 4)],
        };
        self.rect.center()
            + vec2(offset(point.file()), -offset(point.rank()))
                * if self.is_turned { -self.step() } else { self.step() }
    }
}
