//! Parts that screens of several groups use.

pub mod feedback;
pub mod game_summary;
pub mod notice;
pub mod records;
pub mod start;
pub mod table_input;
pub mod text_entry;
