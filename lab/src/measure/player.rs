//! Another process that speaks the UCI dialect.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use merels::engine::lab::tokens;
use merels::rules::{Game, Turn};

/// How long past its time an engine may stay silent before it counts as hung.
const PATIENCE: Duration = Duration::from_secs(30);

/// How to start an engine, and how long it thinks.
#[derive(Clone)]
pub struct Entrant {
    /// The program and its arguments.
    pub command: Vec<String>,
    /// Each as `NAME=VALUE`.
    pub options: Vec<String>,
    pub move_ms: u64,
}

pub struct Player {
    pub name: String,
    move_ms: u64,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// What each whole turn took, with its captures.
    times: Vec<Duration>,
    nodes: u64,
}

impl Player {
    pub fn start(entrant: &Entrant) -> Result<Player> {
        let (program, arguments) =
            entrant.command.split_first().context("an engine's command is empty")?;
        let child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut child = child.with_context(|| format!("cannot start {program}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = channel();
        let mut printed = BufReader::new(output).lines().map_while(Result::ok);
        std::thread::spawn(move || printed.try_for_each(|line| sender.send(line)));
        let (name, move_ms) = (program.clone(), entrant.move_ms);
        let mut player = Player { name, move_ms, child, input, lines, times: Vec::new(), nodes: 0 };

        let greeting = player.ask("uci", "uciok")?;
        if let Some(name) = greeting.iter().find_map(|line| line.strip_prefix("id name ")) {
            player.name = name.into();
        }
        for option in &entrant.options {
            let (name, value) = option
                .split_once('=')
                .with_context(|| format!("\"{option}\" is not NAME=VALUE"))?;
            let offer = format!("option name {name} type");
            let offered = greeting.iter().any(|line| line.starts_with(&offer));
            ensure!(offered, "{} has no option {name}", player.name);
            player.ask(&format!("setoption name {name} value {value}\nisready"), "readyok")?;
        }
        Ok(player)
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    /// The engine's whole turn in `game`, which must have begun on the empty board.
    pub fn turn(&mut self, game: &Game) -> Result<Turn> {
        let played = game.positions().iter().zip(game.turns());
        let played = played.flat_map(|(position, &turn)| tokens(position, turn));
        let mut moves: String = played.map(|token| format!(" {token}")).collect();
        let (mut text, start) = (String::new(), Instant::now());
        loop {
            let keyword = if moves.is_empty() { "" } else { " moves" };
            let request =
                format!("position startpos{keyword}{moves}\ngo movetime {}", self.move_ms);
            let answer = self.ask(&request, "bestmove")?.join(" ");
            let after = |word| answer.split_whitespace().rev().take_while(|&w| w != word).last();
            self.nodes += after("nodes").and_then(|nodes| nodes.parse().ok()).unwrap_or(0);
            let token = after("bestmove").unwrap_or("nothing");
            text += token;
            moves = format!("{moves} {token}");
            let illegal = || format!("{} played {token} at the end of:{moves}", self.name);
            let turn = text.parse().with_context(illegal)?;
            game.position().check_so_far(turn).with_context(illegal)?;
            if game.position().removable(turn).is_empty() {
                self.times.push(start.elapsed());
                return Ok(turn);
            }
        }
    }

    /// The time, speed and memory that the engine has really used.
    pub fn usage(&mut self) -> String {
        self.times.sort();
        let total = self.times.iter().sum::<Duration>().as_secs_f64();
        let percentile = |percent: usize| {
            let time = self.times.get(self.times.len().saturating_sub(1) * percent / 100);
            time.map_or(0.0, |time| time.as_secs_f64() * 1e3)
        };
        format!(
            "{} given {} ms: mean {:.1} ms a turn, 99% within {:.1}, longest {:.1}; {:.2} M nodes/s; peak memory {}",
            self.name,
            self.move_ms,
            total * 1e3 / self.times.len().max(1) as f64,
            percentile(99),
            percentile(100),
            self.nodes as f64 / total / 1e6,
            self.peak_megabytes().map_or("unknown".into(), |size| format!("{size:.1} MB")),
        )
    }

    fn peak_megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(peak.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    /// Sends `request`, and returns the lines up to the one that has the word `last`.
    fn ask(&mut self, request: &str, last: &str) -> Result<Vec<String>> {
        let name = &self.name;
        let sent = self.input.write_all(format!("{request}\n").as_bytes());
        sent.with_context(|| format!("{name} has stopped listening"))?;
        let deadline = Instant::now() + PATIENCE + Duration::from_millis(self.move_ms);
        let mut answer = Vec::new();
        loop {
            let wait = deadline.checked_duration_since(Instant::now());
            let line = match wait.map(|wait| self.lines.recv_timeout(wait)) {
                Some(Ok(line)) => line,
                Some(Err(RecvTimeoutError::Disconnected)) => {
                    bail!("{name} ended before it said {last}")
                }
                _ => bail!("{name} did not say {last} in time"),
            };
            ensure!(!line.starts_with("info string error"), "{name} says: {line}");
            let done = line.split_whitespace().any(|word| word == last);
            answer.push(line);
            if done {
                return Ok(answer);
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
