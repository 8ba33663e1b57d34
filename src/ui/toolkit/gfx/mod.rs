//! Turns a scene's shapes into pixels.

mod atlas;
mod mesh;
mod renderer;
pub mod shape;
mod textures;

pub use renderer::Renderer;
pub use textures::window_icon;
