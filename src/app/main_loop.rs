//! The window and its frame loop: joins miniquad, the platform and the app.
//!
//! It starts the miniquad inside macroquad directly. macroquad's own loop runs its widgets even if
//! none is shown, and they take the clipboard whenever Ctrl and C are held.

use std::process::ExitCode;

use macroquad::math::vec2;
use macroquad::miniquad::conf::Conf;
use macroquad::miniquad::{self, EventHandler, RenderingBackend};

use super::App;
use crate::platform::{self, HostEvent, Platform, Window};
use crate::ui::sound;
use crate::ui::toolkit::events::WindowEvent;
use crate::ui::toolkit::gfx::{Renderer, window_icon};
use crate::ui::toolkit::input::{Frames, Input};
use crate::ui::toolkit::text::{Key, Language, Translations};

/// Opens the window, and returns when it closes.
pub fn run() -> ExitCode {
    let mut conf = Conf {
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
    if let Err(message) = Platform::prepare(&mut conf) {
        eprintln!("merels: {message}");
        return ExitCode::FAILURE;
    }
    miniquad::start(conf, event_handler);
    ExitCode::SUCCESS
}

fn event_handler() -> Box<dyn EventHandler> {
    let mut gl = miniquad::window::new_rendering_backend();
    let renderer = match Renderer::new(&mut *gl) {
        Ok(renderer) => renderer,
        Err(cause) => {
            let language = Language::best_for(&platform::system_languages());
            let words = Translations::load(language).unwrap_or_else(Translations::english);
            platform::show_failure(&format!("{}\n{cause}", words.get(Key::GraphicsRefused)));
            return Box::new(Input::default());
        }
    };
    let mut platform = Platform::open();
    let viewport = platform.viewport();
    let app = App::new(&mut platform, platform::now(), viewport);
    let prints_frame_times = std::env::var_os("MERELS_FRAME_TIMES").is_some();
    Box::new(Input::driving(Shell {
        gl,
        renderer,
        platform,
        app,
        next_wake: Some(0.0),
        frames: 0,
        prints_frame_times,
    }))
}

struct Shell {
    gl: Box<dyn RenderingBackend>,
    renderer: Renderer,
    platform: Platform,
    app: App,
    next_wake: Option<f64>,
    frames: u64,
    /// For the benchmark: how long each frame of an animation takes, before the driver gets it.
    prints_frame_times: bool,
}

impl Frames for Shell {
    fn frame(&mut self, mut events: Vec<WindowEvent>) {
        let Shell { gl, renderer, platform, app, next_wake, frames, prints_frame_times } = self;
        let from_host =
            platform.begin_frame(if events.is_empty() { *next_wake } else { Some(0.0) });
        events.extend(from_host.into_iter().map(WindowEvent::Host));
        // The sounds wait for a second frame, so that the first comes sooner.
        if *frames == 1 {
            platform.load_sounds(sound::wav_files());
        }
        let viewport = platform.viewport();
        let begun = platform::now();
        let allowed = app.frame(platform, begun, viewport, events);
        *next_wake = if *frames == 0 { Some(0.0) } else { allowed };
        *frames += 1;
        let (size, background) =
            (vec2(viewport.width, viewport.height), app.data.theme().background);
        renderer.build_mesh(&mut **gl, &app.scene.shapes, app.display.scale());
        let status = app.status();
        if *prints_frame_times && allowed == Some(0.0) {
            println!("frame {:.0} µs", (platform::now() - begun) * 1e6);
        }
        renderer.draw(&mut **gl, background, app.display.scale(), size);
        platform.end_frame(*next_wake, &status);
        gl.commit_frame();
        app.note_drawn(platform::now());
    }

    fn close(&mut self) {
        // Hiding stops the clock, and so saves it.
        let (now, viewport) = (platform::now(), self.platform.viewport());
        let hidden = WindowEvent::Host(HostEvent::Hidden { at: now });
        self.app.frame(&mut self.platform, now, viewport, vec![hidden]);
        self.platform.close();
    }
}
