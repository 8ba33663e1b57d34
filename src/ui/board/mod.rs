//! Draws a position with its marks, and turns gestures on it into turns. It knows no game or screen.

pub mod diagram;
pub mod entry;
pub mod geometry;
pub mod marks;
pub mod men;
pub mod motion;
pub mod points;
pub mod pulses;
pub mod surface;
pub mod worth;
