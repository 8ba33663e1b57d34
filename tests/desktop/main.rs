//! The real binary: its command line, and a whole game under Xvfb with real pointer events.
#![cfg(all(feature = "gui", target_os = "linux"))]

mod x_server;

use std::fs::{self, File};
use std::io::Write;
use std::process::Command;

use merels::rules::{Game, Point, Rules, Side, Turn};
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
        (&["a", "b"], false, "only one record"),
    ] {
        let (succeeded, said) = run_without_display(arguments);
        assert!(succeeded == succeeds && said.contains(says), "{arguments:?}: {said}");
    }
    // Which of the two it names depends on what the machine has installed.
    let (succeeded, said) = run_without_display(&[]);
    assert!(
        !succeeded && (said.contains("DISPLAY is not set") || said.contains("install")),
        "{said}"
    );
}

/// The board as it is found on the screen.
struct Table<'a> {
    server: &'a XServer,
    centre: (f32, f32),
    step: f32,
}

impl<'a> Table<'a> {
    /// Finds the dark frame's top rail.
    fn find(server: &'a XServer) -> Table<'a> {
        let is_walnut = |&x: &u32| matches!(server.pixel((x, 26)), [30..125, _, 0..50]);
        wait_until("the table", || (0..SCREEN.0).filter(is_walnut).count() > 500);
        let rail: Vec<u32> = (0..SCREEN.0).filter(is_walnut).collect();
        let runs = rail.chunk_by(|a, b| b - a < 4);
        let rail = runs.max_by_key(|run| run.len()).unwrap();
        let (left, right) = (rail[0] as f32, rail[rail.len() - 1] as f32);
        // The rack adds 0.66 steps to the board's 7.6.
        let step = (right - left) / 8.26;
        Table { server, centre: (right - 3.8 * step, SCREEN.1 as f32 / 2.0), step }
    }

    fn pixel_of(&self, point: Point, offset: f32) -> (u32, u32) {
        let x = self.centre.0 + (f32::from(point.file()) - 3.0 + offset) * self.step;
        let y = self.centre.1 - (f32::from(point.rank()) - 3.0 - offset) * self.step;
        (x as u32, y as u32)
    }

    /// Clicks, or with `drags` drags, its way through `turn`.
    fn play(&self, turn: Turn, drags: bool) {
        let go = |point| {
            format!("mousemove {} {}", self.pixel_of(point, 0.0).0, self.pixel_of(point, 0.0).1)
        };
        let click = |point| format!("{} mousedown 1 sleep .06 mouseup 1 sleep .1", go(point));
        let mut script: Vec<String> = match (turn.from(), turn.to()) {
            (Some(from), Some(to)) if drags => {
                vec![format!("{} mousedown 1 sleep .1 {} sleep .1 mouseup 1", go(from), go(to))]
            }
            (from, to) => from.into_iter().chain(to).map(click).collect(),
        };
        script.extend(turn.captures().iter().map(click));
        // Then the other player looks at the board.
        self.server.xdotool(&(script.join(" ") + " mousemove 1 1 sleep .55"));
    }

    fn wait_for(&self, game: &Game) {
        let seen = |point| {
            let offsets = [-0.22, -0.19, -0.16, -0.13, 0.13, 0.16, 0.19, 0.22];
            let pixels = offsets.map(|offset| self.server.pixel(self.pixel_of(point, offset)));
            let [red, blue] =
                [0, 2].map(|c| pixels.iter().map(|p| i32::from(p[c])).sum::<i32>() / 8);
            // Wood is far redder than either man.
            (red - blue < 68).then_some(if red > 150 { Side::White } else { Side::Black })
        };
        let position = game.position();
        let men = position.men(Side::White) | position.men(Side::Black);
        // The marks of the last turn could pass for men.
        let marked =
            game.turns().last().map(|turn| turn.captures() | turn.from()).unwrap_or_default();
        let points = men | (position.empty_points() - marked);
        wait_until(&position.to_string(), || {
            points.iter().all(|point| seen(point) == position.owner(point))
        });
    }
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

/// `None` where the tools are missing, which CI does not allow.
fn start_server() -> Option<XServer> {
    let is_installed = |tool| Command::new(tool).arg("-version").output().is_ok();
    let server = XServer::start().filter(|_| is_installed("xdotool") && is_installed("xclip"));
    if server.is_none() {
        assert!(std::env::var_os("CI").is_none(), "CI needs Xvfb, xdotool and xclip");
        // Written directly, since the test runner hides what `eprintln!` prints.
        std::io::stderr().write_all(b"skipped: Xvfb, xdotool or xclip is not installed\n").unwrap();
    }
    server
}

/// The text of the saved files whose names start so.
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
    let mut app = Running(server.command(MERELS).spawn().unwrap());
    wait_until("the first frame", || server.is_drawn_on());
    server.start_game();
    server.press("d 6 f 4 ctrl+c");
    wait_until("the copy", || {
        let clipboard = server.command("xclip").args(["-out", "-selection", "clipboard"]).output();
        String::from_utf8_lossy(&clipboard.unwrap().stdout).contains("1. d6 f4")
    });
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
    server.xdotool(&format!(
        "sleep .7 mousemove {} {} mousedown 1 sleep .06 mouseup 1 sleep .7",
        table.centre.0 as u32, table.centre.1 as u32
    ));
    for played in 20..game.turns().len() {
        table.wait_for(&game.truncated(played));
        table.play(game.turns()[played], played % 2 == 0);
    }
    wait_until("the result", || saved(&server, "finished-").contains(&turns_text(&game)));

    let is_loud = |sample: &[u8; 4]| f32::from_le_bytes(*sample).abs() > 0.1;
    wait_until("sound", || fs::read(&audio).unwrap_or_default().as_chunks().0.iter().any(is_loud));
    assert_eq!(fs::read_to_string(server.scratch("log")).unwrap(), "");
}
