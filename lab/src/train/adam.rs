//! The Adam optimiser, with weight decay.

pub struct Adam {
    momentum: Vec<f32>,
    variance: Vec<f32>,
    steps: i32,
    decay: f32,
    limit: f32,
}

impl Adam {
    /// An optimiser for `count` weights, which it keeps between `-limit` and `limit`.
    pub fn new(count: usize, decay: f32, limit: f32) -> Adam {
        Adam { momentum: vec![0.0; count], variance: vec![0.0; count], steps: 0, decay, limit }
    }

    /// Moves `weights` against `gradient`, and clears the gradient for the next batch.
    pub fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - 0.999f32.powi(self.steps)).sqrt();
        let state = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, gradient), (momentum, variance)) in
            weights.iter_mut().zip(gradient).zip(state)
        {
            // The tiny terms keep unused weights from decaying into slow subnormal numbers.
            *momentum = 0.9 * *momentum + 0.1 * *gradient + 1e-15;
            *variance = 0.999 * *variance + 0.001 * *gradient * *gradient + 1e-9;
            let change = *momentum / variance.sqrt() + self.decay * *weight;
            (*weight, *gradient) =
                ((*weight - rate * change).max(-self.limit).min(self.limit), 0.0);
        }
    }
}
