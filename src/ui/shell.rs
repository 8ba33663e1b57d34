//! The window and its frame loop: joins macroquad, the platform and the app.

use std::process::ExitCode;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad;

use super::app::{App, Event};
use super::gfx::{Renderer, window_icon};
use super::input::Input;
use super::sound;
use crate::platform::{self, Platform, Window};

/// Opens the window, and returns when it closes.
pub fn run() -> ExitCode {
    let mut conf = configuration();
    if let Err(message) = Platform::prepare(&mut conf) {
        eprintln!("merels: {message}");
        return ExitCode::FAILURE;
    }
    macroquad::Window::from_config(conf, frames());
    ExitCode::SUCCESS
}

fn configuration() -> Conf {
    let window = miniquad::conf::Conf {
        window_title: "Merels".into(),
        window_width: 1140,
        window_height: 680,
        high_dpi: true,
        // The shader smooths edges itself. Even 1 would ask for a multisampled surface.
        sample_count: 0,
        icon: Some(window_icon()),
        platform: miniquad::conf::Platform { linux_wm_class: "merels", ..Default::default() },
        ..Default::default()
    };
    let on_any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf { miniquad_conf: window, update_on: Some(on_any_input), ..Conf::default() }
}

async fn frames() {
    // Replayed events keep every tap, where macroquad's polled state merges or drops quick ones.
    macroquad::input::simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let mut renderer = match Renderer::new() {
        Ok(renderer) => renderer,
        Err(cause) => return eprintln!("merels: the graphics driver refused a shader: {cause}"),
    };
    let mut platform = Platform::open();
    let viewport = platform.viewport();
    let mut app = App::new(&mut platform, platform::now(), viewport);
    let mut rest = Some(0.0);
    for frame in 0u64.. {
        let mut input = Input::default();
        repeat_all_miniquad_input(&mut input, subscriber);
        let input = input.into_events();
        let news = platform.begin_frame(if input.is_empty() { rest } else { Some(0.0) });
        if frame == 1 {
            platform.load_sounds(sound::wav_files());
        }
        let viewport = platform.viewport();
        let events = input.into_iter().chain(news.into_iter().map(Event::Host)).collect();
        rest = app.frame(&mut platform, platform::now(), viewport, events);
        if frame == 0 {
            rest = Some(0.0);
        }
        let size = vec2(viewport.width, viewport.height);
        renderer.draw(app.theme().background, &app.scene.shapes, app.scale(), size);
        platform.end_frame(rest, &app.status());
        macroquad::window::next_frame().await;
    }
}
