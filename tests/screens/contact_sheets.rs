//! Draws every screen of the tour with the real renderer, for a designer to look at.
//!
//! It needs a display, so only `cargo xtask contact-sheets` runs it.

use std::fs::File;
use std::path::Path;

use macroquad::math::vec2;
use macroquad::miniquad::{self, RenderingBackend, conf::Conf, gl};

use super::driver::{Driver, screen};
use super::fake_host::FakeHost;
use super::tour::tour;
use crate::platform::{Preferences, Viewport};
use crate::ui::toolkit::gfx::Renderer;
use crate::ui::toolkit::input::Input;

/// Each with the columns and rows of a sheet. The large ones are drawn at half their size.
const DEVICES: [(&str, Viewport, usize, usize); 5] = [
    ("small", screen(320.0, 568.0, 1.0), 6, 3),
    ("phone", screen(390.0, 844.0, 1.0), 5, 2),
    ("landscape", screen(844.0, 390.0, 0.75), 3, 5),
    ("tablet", screen(768.0, 1024.0, 0.5), 5, 3),
    ("desktop", screen(1280.0, 720.0, 0.5), 3, 4),
];
const WINDOW: usize = 850;
const GAP: usize = 10;

/// The screen as RGBA, from the bottom row up.
fn photograph(
    driver: &Driver,
    renderer: &mut Renderer,
    backend: &mut dyn RenderingBackend,
) -> Vec<u8> {
    let (app, [width, height]) =
        (&driver.app, driver.size().to_array().map(|pixels| pixels as i32));
    renderer.build_mesh(backend, &app.scene.shapes, driver.scale());
    renderer.draw(
        backend,
        app.data.theme().background,
        driver.scale(),
        vec2(WINDOW as f32, WINDOW as f32),
    );
    let mut pixels = vec![0_u8; (4 * width * height) as usize];
    // SAFETY: the context is current, and the buffer has room for the rectangle.
    unsafe {
        let into = pixels.as_mut_ptr().cast();
        gl::glReadPixels(
            0,
            WINDOW as i32 - height,
            width,
            height,
            gl::GL_RGBA,
            gl::GL_UNSIGNED_BYTE,
            into,
        );
    }
    pixels
}

fn save_sheet(path: &Path, pictures: &[Vec<u8>], viewport: Viewport, columns: usize) {
    let (width, height) = (viewport.width as usize, viewport.height as usize);
    let (across, down) =
        (columns * (width + GAP), pictures.len().div_ceil(columns) * (height + GAP));
    let mut sheet = [128, 128, 128, 255].repeat(across * down);
    for (index, picture) in pictures.iter().enumerate() {
        let (left, top) =
            (index % columns * (width + GAP) + GAP / 2, index / columns * (height + GAP) + GAP / 2);
        for (y, line) in picture.chunks(4 * width).rev().enumerate() {
            sheet[4 * ((top + y) * across + left)..][..line.len()].copy_from_slice(line);
        }
    }
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), across as u32, down as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().unwrap().write_image_data(&sheet).unwrap();
}

fn draw_all(folder: &Path, wanted: &[String]) {
    let mut backend = miniquad::window::new_rendering_backend();
    let mut renderer = Renderer::new(&mut *backend).unwrap();
    for (device, viewport, columns, rows) in DEVICES {
        for (theme, language) in [("light", "en"), ("dark", "en"), ("light", "fa"), ("dark", "fa")]
        {
            let name = format!("{device}-{theme}-{language}");
            if !wanted.is_empty() && !wanted.iter().any(|part| name.contains(part)) {
                continue;
            }
            let preferences = Preferences {
                languages: vec![language.into()],
                dark: theme == "dark",
                ..Preferences::default()
            };
            let (mut driver, mut pictures) = (
                Driver::launch(FakeHost { preferences, ..FakeHost::default() }, viewport),
                Vec::new(),
            );
            tour(&mut driver, &mut |driver| {
                driver.look();
                pictures.push(photograph(driver, &mut renderer, &mut *backend));
            });
            for (number, pictures) in (1..).zip(pictures.chunks(columns * rows)) {
                save_sheet(
                    &folder.join(format!("{name}-{number}.png")),
                    pictures,
                    viewport,
                    columns,
                );
            }
        }
    }
}

#[test]
#[ignore = "needs a display"]
fn draw_contact_sheets() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/contact-sheets");
    std::fs::create_dir_all(&folder).unwrap();
    let wanted: Vec<String> = std::env::var("MERELS_SHEETS")
        .unwrap_or_default()
        .split_whitespace()
        .map(String::from)
        .collect();
    let conf = Conf {
        window_width: WINDOW as i32,
        window_height: WINDOW as i32,
        sample_count: 0,
        ..Conf::default()
    };
    miniquad::start(conf, move || {
        draw_all(&folder, &wanted);
        assert!(folder.read_dir().unwrap().next().is_some(), "no sheet has {wanted:?} in its name");
        miniquad::window::order_quit();
        Box::new(Input::default())
    });
}
