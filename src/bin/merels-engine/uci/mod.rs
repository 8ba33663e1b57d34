//! The UCI loop. It reads each line as it comes and leaves slow work to another thread, so that
//! `stop`, `quit` and `isready` are always heard.

pub mod bench;
mod clock;
mod go;
mod options;
mod perft;
mod report;
mod search;
mod signals;
mod state;
mod worker;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read};
use std::path::PathBuf;

use go::{GoCommand, SearchRequest};
use merels::rules::{Position, Rules};
use options::Options;
use signals::Signals;
use state::GameState;
use worker::Worker;

use crate::Result;
use crate::output::{error_line, say};

/// This many bytes hold a game of over ten thousand turns.
const LONGEST_LINE: usize = 100_000;

const NO_POSITION: &str = "the last position was refused, so there is none to search";

struct UciLoop {
    state: GameState,
    /// Whether the last `position` was refused, so that `state` is not the game that is meant.
    lacks_position: bool,
    options: Options,
    worker: Worker,
}

/// Obeys standard input until `quit` or its end.
pub fn run() -> Result<()> {
    let state = GameState::new(Position::new(Rules::default()));
    let (options, worker) = (Options::default(), Worker::start()?);
    let mut session = UciLoop { state, lacks_position: false, options, worker };
    session.new_game(Rules::default());
    session
        .listen(io::stdin().lock())
        .map_err(|error| format!("cannot read the input: {error}"))?;
    session.worker.finish()
}

impl UciLoop {
    fn listen(&mut self, mut input: impl BufRead) -> io::Result<()> {
        let mut bytes = Vec::new();
        while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? > 0 {
            let (line, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
            if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
                self.refuse_long_line(&line);
                input.skip_until(b'\n')?;
            } else if line.trim() == "quit" {
                self.worker.stop();
                break;
            } else {
                match (self.obey(&line), has_bad_bytes) {
                    (Ok(()), false) => {}
                    (Ok(()), true) => say("info string the line is not UTF-8"),
                    (Err(error), false) => say(error_line(error)),
                    (Err(error), true) => {
                        say(error_line(format!("{error} (the line is not UTF-8)")))
                    }
                }
            }
            bytes.clear();
        }
        Ok(())
    }

    /// Does what `line` says. A line that is refused changes nothing, but a refused `position`
    /// leaves none.
    fn obey(&mut self, line: &str) -> Result<()> {
        let rules = *self.state.game.rules();
        match &line.split_whitespace().collect::<Vec<_>>()[..] {
            // Debugging has nothing more to tell.
            [] | ["debug", "on" | "off"] => {}
            ["uci"] => say(greeting()),
            ["isready"] => say("readyok"),
            ["ucinewgame"] => self.new_game(rules),
            ["setoption", ..] => self.set_option(line)?,
            ["position", rest @ ..] => {
                let state = GameState::parse(rest, rules);
                self.lacks_position = state.is_err();
                self.state = state?;
            }
            ["go", "perft", ..] if self.lacks_position => return Err(NO_POSITION.into()),
            ["go", "perft", rest @ ..] => self.perft(perft::depth(rest, &self.state)?),
            ["go", rest @ ..] => self.go(GoCommand::parse(rest, &self.state)),
            ["ponderhit"] => self.worker.ponder_hit(),
            ["stop"] => self.worker.stop(),
            ["bench"] => self.worker.submit_long(Signals::new(None), |_, signals| {
                bench::run(signals).unwrap_or_else(error_line)
            }),
            ["debug", ..] => return Err("expected debug on or debug off".into()),
            [name, ..] => {
                let bare = ["uci", "isready", "ucinewgame", "ponderhit", "stop", "bench", "quit"];
                return Err(match bare.contains(name) {
                    true => format!("{name} takes no arguments").into(),
                    false => format!("{name:?} is not a command").into(),
                });
            }
        }
        Ok(())
    }

    /// The sender of a `go` waits for a move, so he gets one even if the line is refused.
    fn refuse_long_line(&mut self, start: &str) {
        let fault = format!("a line may not exceed {LONGEST_LINE} bytes");
        let mut words = start.split_whitespace();
        self.lacks_position |= words.clone().next() == Some("position");
        if words.next() == Some("go") && words.next() != Some("perft") {
            self.go(GoCommand::refused(fault));
        } else {
            say(error_line(fault));
        }
    }

    fn set_option(&mut self, line: &str) -> Result<()> {
        match options::name_and_value(line)? {
            ("Variant", rules) => self.new_game(rules.parse()?),
            ("Tables", path) => {
                let folder = (!matches!(path, "" | options::EMPTY)).then(|| PathBuf::from(path));
                self.worker.submit_short(move |searcher| searcher.use_tables(folder.as_deref()));
            }
            (name, value) => self.options.set(name, value)?,
        }
        Ok(())
    }

    fn new_game(&mut self, rules: Rules) {
        (self.state, self.lacks_position) = (GameState::new(Position::new(rules)), false);
        self.options.seed = RandomState::new().hash_one(());
        self.worker.submit_short(move |searcher| searcher.new_game(rules));
    }

    fn perft(&mut self, depth: u32) {
        let position = *self.state.game.position();
        // A script may send `quit` right after a small count, and still expects its total.
        match perft::count_if_small(&position, depth) {
            Some(lines) => self.worker.submit_short(|_| say(lines)),
            None => self.worker.submit_long(Signals::new(None), move |_, signals| {
                perft::count(&position, depth, signals)
            }),
        }
    }

    fn go(&mut self, go: GoCommand) {
        if let Some(fault) = &go.fault {
            say(error_line(fault));
        }
        if self.lacks_position {
            say(error_line(NO_POSITION));
            return self.worker.submit_long(Signals::new(None), |_, _| "bestmove none".into());
        }
        let signals = Signals::new(Some(&go));
        let request = SearchRequest { state: self.state.clone(), options: self.options, go };
        self.worker
            .submit_long(signals, move |searcher, signals| searcher.answer(&request, signals));
    }
}

fn greeting() -> String {
    let (version, options) = (env!("CARGO_PKG_VERSION"), options::offer());
    format!("id name Merels {version}\nid author The Merels project\n{options}\nuciok")
}
