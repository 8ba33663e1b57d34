//! Scenes, text, widgets, focus, gestures and drawing. Nothing here knows the rules of morris.

pub mod action;
pub mod buttons;
pub mod canvas;
pub mod confetti;
pub mod events;
mod field;
pub mod focus;
pub mod full_page;
pub mod gestures;
pub mod gfx;
pub mod input;
pub mod materials;
pub mod page;
mod rows;
pub mod scene;
pub mod scroll;
mod scrolling_rows;
pub mod sheet;
mod tap_guard;
pub mod text;
pub mod theme;
pub mod typing;
