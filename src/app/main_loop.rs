//! The macroquad loop, which joins the window, the platform and the app.

use super::pictures::Camera;
use std::process::ExitCode;

use macroquad::conf::Conf;
use macroquad::input::prevent_quit;
use macroquad::math::vec2;
use macroquad::miniquad::{self, RenderingBackend};
use macroquad::window::{get_internal_gl, next_frame};

use super::App;
use crate::platform::{self, HostEvent, Platform, Window};
use crate::ui::sound;
use crate::ui::toolkit::gfx::{Renderer, window_icon};
use crate::ui::toolkit::input::EventCollector;
use crate::ui::toolkit::text::{Key, Language, Translations};

/// The two clocks may differ by so many seconds in a frame without anyone having set one.
const LEAST_JUMP: f64 = 5.0;

/// Opens the window and plays the game in it.
pub fn run() -> ExitCode {
    let mut conf = Conf::from(miniquad::conf::Conf {
        window_title: "Merels".into(),
        window_width: 1140,
        window_height: 680,
        high_dpi: true,
        // The shader smooths edges itself. Even 1 would ask for a multisampled surface.
        sample_count: 0,
        icon: Some(window_icon()),
        platform: miniquad::conf::Platform { linux_wm_class: "merels", ..Default::default() },
        ..Default::default()
    });
    if let Err(message) = Platform::prepare(&mut conf) {
        eprintln!("merels: {message}");
        return ExitCode::FAILURE;
    }
    explain_refused_shaders();
    macroquad::Window::from_config(conf, main_loop());
    // On Android that call sets a panic hook of its own, and returns before any shader is compiled.
    if cfg!(target_os = "android") {
        explain_refused_shaders();
    }
    ExitCode::SUCCESS
}

async fn main_loop() {
    let mut renderer = match Renderer::new(graphics()) {
        Ok(renderer) => renderer,
        Err(cause) => return show_graphics_failure(&cause),
    };
    let mut platform = Platform::open();
    let viewport = platform.viewport();
    let mut app = App::new(&mut platform, platform::now(), viewport);
    let mut input = EventCollector::subscribe();
    let prints_frame_times = std::env::var_os("MERELS_FRAME_TIMES").is_some();
    // A closed window gets one more frame, in which the game is saved.
    prevent_quit();

    let mut next_wake = Some(0.0);
    let mut clock_offset = platform::now() - platform.steady_time();
    for frame in 0_u64.. {
        let mut events = input.collect();
        let longest_sleep = if events.is_empty() { next_wake } else { Some(0.0) };
        events.extend(platform.begin_frame(longest_sleep).into_iter().map(Into::into));

        let (now, viewport) = (platform::now(), platform.viewport());
        let offset = now - platform.steady_time();
        let jump = offset - std::mem::replace(&mut clock_offset, offset);
        events.extend((jump.abs() > LEAST_JUMP).then(|| HostEvent::ClockJumped(jump).into()));
        next_wake = app.frame(&mut platform, now, viewport, events);

        let camera: Camera = &mut |shapes, background, scale, size| {
            renderer.build_mesh(graphics(), shapes, scale);
            renderer.photograph(graphics(), background, scale, size)
        };
        if app.take_stills(&mut platform, camera) {
            next_wake = Some(0.0);
        }
        let (scale, size) = (app.display.scale(), vec2(viewport.width, viewport.height));
        renderer.build_mesh(graphics(), &app.scene.shapes, scale);
        let state = app.window_state();
        if prints_frame_times && next_wake == Some(0.0) {
            println!("frame {:.0} µs", (platform::now() - now) * 1e6);
        }
        renderer.draw(graphics(), app.data.theme().background, scale, size);
        app.note_drawn(platform::now());

        // The sounds are made in a second frame, so that the first picture comes sooner.
        match frame {
            0 => next_wake = Some(0.0),
            1 => platform.load_sounds(sound::wav_files()),
            _ => {}
        }
        platform.end_frame(next_wake, &state);
        if input.is_window_closed() {
            return platform.close();
        }
        next_frame().await;
    }
}

/// Our renderer draws through macroquad's graphics context. macroquad's own shapes have visible
/// corners, and its glyph atlas is slow.
fn graphics() -> &'static mut dyn RenderingBackend {
    // SAFETY: only the loop calls this, and it never keeps the context across another call.
    unsafe { get_internal_gl() }.quad_context
}

/// macroquad panics before our loop starts if the driver refuses one of its shaders.
fn explain_refused_shaders() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        match panic.payload_as_str().and_then(|text| text.strip_prefix("Failed to load shader: ")) {
            Some(cause) => show_graphics_failure(cause),
            None => usual_hook(panic),
        }
    }));
}

fn show_graphics_failure(cause: &str) {
    let language = Language::best_for(&platform::system_languages());
    let words = Translations::load(language).unwrap_or_else(Translations::english);
    platform::show_failure(&format!("{}\n{cause}", words.get(Key::GraphicsRefused)));
}
