//! The Windows build under Wine. `cargo xtask windows-run` builds it and runs this.

use std::fs;
use std::process::{Command, Stdio};

use crate::steps::{self, game_of};
use crate::table::Table;
use crate::x_server::{Running, XServer, wait_until};
use crate::{saved, start_server_of};

/// A new Windows with the game on it. Its programs end when this is dropped.
struct Wine<'a>(&'a XServer);

impl<'a> Wine<'a> {
    fn install(server: &'a XServer) -> Wine<'a> {
        let program = std::env::var_os("MERELS_WINDOWS_PROGRAM");
        let program = program.expect("run this through `cargo xtask windows-run`");
        fs::copy(program, server.scratch("merels.exe")).unwrap();
        let mut compiler = server.command("x86_64-w64-mingw32-gcc");
        compiler.args(["-Wall", "-Wextra", "-Werror", "-shared", "-o", "bcryptprimitives.dll"]);
        compiler.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/desktop/process_prng.c"));
        assert!(compiler.status().unwrap().success());
        let wine = Wine(server);
        wine.run("wineboot --init");
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.0.command(program);
        command.env("WINEPREFIX", self.0.scratch("prefix")).env("WINEDEBUG", "-all");
        // Wine would offer to download .NET and a browser, and add entries to the user's menus.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        command.env("MERELS_DATA_DIR", "data").env("LC_ALL", "C.UTF-8");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }

    fn spawn(&self, arguments: &str) -> Running {
        Running(self.command("wine").args(arguments.split('|')).spawn().unwrap())
    }

    fn run(&self, line: &str) {
        assert_eq!(self.spawn(&line.replace(' ', "|")).exit_code(), Some(0), "{line}");
    }

    fn set_number(&self, key: &str, name: &str, number: u32) {
        let mut reg = self.spawn(&format!("reg|add|{key}|/f|/v|{name}|/t|REG_DWORD|/d|{number}"));
        assert_eq!(reg.exit_code(), Some(0));
    }

    /// Ends every program of this Windows.
    fn shut_down(&self) {
        for option in ["--kill", "--wait"] {
            self.command("wineserver").arg(option).status().ok();
        }
    }

    /// Starts a copy of the game, and does a window manager's work for it.
    fn launch(&self) -> Running {
        let (server, before) = (self.0, self.0.windows());
        let app = self.spawn("merels.exe");
        wait_until("the window", || server.windows().len() > before.len());
        let window = server.windows().into_iter().find(|window| !before.contains(window)).unwrap();
        server.xdotool(&format!("windowmove {window} 0 0 sleep .5 windowfocus {window}"));
        // Until then the window is black or white, and the board is neither.
        let has_colour = |[red, _, blue]: [u8; 3]| red > blue.saturating_add(40);
        wait_until("the first frame", || (300..500).any(|x| has_colour(server.pixel((x, 400)))));
        server.xdotool("sleep .7");
        app
    }
}

impl Drop for Wine<'_> {
    fn drop(&mut self) {
        self.shut_down();
    }
}

/// All steps share one test, since a new Wine prefix takes long to set up.
#[test]
#[ignore = "needs the Windows build"]
fn the_windows_build_is_played() {
    let server = start_server_of((2000, 1200)).unwrap();
    server.set_layout("de");
    let wine = Wine::install(&server);
    a_game_is_played_saved_and_shared_by_two_copies(&wine);
    the_command_line_answers_with_and_without_a_console(&wine);
    the_scale_and_the_theme_are_followed(&wine);
}

fn a_game_is_played_saved_and_shared_by_two_copies(wine: &Wine) {
    let server = wine.0;
    let is_saved = |turns| wait_until(turns, || saved(server, "game-").contains(turns));
    let mut first = wine.launch();
    server.start_game();
    let table = Table::find(server);
    let game = game_of("d6 f4 b6 f2 f6xf4 d2 b4");
    for played in 1..=5 {
        table.play(game.turns()[played - 1], false);
        table.wait_for(&game.truncated(played));
    }
    is_saved("d6 f4 b6 f2 f6xf4");

    let mut second = wine.launch();
    table.resume(&game.truncated(5));
    server.press("d 2");
    is_saved("f6xf4 d2");
    steps::close(server, &mut second);

    server.xdotool(&format!("windowfocus {} sleep .7", server.windows()[0]));
    table.resume(&game.truncated(6));
    server.press("b 4");
    is_saved("f6xf4 d2 b4");
    // A German keyboard has Z in the place of Y, and Y in that of Z.
    steps::undo_and_redo(server, &table, "d6 f4 b6 f2 f6xf4 d2 b4", (29, 52));
    steps::drop_a_folder_and_a_record(server, &table, "d6 f4 b6 f2 f6xf4 d2 b4");
    steps::close(server, &mut first);
}

fn the_command_line_answers_with_and_without_a_console(wine: &Wine) {
    let server = wine.0;
    let version = format!("merels {}", env!("CARGO_PKG_VERSION"));
    let printed = |file| String::from_utf8_lossy(&fs::read(server.scratch(file)).unwrap()).into();
    // `script` gives Wine a terminal, which becomes the console of its `cmd`.
    let in_console = |lines: &str| -> String {
        fs::write(server.scratch("run.bat"), lines).unwrap();
        let mut script = wine.command("script");
        script.args(["--quiet", "--command", "wine cmd /c run.bat", "console.txt"]);
        assert_eq!(Running(script.spawn().unwrap()).exit_code(), Some(0));
        printed("console.txt")
    };
    let said = in_console("merels --version\r\nmerels --help\r\nmerels --fast\r\nmerels data\r\n");
    for text in [&version, "Usage:", "unknown option --fast", "is a directory"] {
        assert!(said.contains(text), "{text}: {said}");
    }
    assert!(!in_console("merels --version > version.txt\r\n").contains(&version));
    assert_eq!(printed("version.txt"), version + "\n");

    // Windows's `start` runs the game without a console, as a double click does.
    let dismiss_the_box = |mut start: Running| {
        wait_until("the message box", || !server.windows().is_empty());
        server.xdotool(&format!("sleep .5 windowfocus {} sleep .5", server.windows()[0]));
        server.press("Return");
        start.exit_code()
    };
    assert_eq!(dismiss_the_box(wine.spawn("start|/wait|merels.exe|absent.txt")), Some(1));
    // Without a driver, Windows offers only OpenGL 1.1.
    let mut without_gl = wine.command("wine");
    without_gl.args(["start", "/wait", "merels.exe"]).env("MESA_GL_VERSION_OVERRIDE", "1.1");
    assert_eq!(dismiss_the_box(Running(without_gl.spawn().unwrap())), Some(101));
}

fn the_scale_and_the_theme_are_followed(wine: &Wine) {
    let server = wine.0;
    wine.set_number(r"HKCU\Control Panel\Desktop", "LogPixels", 144);
    let themes = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize";
    wine.set_number(themes, "AppsUseLightTheme", 0);
    wine.shut_down();
    let _app = wine.launch();
    assert_eq!(server.window_sizes(), [(1710, 1020)]);
    let background = server.pixel((3, 3));
    assert!(background.iter().all(|channel| (1..80).contains(channel)), "{background:?}");
}
