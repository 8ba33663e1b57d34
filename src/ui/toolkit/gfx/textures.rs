//! Generates wood and stone, the shading of the men, and the window's icon.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, Vec3, vec2, vec3};
use macroquad::miniquad::conf::Icon;

use super::shape::Pattern;

const LIGHT: Vec3 = vec3(-0.40, -0.56, 0.725);
/// This direction lies halfway between the light and the eye, and gives the highlights.
const HALFWAY: Vec3 = vec3(-0.215, -0.30, 0.929);

/// Width, height and RGBA bytes.
pub type Pixels = (usize, usize, Vec<u8>);

pub fn draw(pattern: Pattern) -> Pixels {
    match pattern {
        // Grain changes quickly across the board and slowly along it.
        Pattern::Grain => grey_picture(128, 1024, grain),
        Pattern::Stone => grey_picture(512, 512, stone),
        Pattern::Pebble => grey_picture(256, 256, pebble),
        Pattern::PaleMan => grey_picture(256, 256, |at| man(at, 0.66, 0.62, 0.16)),
        Pattern::DarkMan => grey_picture(256, 256, |at| man(at, 0.17, 0.36, 0.55)),
    }
}

fn picture(width: usize, height: usize, pixel: impl Fn(Vec2) -> [u8; 4]) -> Pixels {
    let size = vec2(width as f32, height as f32);
    let at = |index: usize| (vec2((index % width) as f32, (index / width) as f32) + 0.5) / size;
    let pixels: Vec<[u8; 4]> = (0..width * height).map(|index| pixel(at(index))).collect();
    (width, height, pixels.into_flattened())
}

fn grey_picture(width: usize, height: usize, shade: impl Fn(Vec2) -> f32) -> Pixels {
    picture(width, height, |at| [(shade(at) * 255.0) as u8; 4])
}

fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Smooth noise from 0 to 1 that tiles the unit square. The cell counts are powers of two.
fn noise(at: Vec2, columns: u32, rows: u32) -> f32 {
    let at = (at + 1.0) * vec2(columns as f32, rows as f32);
    let (column, row) = (at.x as u32, at.y as u32);
    let corner = |column: u32, row: u32| {
        let seed = (column & (columns - 1)) * 7919 + (row & (rows - 1)) * 104_729 + rows;
        let mixed = seed.wrapping_mul(0x9E37_79B1);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as f32 / 65_535.0
    };
    let across = smoothstep(0.0, 1.0, at.x - column as f32);
    let edge = |row| corner(column, row) * (1.0 - across) + corner(column + 1, row) * across;
    let (upper, lower) = (edge(row), edge(row + 1));
    upper + (lower - upper) * smoothstep(0.0, 1.0, at.y - row as f32)
}

fn grain(at: Vec2) -> f32 {
    let wander = 0.085 * noise(at, 2, 4) + 0.012 * noise(at, 4, 16);
    let bent = vec2(at.x, at.y + wander);
    // A year's growth darkens slowly and ends sharply.
    let years = bent.y * 34.0 + 2.2 * noise(bent, 1, 16);
    let season = years - (years as u32) as f32;
    let late_wood = season * season * (1.0 - smoothstep(0.86, 1.0, season));
    let streaks = noise(bent, 2, 32) - 0.5;
    let fibres = noise(bent, 16, 512) - 0.5;
    0.66 - 0.34 * late_wood + 0.30 * streaks + 0.26 * fibres
}

fn stone(at: Vec2) -> f32 {
    let clouds = 0.55 * noise(at, 4, 4) + 0.3 * noise(at, 16, 16) + 0.15 * noise(at, 64, 64);
    // A vein runs where the clouds cross one height.
    let vein = 1.0 - smoothstep(0.0, 0.018, (clouds - 0.56).abs());
    0.5 + 0.36 * clouds + 0.14 * (noise(at, 256, 256) - 0.5) - 0.16 * vein
}

/// A smooth, polished dome.
fn pebble(at: Vec2) -> f32 {
    let from_centre = at * 2.0 - 1.0;
    let normal =
        (from_centre * (0.35 + from_centre.length_squared().powi(2))).extend(1.0).normalize();
    0.72 + 0.62 * (normal.dot(LIGHT) - LIGHT.z)
        + 0.3 * normal.dot(HALFWAY).max(0.0).powi(40)
        + 0.08 * (noise(at, 32, 32) - 0.5)
        - 0.08
}

/// Returns the slope of a man's top at `radius` from its centre: a dish, grooves and a round rim.
fn slope(radius: f32) -> f32 {
    let groove = |middle: f32, half_width: f32| {
        let across = (radius - middle) / half_width;
        if across.abs() < 1.0 { (across * TAU / 2.0).sin() } else { 0.0 }
    };
    let dish = 0.5 * radius * (1.0 - smoothstep(0.40, 0.50, radius));
    let rim = smoothstep(0.76, 1.05, radius);
    dish + 0.75 * groove(0.64, 0.075) + 0.4 * groove(0.49, 0.05) - 2.3 * rim * rim - 0.35 * rim
}

fn man(at: Vec2, base: f32, diffuse: f32, gloss: f32) -> f32 {
    let from_centre = at * 2.0 - 1.0;
    let radius = from_centre.length();
    let normal = (from_centre / radius * -slope(radius)).extend(1.0).normalize();
    let in_groove = 1.0 - smoothstep(0.0, 0.06, (radius - 0.64).abs());
    let fibres = noise(vec2(at.x, at.y + 0.3 * at.x), 4, 64) - 0.5;
    base + diffuse * (normal.dot(LIGHT) - LIGHT.z) + gloss * normal.dot(HALFWAY).max(0.0).powi(26)
        - 0.22 * base * in_groove
        + 0.05 * fibres
        + 0.1 * base
}

pub fn window_icon() -> Icon {
    fn at_size<const BYTES: usize>(side: usize) -> [u8; BYTES] {
        let pixel = |at: Vec2| {
            let from_centre = (at * 2.0 - 1.0).abs();
            let (far, near) = (from_centre.max_element(), from_centre.min_element());
            let width = (1.0 / side as f32).max(0.04);
            let on_square = [0.24, 0.49, 0.74].iter().any(|ring| (far - ring).abs() < width);
            let on_spoke = near < width * 1.1 && (0.24..0.74).contains(&far);
            let inside = (from_centre - 0.7).max(Vec2::ZERO).length() < 0.3;
            let [r, g, b] = if on_square || on_spoke { [58, 34, 19] } else { [214, 164, 101] };
            [r, g, b, if inside { 255 } else { 0 }]
        };
        picture(side, side, pixel).2.try_into().unwrap_or([0; BYTES])
    }
    Icon { small: at_size(16), medium: at_size(32), big: at_size(64) }
}
