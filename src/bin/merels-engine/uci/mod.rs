//! The UCI loop. It reads every line at once, and leaves whatever takes time to a worker thread,
//! so that `stop`, `quit` and `isready` are always heard.

mod bench;
mod clock;
mod command;
mod go;
mod input;
mod options;
mod perft;
mod report;
mod search;
mod signals;
mod state;
mod worker;

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};

use merels::engine::lab::Untimed;
use merels::rules::{Position, Rules};

use crate::Result;
use crate::output::{brief, say};
use command::Command;
use go::Go;
use input::{Line, Lines};
use options::{Options, Setting};
use state::State;
use worker::{Job, Worker};

struct Session {
    state: State,
    options: Options,
    worker: Worker,
}

/// Obeys standard input until `quit` or its end.
pub fn run() -> Result<()> {
    let state = State::new(Position::new(Rules::default()));
    let mut session = Session { state, options: Options::default(), worker: Worker::start()? };
    session.new_game(Rules::default());
    for line in Lines::new(std::io::stdin().lock()) {
        let command = match line.map_err(|error| format!("cannot read the input: {error}"))? {
            Line::Whole(line) => Command::parse(&line, &session.state),
            Line::TooLong(start) => Command::too_long(&start),
        };
        match command {
            Ok(Command::Quit) => {
                session.worker.stop();
                break;
            }
            Ok(command) => session.obey(command),
            Err(error) => say(error_line(error)),
        }
    }
    session.worker.finish()
}

/// Searches a few fixed positions, and gives the speed.
pub fn bench() -> Result<String> {
    bench::run(&Untimed)
}

fn error_line(error: impl Display) -> String {
    format!("info string error {}", brief(error))
}

impl Session {
    fn obey(&mut self, command: Command) {
        match command {
            Command::Nothing | Command::Quit => {}
            Command::Uci => say(greeting()),
            Command::IsReady => say("readyok"),
            Command::Stop => self.worker.stop(),
            Command::PonderHit => self.worker.ponder_hit(),
            Command::Position(state) => self.state = state,
            Command::NewGame => self.new_game(*self.state.game.rules()),
            Command::Set(Setting::Variant(rules)) => self.new_game(rules),
            Command::Set(Setting::Tables(folder)) => self.worker.submit(Job::UseTables(folder)),
            Command::Set(setting) => self.options.set(setting),
            Command::Go(go) => self.go(go),
            Command::Perft(depth) => {
                let position = *self.state.game.position();
                // A script may send `quit` right after a small count, and still expects its total.
                let small = perft::count_if_small(&position, depth);
                self.worker.submit(small.map_or(Job::Perft(position, depth), Job::Say));
            }
            Command::Bench => self.worker.submit(Job::Bench),
        }
    }

    fn new_game(&mut self, rules: Rules) {
        self.state = State::new(Position::new(rules));
        self.options.seed = RandomState::new().hash_one(());
        self.worker.submit(Job::NewGame(rules));
    }

    fn go(&mut self, go: Go) {
        if let Some(fault) = &go.fault {
            say(error_line(fault));
        }
        let (state, options) = (self.state.clone(), self.options);
        self.worker.submit(Job::Search(Box::new(search::Request { state, options, go })));
    }
}

fn greeting() -> String {
    let (version, options) = (env!("CARGO_PKG_VERSION"), options::offer());
    format!("id name Merels {version}\nid author The Merels project\n{options}\nuciok")
}
