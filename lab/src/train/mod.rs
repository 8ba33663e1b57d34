//! Training the networks: the large ones from the solution, and the small ones mostly by self-play.

mod adam;
pub mod distil;
pub mod small;
