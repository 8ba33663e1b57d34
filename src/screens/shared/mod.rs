//! Parts that screens of several groups use.

pub mod bars;
pub mod feedback;
pub mod game_summary;
pub mod names;
pub mod notice;
pub mod records;
pub mod start;
pub mod table_input;
pub mod tabs;
