//! Photographs a driven app with the real renderer.

use std::fs::File;
use std::path::Path;

use macroquad::math::Vec2;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{self, RenderingBackend, gl};

use super::super::driver::Driver;
use super::super::fake_host::FakeHost;
use crate::platform::{Preferences, Viewport};
use crate::ui::toolkit::gfx::Renderer;
use crate::ui::toolkit::input::EventCollector;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Row by row from the top.
    pixels: Vec<[u8; 4]>,
}

pub struct Camera {
    backend: Box<dyn RenderingBackend>,
    renderer: Renderer,
    window: i32,
}

pub fn launch(language: &str, dark: bool, viewport: Viewport) -> Driver {
    let preferences = Preferences { languages: vec![language.into()], dark, ..Default::default() };
    Driver::launch(FakeHost { preferences, ..FakeHost::default() }, viewport)
}

impl Camera {
    /// Opens a square window, which must be as large as the longest side of any picture.
    pub fn open(window: i32, work: impl FnOnce(&mut Camera) + 'static) {
        let conf = Conf {
            window_width: window,
            window_height: window,
            sample_count: 0,
            ..Conf::default()
        };
        miniquad::start(conf, move || {
            let mut backend = miniquad::window::new_rendering_backend();
            let renderer = Renderer::new(&mut *backend).unwrap();
            work(&mut Camera { backend, renderer, window });
            miniquad::window::order_quit();
            Box::new(EventCollector::default())
        });
    }

    pub fn photograph(&mut self, driver: &mut Driver) -> Picture {
        driver.look();
        let (app, scale) = (&driver.app, driver.scale());
        let [width, height] = driver.size().to_array().map(|pixels| pixels as i32);
        self.renderer.build_mesh(&mut *self.backend, &app.scene.shapes, scale);
        let window = Vec2::splat(self.window as f32);
        self.renderer.draw(&mut *self.backend, app.data.theme().background, scale, window);
        let mut upturned = vec![[0_u8; 4]; (width * height) as usize];
        let (bottom, into) = (self.window - height, upturned.as_mut_ptr().cast());
        // SAFETY: the context is current, and the buffer has room for the rectangle.
        unsafe {
            gl::glReadPixels(0, bottom, width, height, gl::GL_RGBA, gl::GL_UNSIGNED_BYTE, into)
        };
        let (width, height) = (width as usize, height as usize);
        Picture { width, height, pixels: upturned.chunks(width).rev().flatten().copied().collect() }
    }
}

impl Picture {
    /// Pictures of one height in rows of `columns`, with `gap` pixels of `ground` round each.
    pub fn grid(pictures: &[Picture], columns: usize, gap: usize, ground: [u8; 4]) -> Picture {
        let pitch = pictures[0].height + gap;
        let width = gap + pictures.iter().take(columns).map(|it| it.width + gap).sum::<usize>();
        let height = gap + pictures.len().div_ceil(columns) * pitch;
        let mut pixels = vec![ground; width * height];
        for (row, pictures) in pictures.chunks(columns).enumerate() {
            let mut corner = (gap + row * pitch) * width + gap;
            for picture in pictures {
                for (y, line) in picture.pixels.chunks(picture.width).enumerate() {
                    pixels[corner + y * width..][..line.len()].copy_from_slice(line);
                }
                corner += picture.width + gap;
            }
        }
        Picture { width, height, pixels }
    }

    /// As JPEG or PNG, by the file's ending. `path` is from the top of the checkout.
    pub fn save(&self, path: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let (file, bytes) = (File::create(&path).unwrap(), self.pixels.as_flattened());
        if path.extension().unwrap() == "jpg" {
            let (encoder, colours) =
                (jpeg_encoder::Encoder::new(file, 86), jpeg_encoder::ColorType::Rgba);
            return encoder.encode(bytes, self.width as u16, self.height as u16, colours).unwrap();
        }
        let mut encoder = png::Encoder::new(file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.write_header().unwrap().write_image_data(bytes).unwrap();
    }
}
