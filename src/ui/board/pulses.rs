//! Rings that spread from the men of a mill, a capture or a new phase, and fade.

use macroquad::color::Color;

use super::geometry::BoardGeometry;
use crate::rules::PointSet;
use crate::ui::toolkit::canvas::Canvas;
use crate::ui::toolkit::gfx::shape::RoundedRect;
use crate::ui::toolkit::theme::translucent;

const SECONDS: f64 = 0.7;

struct Pulse {
    points: PointSet,
    colour: Color,
    /// The age is in seconds, and negative while the pulse waits to start.
    age: f64,
}

#[derive(Default)]
pub struct Pulses(Vec<Pulse>);

impl Pulses {
    pub fn add(&mut self, points: PointSet, colour: Color, delay: f64) {
        self.0.push(Pulse { points, colour, age: -delay });
    }

    pub fn advance(&mut self, seconds: f64) {
        self.0.iter_mut().for_each(|pulse| pulse.age += seconds);
        self.0.retain(|pulse| pulse.age < SECONDS);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &BoardGeometry) {
        let radius = board.man_radius();
        for pulse in self.0.iter().filter(|pulse| pulse.age >= 0.0) {
            let left = (1.0 - pulse.age / SECONDS) as f32;
            let (size, colour) =
                (radius * (2.3 - 1.3 * left * left), translucent(pulse.colour, left));
            for point in pulse.points.iter() {
                canvas.paint(
                    RoundedRect::disc(board.at(point), size, colour)
                        .outlined(radius * (0.08 + 0.3 * left)),
                );
            }
        }
    }
}
