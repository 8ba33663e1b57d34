//! Solving a game, table by table, into a folder.

pub mod check;
pub mod folder;
pub mod loaded;
mod placing;
pub mod retrograde;
pub mod shipped;
mod sliding;
pub mod solver;
mod steps;
pub mod table;
#[cfg(test)]
mod tests;
