//! How far a sheet is scrolled, and how it coasts when let go.

use super::scene::Scene;

/// Coasting slows by a factor of e in this many seconds.
const COASTING: f32 = 0.3;
const SLOWEST_COAST: f32 = 30.0;

#[derive(Default)]
pub struct Scroll {
    pub offset: f32,
    /// The coasting speed, in dp a second.
    pub speed: f32,
}

impl Scroll {
    pub fn by(&mut self, distance: f32, scene: &Scene) {
        let limit = scene.sheet.map_or(0.0, |sheet| sheet.max_scroll);
        self.offset = (self.offset.min(limit) + distance).clamp(0.0, limit);
    }

    pub fn is_coasting(&self) -> bool {
        self.speed != 0.0
    }

    /// Stops coasting, and returns whether it was so fast that the touch should press nothing.
    pub fn catch(&mut self) -> bool {
        std::mem::take(&mut self.speed).abs() > 10.0 * SLOWEST_COAST
    }

    pub fn coast(&mut self, seconds: f64, scene: &Scene) {
        if self.is_coasting() {
            let (before, slower) = (self.offset, self.speed * (-seconds as f32 / COASTING).exp());
            self.by((self.speed - slower) * COASTING, scene);
            let is_stuck = seconds > 0.0 && before == self.offset;
            self.speed = if is_stuck || slower.abs() < SLOWEST_COAST { 0.0 } else { slower };
        }
    }
}
