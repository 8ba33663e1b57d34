//! The app's icon: a wooden tile with the board's three squares, a light man and a dark one.

use anyhow::Result;

type Colour = [f32; 3];

const PALE_WOOD: Colour = [222.0, 174.0, 112.0];
const DEEP_WOOD: Colour = [184.0, 128.0, 72.0];
const INLAY: Colour = [74.0, 44.0, 20.0];
const IVORY: Colour = [246.0, 236.0, 214.0];
const EBONY: Colour = [52.0, 38.0, 30.0];
const WHITE: Colour = [255.0; 3];
const BLACK: Colour = [0.0; 3];

// Lengths are in halves of the tile's side, from its centre.
const SQUARES: [f32; 3] = [0.6, 0.4, 0.2];
const CORNER_RADIUS: f32 = 0.4;
const MAN_RADIUS: f32 = 0.235;

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// With round corners.
    Tile,
    /// For systems that round the corners themselves.
    Square,
    /// For launchers that may cut away all but a circle in the middle.
    Maskable,
}

fn mix(from: Colour, to: Colour, amount: f32) -> Colour {
    std::array::from_fn(|i| from[i] + (to[i] - from[i]) * amount.clamp(0.0, 1.0))
}

/// How much of a pixel lies inside an edge that is `distance` away and `softness` wide.
fn coverage(distance: f32, softness: f32) -> f32 {
    (0.5 - distance / softness).clamp(0.0, 1.0)
}

fn wood(x: f32, y: f32) -> Colour {
    let across = y + 0.05 * (2.1 * x + 3.0 * y).sin() + 0.015 * (5.3 * x - 2.0 * y).sin();
    let grain = [19.0, 47.0, 113.0].map(|rings: f32| (rings * across).sin()).iter().sum::<f32>();
    mix(PALE_WOOD, DEEP_WOOD, 0.42 + 0.16 * (x + y) + 0.05 * grain)
}

fn distance_to_lines(x: f32, y: f32) -> f32 {
    let (far, near) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
    let spoke = near.max(SQUARES[2] - far).max(far - SQUARES[0]);
    SQUARES.iter().map(|half_side| (far - half_side).abs()).fold(spoke, f32::min)
}

/// Draws a man over `beneath`, lit from the top left. `x` and `y` are measured from his centre.
fn with_man(beneath: Colour, body: Colour, x: f32, y: f32, pixel: f32) -> Colour {
    let shadow = coverage((x - 0.02).hypot(y - 0.04) - MAN_RADIUS, 0.1);
    let radius = x.hypot(y) / MAN_RADIUS;
    let facing_light = -(x + y) / MAN_RADIUS * 0.7;
    let rim = ((radius - 0.78) / 0.22).max(0.0);
    let groove = (1.0 - (radius - 0.56).abs() / 0.09).max(0.0);
    let light = facing_light * (0.07 + 0.25 * rim - 0.4 * groove) - 0.08 * (rim + groove);
    let lit = mix(mix(body, WHITE, light), BLACK, -light);
    mix(mix(beneath, BLACK, 0.4 * shadow), lit, coverage((radius - 1.0) * MAN_RADIUS, pixel))
}

fn picture(x: f32, y: f32, pixel: f32) -> Colour {
    let half_line = (0.45 * pixel).max(0.021);
    let board = mix(wood(x, y), INLAY, coverage(distance_to_lines(x, y) - half_line, pixel));
    let corner = SQUARES[0];
    let board = with_man(board, IVORY, x + corner, y + corner, pixel);
    with_man(board, EBONY, x - corner, y - corner, pixel)
}

fn rgba(x: f32, y: f32, pixel: f32, shape: Shape) -> [u8; 4] {
    let zoom = if shape == Shape::Maskable { 1.38 } else { 1.0 };
    let mut colour = picture(x * zoom, y * zoom, pixel * zoom);
    let mut opacity = 1.0;
    if shape == Shape::Tile {
        let past_flat = |along: f32| (along.abs() - (1.0 - CORNER_RADIUS)).max(0.0);
        let edge = past_flat(x).hypot(past_flat(y)) - CORNER_RADIUS;
        colour = mix(colour, INLAY, 0.35 * coverage(-edge - 0.02, 0.07));
        opacity = coverage(edge, pixel);
    }
    let [red, green, blue] = colour;
    [red, green, blue, 255.0 * opacity].map(|channel| channel.round() as u8)
}

/// The icon's pixels as RGBA, row by row.
pub fn pixels(size: u32, shape: Shape) -> Vec<u8> {
    let pixel = 2.0 / size as f32;
    let centre = |index: u32| (index as f32 + 0.5) * pixel - 1.0;
    let colour = |index| rgba(centre(index % size), centre(index / size), pixel, shape);
    (0..size * size).flat_map(colour).collect()
}

pub fn png(size: u32, shape: Shape) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size, size);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Best);
    encoder.set_adaptive_filter(png::AdaptiveFilterType::Adaptive);
    encoder.write_header()?.write_image_data(&pixels(size, shape))?;
    Ok(file)
}
