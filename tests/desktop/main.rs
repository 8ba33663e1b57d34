//! The real binary: its command line, and games under Xvfb with real pointer and key events.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod drop_source;
mod steps;
mod table;
mod wine;
mod x_server;

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use merels::rules::{Game, Rules, Side, Turn};
use table::Table;
use x_server::{Running, SCREEN, XServer, wait_until};

const MERELS: &str = env!("CARGO_BIN_EXE_merels");

fn run_without_display(arguments: &[&str]) -> (bool, String) {
    let output = Command::new(MERELS).args(arguments).env_remove("DISPLAY").output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_command_line_answers_and_names_its_faults() {
    let version = format!("merels {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(run_without_display(&["--version"]), (true, version));
    for (arguments, succeeds, says) in [
        (&["--help"][..], true, "Usage: merels [FILE | LINK]"),
        (&["--fast"], false, "unknown option --fast"),
        (&["absent.txt"], false, "cannot read absent.txt: No such file"),
        (&["file:///no%20such"], false, "cannot read file:///no%20such: No such file"),
        (&["."], false, "cannot read .: Is a directory"),
        (&["a", "b"], false, "only one record"),
    ] {
        let (succeeded, said) = run_without_display(arguments);
        assert!(succeeded == succeeds && said.contains(says), "{arguments:?}: {said}");
    }
    // The cause that it names depends on what the machine has installed.
    let (succeeded, said) = run_without_display(&[]);
    assert!(
        !succeeded && (said.contains("DISPLAY is not set") || said.contains("install")),
        "{said}"
    );
}

fn short_decisive_game() -> Game {
    let greedy_game = |seed| {
        let (mut game, mut random) = (Game::new(Rules::default()), fastrand::Rng::with_seed(seed));
        while game.outcome().is_none() {
            let turns = game.position().legal_turns();
            let capture = turns.iter().find(|turn| !turn.captures().is_empty());
            game.try_play(*capture.unwrap_or(&turns[random.usize(..turns.len())])).unwrap();
        }
        game
    };
    let suits = |game: &Game| {
        game.turns().len() < 50 && game.outcome().unwrap().winner == Some(Side::White)
    };
    (0..).map(greedy_game).find(suits).unwrap()
}

/// Returns `None` if the tools are missing. In CI that fails the test.
fn start_server() -> Option<XServer> {
    start_server_of(SCREEN)
}

fn start_server_of(size: (u32, u32)) -> Option<XServer> {
    let is_installed = |tool| Command::new(tool).arg("-version").output().is_ok();
    let server = XServer::start(size).filter(|_| is_installed("xdotool") && is_installed("xclip"));
    if server.is_none() {
        assert!(std::env::var_os("CI").is_none(), "CI needs Xvfb, xdotool and xclip");
        // Written directly, since the test runner hides what `eprintln!` prints.
        std::io::stderr().write_all(b"skipped: Xvfb, xdotool or xclip is not installed\n").unwrap();
    }
    server
}

/// The text of the saved files whose names begin with `start`.
fn saved(server: &XServer, start: &str) -> String {
    let files = fs::read_dir(server.scratch("data")).into_iter().flatten().flatten();
    let named = files.filter(|file| file.file_name().to_string_lossy().starts_with(start));
    named.filter_map(|file| fs::read_to_string(file.path()).ok()).collect()
}

fn turns_text(game: &Game) -> String {
    game.turns().iter().map(Turn::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn held_keys_copy_a_game_and_paste_it() {
    let Some(server) = start_server() else { return };
    let mut app = launch(&server);
    server.start_game();
    server.press("d 6 f 4 ctrl+c");
    let clipboard_has_the_game = || {
        let clipboard = server.command("xclip").args(["-out", "-selection", "clipboard"]).output();
        String::from_utf8_lossy(&clipboard.unwrap().stdout).contains("1. d6 f4")
    };
    wait_until("the copy", clipboard_has_the_game);
    // The game has no use for this key, which must leave the clipboard as it is.
    server.press("ctrl+x");
    wait_until("the clipboard after Ctrl+X", clipboard_has_the_game);
    server.press("b 4");
    let (table, mut game) = (Table::find(&server), Game::new(Rules::default()));
    ["d6", "f4", "b4"].iter().for_each(|turn| game.try_play(turn.parse().unwrap()).unwrap());
    table.wait_for(&game);
    // The review of the pasted game has no man on b4.
    server.press("ctrl+v");
    table.wait_for(&game.truncated(2));
    assert!(app.0.try_wait().unwrap().is_none());
}

#[test]
fn a_whole_game_is_played_heard_killed_and_resumed() {
    let Some(server) = start_server() else { return };
    let log = File::create(server.scratch("log")).unwrap();
    let launch = || {
        let mut command = server.command(MERELS);
        let running = Running(
            command
                .stdout(log.try_clone().unwrap())
                .stderr(log.try_clone().unwrap())
                .spawn()
                .unwrap(),
        );
        wait_until("the first frame", || server.is_drawn_on());
        running
    };
    let game = short_decisive_game();

    // The first half has no audio device.
    let app = launch();
    server.start_game();
    let table = Table::find(&server);
    for played in 1..=20 {
        table.play(game.turns()[played - 1], false);
        table.wait_for(&game.truncated(played));
    }
    wait_until("the save", || saved(&server, "game-").contains(&turns_text(&game.truncated(20))));
    drop(app);
    wait_until("the window to close", || !server.is_drawn_on());

    let audio = server.scratch("audio.raw");
    let config =
        format!("pcm.default {{ type file file {audio:?} format raw slave.pcm {{ type null }} }}");
    fs::write(server.scratch("alsa.conf"), config).unwrap();
    let _app = launch();
    table.resume(&game.truncated(20));
    for played in 20..game.turns().len() {
        table.wait_for(&game.truncated(played));
        table.play(game.turns()[played], played % 2 == 0);
    }
    wait_until("the result", || saved(&server, "finished-").contains(&turns_text(&game)));

    let is_loud = |sample: &[u8; 4]| f32::from_le_bytes(*sample).abs() > 0.1;
    wait_until("sound", || fs::read(&audio).unwrap_or_default().as_chunks().0.iter().any(is_loud));
    assert_eq!(fs::read_to_string(server.scratch("log")).unwrap(), "");
}

fn launch(server: &XServer) -> Running {
    let app = Running(server.command(MERELS).spawn().unwrap());
    wait_until("the first frame", || server.is_drawn_on());
    app
}

#[test]
fn shortcuts_and_points_follow_the_layout() {
    let Some(server) = start_server() else { return };
    let _app = launch(&server);
    server.start_game();
    server.press("d 6 f 4");
    let table = Table::find(&server);
    let (y_place, z_place, w_place) = (29, 52, 25);
    for (layout, undo, redo) in
        [("de", y_place, z_place), ("fr", w_place, y_place), ("ru", z_place, y_place)]
    {
        server.set_layout(layout);
        steps::undo_and_redo(&server, &table, "d6 f4", (undo, redo));
    }
    server.set_layout("us,de");
    for (place, turns) in [(y_place, "d6"), (z_place, "d6 f4")] {
        server.press_with_ctrl_in_second_layout(place);
        table.wait_for(&steps::game_of(turns));
    }
    server.set_layout("ru");
    // These are the key codes of B and 4.
    server.press("56 13");
    table.wait_for(&steps::game_of("d6 f4 b4"));
}

#[test]
fn a_dropped_folder_is_refused_a_dropped_record_opens_and_the_window_closes() {
    let Some(server) = start_server() else { return };
    let mut app = launch(&server);
    server.start_game();
    server.press("d 6 f 4");
    let table = Table::find(&server);
    steps::drop_a_folder_and_a_record(&server, &table, "d6 f4");
    // Some programs send a plain path, which miniquad reads itself.
    fs::write(server.scratch("plain.txt"), "1. g1 a7").unwrap();
    drop_source::drop_text(&server, &server.scratch("plain.txt").to_string_lossy(), || {
        table.wait_for(&steps::game_of("g1 a7"))
    });
    steps::close(&server, &mut app);
}

#[test]
fn the_window_follows_the_scale_of_the_display() {
    let Some(server) = start_server_of((2000, 1200)) else { return };
    server.set_resources("Xft.dpi:\t144\n");
    let _app = launch(&server);
    assert_eq!(server.window_sizes(), [(1710, 1020)]);
}

#[test]
fn a_driver_that_refuses_the_shader_gives_a_message_and_a_failure() {
    let Some(server) = start_server() else { return };
    // A stand-in for the program that shows message boxes.
    let zenity = server.scratch("zenity");
    fs::write(&zenity, "#!/bin/sh\nprintf '%s ' \"$@\" > box.txt\n").unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = server.command(MERELS);
    // Without this extension Mesa does not know the shader's version of GLSL.
    command.env("MESA_EXTENSION_OVERRIDE", "-GL_ARB_ES2_compatibility");
    let log = File::create(server.scratch("log")).unwrap();
    let mut app = Running(command.env("PATH", server.scratch("")).stderr(log).spawn().unwrap());
    assert_eq!(app.exit_code(), Some(1));
    for file in ["log", "box.txt"] {
        let said = fs::read_to_string(server.scratch(file)).unwrap();
        assert!(said.contains("Merels cannot draw on this device"), "{said}");
    }
}
