//! The measurements, from the screen's pixels and from `/proc`.

use std::fs::File;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::x_server::{Running, SCREEN, XServer, wait_until};

const STARTS: usize = 11;
const WATCH: Duration = Duration::from_secs(20);

/// Starts the program, and returns it with the time from its start to its first pixel.
fn start(server: &XServer, command: &mut Command) -> (Running, Duration) {
    wait_until("an empty screen", || !server.is_drawn_on());
    let started = Instant::now();
    let running = Running(command.spawn().expect("the program starts"));
    wait_until("the first frame", || server.is_drawn_on());
    (running, started.elapsed())
}

fn first_frames(server: &XServer, name: &str, command: &mut Command) {
    let mut times: Vec<u128> = (0..STARTS).map(|_| start(server, command).1.as_millis()).collect();
    times.sort_unstable();
    let (least, median, most) = (times[0], times[STARTS / 2], times[STARTS - 1]);
    println!("first frame, {name}: median {median} ms ({least} to {most})");
}

fn process_file(app: &Running, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", app.0.id())).expect("the program runs")
}

fn resident_megabytes(app: &Running) -> f64 {
    let status = process_file(app, "status");
    let line = status.lines().find(|line| line.starts_with("VmRSS:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok());
    kilobytes.expect("Linux reports VmRSS") * 1024.0 / 1e6
}

/// User and system time of all threads, in hundredths of a second.
fn cpu_ticks(app: &Running) -> f64 {
    let stat = process_file(app, "stat");
    let after_name = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
    after_name.skip(11).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum()
}

/// Prints the share of a core that the app takes while left alone, and how often a row of pixels
/// through the clocks changes.
fn watch(server: &XServer, app: &Running, name: &str) {
    sleep(Duration::from_secs(2));
    let clocks = || -> Vec<[u8; 3]> {
        let rows = (20..80).step_by(3).chain((530..590).step_by(3));
        rows.flat_map(|y| (SCREEN.0 - 95..SCREEN.0 - 15).map(move |x| server.pixel((x, y))))
            .collect()
    };
    let (before, started) = (cpu_ticks(app), Instant::now());
    let (mut seen, mut changes) = (clocks(), 0);
    while started.elapsed() < WATCH {
        sleep(Duration::from_millis(200));
        changes += u32::from(std::mem::replace(&mut seen, clocks()) != seen);
    }
    let percent = (cpu_ticks(app) - before) / started.elapsed().as_secs_f64();
    println!("{name}: {percent:.2}% of a core, the clock changed {changes} times in {WATCH:?}");
}

/// `printed` is what the game says with `MERELS_FRAME_TIMES` set.
fn report_frames(printed: &str) {
    let mut times: Vec<u32> =
        printed.lines().filter_map(|line| line.split(' ').nth(1)?.parse().ok()).collect();
    times.sort_unstable();
    let [median, most] = [50, 95]
        .map(|percent| times.get(times.len() * percent / 100).copied().expect("men have glided"));
    println!(
        "a frame of an animation: median {median} µs, 95% within {most} µs, of {}",
        times.len()
    );
}

pub fn report() {
    let server = XServer::start(SCREEN).expect("Xvfb is installed");
    let mut empty = server.command(std::env::current_exe().expect("the benchmark has a path"));
    empty.arg(crate::EMPTY_APP);
    let mut merels = server.command(env!("CARGO_BIN_EXE_merels"));
    first_frames(&server, "empty app", &mut empty);
    first_frames(&server, "Merels", &mut merels);
    let mut uncached = server.command(env!("CARGO_BIN_EXE_merels"));
    first_frames(
        &server,
        "Merels, no shader cache",
        uncached.env("MESA_SHADER_CACHE_DISABLE", "true"),
    );

    let baseline = {
        let app = start(&server, &mut empty).0;
        watch(&server, &app, "empty app");
        resident_megabytes(&app)
    };
    let frame_times = server.scratch("frames");
    merels
        .env("MERELS_FRAME_TIMES", "1")
        .stdout(File::create(&frame_times).expect("a scratch file"));
    let app = start(&server, &mut merels).0;
    let memory = |name| {
        println!(
            "{name}: {:.1} MB above the empty app's {baseline:.1}",
            resident_megabytes(&app) - baseline
        )
    };
    watch(&server, &app, "freshly opened");
    memory("freshly opened");
    server.start_game();
    for point in ["d 6", "f 4", "b 6", "f 2", "f 6", "f 4"] {
        server.press(point);
        sleep(Duration::from_millis(700));
    }
    watch(&server, &app, "clock running");
    memory("in a game");
    report_frames(&std::fs::read_to_string(frame_times).unwrap_or_default());
    // A hint loads the engine, and these fill its tables.
    for _ in 0..10 {
        server.press("h");
        sleep(Duration::from_millis(600));
    }
    memory("with the engine loaded");
}
