//! The window and its frame loop: joins macroquad, the platform and the app.

use std::process::ExitCode;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::vec2;
use macroquad::miniquad::{self, EventHandler, RenderingBackend};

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
    if Platform::NEEDS_LEAN_START {
        miniquad::start(conf.miniquad_conf, lean_loop);
    } else {
        macroquad::Window::from_config(conf, macroquad_loop());
    }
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

async fn macroquad_loop() {
    // SAFETY: only this loop asks for the backend, and it holds none across frames.
    let backend = || unsafe { macroquad::window::get_internal_gl() }.quad_context;
    // Replayed events keep every tap, where macroquad's polled state merges or drops quick ones.
    macroquad::input::simulate_mouse_with_touch(false);
    let subscriber = register_input_subscriber();
    let Some(mut shell) = Shell::open(backend()) else { return };
    let mut input = Input::default();
    loop {
        repeat_all_miniquad_input(&mut input, subscriber);
        shell.frame(backend(), input.take_events());
        macroquad::window::next_frame().await;
    }
}

/// The same frames, straight on the miniquad inside macroquad.
fn lean_loop() -> Box<dyn EventHandler> {
    let mut backend = miniquad::window::new_rendering_backend();
    let mut shell = Shell::open(&mut *backend);
    Box::new(Input::drawing_with(move |events| {
        if let Some(shell) = &mut shell {
            shell.frame(&mut *backend, events);
            backend.commit_frame();
        }
    }))
}

struct Shell {
    renderer: Renderer,
    platform: Platform,
    app: App,
    rest: Option<f64>,
    frames: u64,
}

impl Shell {
    fn open(gl: &mut dyn RenderingBackend) -> Option<Shell> {
        let refused = |cause| eprintln!("merels: the graphics driver refused a shader: {cause}");
        let renderer = Renderer::new(gl).map_err(refused).ok()?;
        let mut platform = Platform::open();
        let viewport = platform.viewport();
        let app = App::new(&mut platform, platform::now(), viewport);
        Some(Shell { renderer, platform, app, rest: Some(0.0), frames: 0 })
    }

    fn frame(&mut self, gl: &mut dyn RenderingBackend, mut events: Vec<Event>) {
        let Shell { renderer, platform, app, rest, frames } = self;
        let news = platform.begin_frame(if events.is_empty() { *rest } else { Some(0.0) });
        events.extend(news.into_iter().map(Event::Host));
        // The sounds wait for a second frame, so that the first comes sooner.
        if *frames == 1 {
            platform.load_sounds(sound::wav_files());
        }
        let viewport = platform.viewport();
        let allowed = app.frame(platform, platform::now(), viewport, events);
        *rest = if *frames == 0 { Some(0.0) } else { allowed };
        *frames += 1;
        let size = vec2(viewport.width, viewport.height);
        renderer.draw(gl, app.theme().background, &app.scene.shapes, app.scale(), size);
        platform.end_frame(*rest, &app.status());
    }
}
