//! What the analysis board works on: trees of variations, and positions set up by hand.

pub mod setup;
pub mod tree;
pub mod tree_text;

#[cfg(test)]
pub mod tests;
