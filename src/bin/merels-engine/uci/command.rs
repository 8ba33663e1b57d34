//! Reading a line of UCI. Nothing changes until the whole line has been understood.

use super::go::{Go, whole_number};
use super::input::LONGEST_LINE;
use super::options::Setting;
use super::state::State;
use crate::Result;

/// No machine would finish a deeper count.
const DEEPEST_PERFT: u64 = 30;

pub enum Command {
    Nothing,
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Position(State),
    Go(Go),
    PonderHit,
    Perft(u32),
    Bench,
    Stop,
    Quit,
}

impl Command {
    pub fn parse(line: &str, state: &State) -> Result<Command> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Some((&name, rest)) = words.split_first() else { return Ok(Command::Nothing) };
        let command = match (name, rest) {
            ("setoption", _) => return Setting::parse(line).map(Command::Set),
            ("position", _) => {
                return State::parse(rest, *state.game.rules()).map(Command::Position);
            }
            ("go", ["perft", depth @ ..]) => return perft(depth, state),
            ("go", _) => return Ok(Command::Go(Go::parse(rest, state))),
            // There is nothing more to tell when debugging.
            ("debug", ["on" | "off"]) => return Ok(Command::Nothing),
            ("debug", _) => return Err("expected debug on or debug off".into()),
            ("uci", _) => Command::Uci,
            ("isready", _) => Command::IsReady,
            ("ucinewgame", _) => Command::NewGame,
            ("ponderhit", _) => Command::PonderHit,
            ("bench", _) => Command::Bench,
            ("stop", _) => Command::Stop,
            ("quit", _) => Command::Quit,
            _ => return Err(format!("{name:?} is not a command").into()),
        };
        if rest.is_empty() { Ok(command) } else { Err(format!("{name} takes no arguments").into()) }
    }

    /// Refuses a line that is over the limit. If it is a `go`, its sender still waits for a move.
    pub fn too_long(start: &str) -> Result<Command> {
        let fault = format!("a line may not exceed {LONGEST_LINE} bytes");
        match start.split_whitespace().take(2).collect::<Vec<_>>()[..] {
            ["go"] => Ok(Command::Go(Go::refused(fault))),
            ["go", next] if next != "perft" => Ok(Command::Go(Go::refused(fault))),
            _ => Err(fault.into()),
        }
    }
}

fn perft(words: &[&str], state: &State) -> Result<Command> {
    match whole_number("perft", words.first().copied())? {
        _ if words.len() > 1 => Err("go perft takes no other limit".into()),
        _ if state.so_far.is_some() => {
            Err("perft counts whole turns, and a capture is still owed".into())
        }
        depth @ ..=DEEPEST_PERFT => Ok(Command::Perft(depth as u32)),
        _ => Err(format!("perft goes no deeper than {DEEPEST_PERFT}").into()),
    }
}
