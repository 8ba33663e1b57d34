//! A private Xvfb whose pixels can be read, and the game running on it.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT,
    KeyPressEvent, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// The game's own size, so that its window fills the screen.
pub const SCREEN: (u32, u32) = (1140, 680);

/// A process that is killed, without warning, when this is dropped.
pub struct Running(pub Child);

impl Running {
    /// Waits until it ends by itself.
    pub fn exit_code(&mut self) -> Option<i32> {
        wait_until("the program to end", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct XServer {
    display: String,
    pub connection: RustConnection,
    width: u32,
    framebuffer: File,
    /// Where the pixels start in the XWD file.
    pixels_at: u64,
    _process: Running,
    folder: tempfile::TempDir,
}

impl XServer {
    /// `None` if Xvfb is not installed.
    pub fn start((width, height): (u32, u32)) -> Option<XServer> {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"]);
        xvfb.arg(format!("{width}x{height}x24")).arg("-fbdir").arg(folder.path());
        let mut process = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?);
        let mut number = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let framebuffer = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        let pixels_at = framebuffer.metadata().unwrap().len() - u64::from(width * height * 4);
        let display = format!(":{}", number.trim());
        let connection = x11rb::connect(Some(&display)).unwrap().0;
        Some(XServer {
            display,
            connection,
            width,
            framebuffer,
            pixels_at,
            _process: process,
            folder,
        })
    }

    /// A path in a folder that lasts as long as the server.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `program` on this screen, in English, with its own saved files and no audio device.
    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder.path()).env("DISPLAY", &self.display);
        command.env("MERELS_DATA_DIR", self.scratch("data")).env("GSETTINGS_BACKEND", "memory");
        command.env("ALSA_CONFIG_PATH", self.scratch("alsa.conf")).env("LANGUAGE", "en");
        command
    }

    pub fn xdotool(&self, arguments: &str) {
        let status = self.command("xdotool").args(arguments.split(' ')).status();
        assert!(status.expect("xdotool is installed").success());
    }

    /// Presses each key for as long as a finger does. `ctrl+c` holds one key round the other.
    pub fn press(&self, keys: &str) {
        for key in keys.split(' ') {
            self.xdotool(&match key.split_once('+') {
                Some((held, key)) => {
                    format!("keydown {held} sleep .1 keydown {key} sleep .08 keyup {key} sleep .1 keyup {held}")
                }
                None => format!("keydown {key} sleep .08 keyup {key} sleep .05"),
            });
        }
    }

    /// Takes the arguments of `setxkbmap`.
    pub fn set_layout(&self, layout: &str) {
        // The first key from xdotool makes the server switch keyboards, which resets the layout.
        self.press("shift");
        assert!(self.command("setxkbmap").args(layout.split(' ')).status().unwrap().success());
    }

    /// xdotool goes back to the first layout for each key, so this sends the events itself.
    pub fn press_with_ctrl_in_second_layout(&self, place: u8) {
        let (window, state) = (self.windows()[0], (1u16 << 13 | 4).into());
        for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            let key = KeyPressEvent {
                response_type,
                detail: place,
                event: window,
                state,
                ..Default::default()
            };
            let sent = self.connection.send_event(false, window, EventMask::NO_EVENT, key);
            sent.unwrap().check().unwrap();
        }
    }

    pub fn root(&self) -> u32 {
        x11rb::connection::Connection::setup(&self.connection).roots[0].root
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Sets the X resources, through which a desktop tells programs its scale.
    pub fn set_resources(&self, text: &str) {
        let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
        let (mode, text) = (PropMode::REPLACE, text.as_bytes());
        let set = self.connection.change_property8(mode, self.root(), name, kind, text);
        set.unwrap().check().unwrap();
    }

    /// The visible windows that are called Merels, from the bottom up.
    pub fn windows(&self) -> Vec<u32> {
        let search = ["search", "--onlyvisible", "--maxdepth", "1", "--name", "^Merels$"];
        let found = self.command("xdotool").args(search).output().unwrap().stdout;
        String::from_utf8(found).unwrap().lines().map(|line| line.parse().unwrap()).collect()
    }

    pub fn window_sizes(&self) -> Vec<(u16, u16)> {
        let shape = |window| self.connection.get_geometry(window).unwrap().reply().unwrap();
        self.windows().into_iter().map(shape).map(|shape| (shape.width, shape.height)).collect()
    }

    /// Sends a window a message, as a window manager or another program does.
    pub fn send(&self, window: u32, kind: &str, data: [u32; 5]) {
        let message = ClientMessageEvent::new(32, window, self.atom(kind), data);
        let sent = self.connection.send_event(false, window, EventMask::NO_EVENT, message);
        sent.unwrap().check().unwrap();
    }

    /// Starts a game of two players from the home screen of a first launch.
    pub fn start_game(&self) {
        // With no window manager, keys go to the window under the pointer.
        self.xdotool("mousemove 5 5");
        let corner = || self.pixel((3, 3))[0];
        let undimmed = corner();
        self.press("Tab Tab Tab Tab Tab Tab Tab Tab Return");
        wait_until("the sheet", || corner() < undimmed - 30);
        self.xdotool("sleep .7");
        self.press("Return");
        wait_until("the sheet to close", || corner() > undimmed - 30);
        self.xdotool("sleep .7");
    }

    /// Red, green and blue.
    pub fn pixel(&self, (x, y): (u32, u32)) -> [u8; 3] {
        let mut bgr = [0; 3];
        let offset = self.pixels_at + u64::from((y * self.width + x) * 4);
        self.framebuffer.read_exact_at(&mut bgr, offset).unwrap();
        [bgr[2], bgr[1], bgr[0]]
    }

    pub fn is_drawn_on(&self) -> bool {
        self.pixel((SCREEN.0 / 3, SCREEN.1 / 2)) != [0; 3]
    }
}

/// Waits for `done`. The limit only turns a hang into a failure.
#[track_caller]
pub fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !done() {
        assert!(started.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}
