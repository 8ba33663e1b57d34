//! A private Xvfb whose pixels can be read, and the game running on it.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// The game's own size, so that its window fills the screen.
pub const SCREEN: (u32, u32) = (1140, 680);

/// A process that is killed, without warning, when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct XServer {
    display: String,
    framebuffer: File,
    /// Where the pixels start in the XWD file.
    pixels_at: u64,
    _process: Running,
    folder: tempfile::TempDir,
}

impl XServer {
    /// `None` if Xvfb is not installed.
    pub fn start() -> Option<XServer> {
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"]);
        xvfb.arg(format!("{}x{}x24", SCREEN.0, SCREEN.1)).arg("-fbdir").arg(folder.path());
        let mut process = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?);
        let mut number = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let framebuffer = File::open(folder.path().join("Xvfb_screen0")).unwrap();
        let pixels_at = framebuffer.metadata().unwrap().len() - u64::from(SCREEN.0 * SCREEN.1 * 4);
        let display = format!(":{}", number.trim());
        Some(XServer { display, framebuffer, pixels_at, _process: process, folder })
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

    /// Starts a game of two players from the home screen of a first launch.
    pub fn start_game(&self) {
        // With no window manager, keys go to the window under the pointer.
        self.xdotool("mousemove 5 5");
        for keys in ["Tab Tab Tab Tab Return", "Return"] {
            self.press(keys);
            self.xdotool("sleep .7");
        }
    }

    /// Red, green and blue.
    pub fn pixel(&self, (x, y): (u32, u32)) -> [u8; 3] {
        let mut bgr = [0; 3];
        let offset = self.pixels_at + u64::from((y * SCREEN.0 + x) * 4);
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
