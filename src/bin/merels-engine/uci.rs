//! The UCI loop. Searches run on a thread of their own, so that `stop` is heard.

mod command;

use std::error::Error;
use std::io::{BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::Instant;

use merels::engine::{Analysis, Engine, Limits, Score, Watch, lab};
use merels::rules::{Game, Position, Rules, Turn, Variant};
use merels::study::winners_moves;

use command::{Command, State};

const BENCH_NODES: u64 = 1_000_000;
const BENCH_GAMES: [&str; 4] = [
    "startpos",
    "startpos moves d6 f4 d2 b4 g4 d7",
    "startpos moves d6 f4 d2 b4 g4 d7 d3 d1 c4 e4 a7 g1",
    "fen .W./BWB/.../WB..WB/.B./WBW/... w 0 0",
];

/// Prints a line. If no one is listening any more, the end of the input follows.
fn say(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

#[derive(Clone)]
struct Stopwatch {
    start: Instant,
    stop: Arc<AtomicBool>,
}

impl Stopwatch {
    fn start() -> Stopwatch {
        Stopwatch { start: Instant::now(), stop: Arc::default() }
    }
}

impl Watch for Stopwatch {
    fn elapsed_ms(&self) -> u64 {
        self.start.elapsed().as_millis() as u64
    }

    fn cancelled(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// The engine, and the last turn that it chose, whose captures it will be asked for.
struct Thinker {
    engine: Engine,
    chosen: Option<(Game, Analysis)>,
}

impl Thinker {
    fn new(rules: Rules) -> Thinker {
        let mut thinker = Thinker { engine: Engine::new(), chosen: None };
        thinker.prepare(rules);
        thinker
    }

    /// A glance at the empty board decodes the network and the tables, off the clock.
    fn prepare(&mut self, rules: Rules) {
        self.engine.search(&Game::new(rules), Limits::default().depth(1), &lab::Untimed);
        lab::forget(&mut self.engine);
        self.chosen = None;
    }

    /// The `info` line and the token that answer `go`.
    fn answer(
        &mut self,
        state: &State,
        limits: Limits,
        watch: &Stopwatch,
    ) -> Option<(String, String)> {
        let State { game, so_far } = state;
        let continues = |turn: Turn| {
            so_far.is_some_and(|so_far| {
                so_far.step() == turn.step() && (so_far.captures() - turn.captures()).is_empty()
            })
        };
        let mut analysis = match (self.chosen.take(), *so_far) {
            (Some((earlier, chosen)), _) if earlier == *game && continues(chosen.turn) => chosen,
            (_, Some(so_far)) => lab::complete(&mut self.engine, game, so_far, limits, watch)?,
            (_, None) => self.engine.search(game, limits, watch)?,
        };
        let mut tokens = lab::tokens(game.position(), analysis.turn);
        let score = match analysis.score {
            Score::Win(turns) => format!("mate {}", winners_moves(turns)),
            Score::Loss(turns) => format!("mate -{}", winners_moves(turns)),
            Score::Estimate(lead) => format!("cp {lead}"),
        };
        let (depth, nodes) = (analysis.depth, std::mem::take(&mut analysis.nodes));
        if let Some(so_far) = *so_far {
            let said = lab::tokens(game.position(), so_far);
            tokens.retain(|token| !said.contains(token));
        }
        self.chosen = Some((game.clone(), analysis));
        let (ms, turn) = (watch.elapsed_ms(), tokens.join(" "));
        let info = format!("info depth {depth} score {score} nodes {nodes} time {ms} pv {turn}");
        Some((info, tokens.into_iter().next()?))
    }
}

struct Thought {
    thread: JoinHandle<()>,
    watch: Stopwatch,
    endless: bool,
}

struct Session {
    state: State,
    thinker: Arc<Mutex<Thinker>>,
    thought: Option<Thought>,
}

/// Obeys standard input until `quit` or its end.
pub fn run() {
    let rules = Rules::default();
    let thinker = Arc::new(Mutex::new(Thinker::new(rules)));
    let mut session = Session { state: State::new(Position::new(rules)), thinker, thought: None };
    for line in std::io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        match Command::parse(&line, *session.state.game.rules()) {
            Ok(Command::Quit) => return session.stop(),
            Ok(command) => session.obey(command).unwrap_or_else(complain),
            Err(error) => complain(error),
        }
    }
    session.finish();
}

fn complain(error: Box<dyn Error>) {
    say(format_args!("info string error {error}"));
}

impl Session {
    fn obey(&mut self, command: Command) -> Result<(), Box<dyn Error>> {
        match command {
            Command::Nothing | Command::Quit => {}
            Command::Uci => greet(),
            Command::IsReady => say("readyok"),
            Command::Stop => self.stop(),
            Command::Position(state) => self.state = state,
            Command::NewGame => self.reset(*self.state.game.rules()),
            Command::Rules(rules) => self.reset(rules),
            Command::Go(limits) => self.go(limits),
            Command::Perft(_) if self.state.so_far.is_some() => {
                return Err("perft counts whole turns, and a capture is still owed".into());
            }
            Command::Perft(depth) => {
                self.finish();
                perft(self.state.game.position(), depth);
            }
            Command::Bench => {
                self.finish();
                bench();
            }
        }
        Ok(())
    }

    fn reset(&mut self, rules: Rules) {
        self.finish();
        self.state = State::new(Position::new(rules));
        self.thinker.lock().unwrap_or_else(PoisonError::into_inner).prepare(rules);
    }

    fn go(&mut self, limits: Limits) {
        self.finish();
        let watch = Stopwatch::start();
        let (state, thinker, clock) = (self.state.clone(), self.thinker.clone(), watch.clone());
        let thread = std::thread::spawn(move || {
            let mut thinker = thinker.lock().unwrap_or_else(PoisonError::into_inner);
            match thinker.answer(&state, limits, &clock) {
                Some((info, token)) => say(format_args!("{info}\nbestmove {token}")),
                None => say("bestmove none"),
            }
        });
        self.thought = Some(Thought { thread, watch, endless: limits == Limits::default() });
    }

    fn stop(&mut self) {
        if let Some(thought) = &self.thought {
            thought.watch.stop.store(true, Ordering::Relaxed);
        }
        self.finish();
    }

    /// Waits for the search, and stops one that would not end by itself.
    fn finish(&mut self) {
        if let Some(Thought { thread, watch, endless }) = self.thought.take() {
            watch.stop.fetch_or(endless, Ordering::Relaxed);
            if thread.join().is_err() {
                complain("the search failed".into());
            }
        }
    }
}

fn greet() {
    let variants: String = Variant::ALL.iter().map(|variant| format!(" var {variant}")).collect();
    say(concat!("id name Merels ", env!("CARGO_PKG_VERSION")));
    say("id author The Merels project");
    say(format_args!("option name Variant type combo default {}{variants}", Variant::default()));
    say("uciok");
}

fn perft(position: &Position, depth: u32) {
    let mut total = u64::from(depth == 0);
    if depth > 0 {
        position.for_each_turn(|turn| {
            let leaves = position.play_unchecked(turn).perft(depth - 1);
            say(format_args!("{turn}: {leaves}"));
            total += leaves;
        });
    }
    say(format_args!("Nodes searched: {total}"));
}

/// Searches a few fixed positions, and prints the speed.
pub fn bench() {
    let rules = Rules::default();
    let mut engine = Thinker::new(rules).engine;
    let (watch, mut nodes) = (Stopwatch::start(), 0);
    for text in BENCH_GAMES {
        let words: Vec<&str> = text.split(' ').collect();
        let game = match State::parse(&words, rules) {
            Ok(state) => state.game,
            Err(error) => return complain(error),
        };
        if let Some(found) = engine.search(&game, Limits::default().nodes(BENCH_NODES), &watch) {
            say(format_args!("{text}: {}, {:?} at depth {}", found.turn, found.score, found.depth));
            nodes += found.nodes;
        }
    }
    say(format_args!("Nodes searched: {nodes}"));
    say(format_args!("Nodes/second: {:.0}", nodes as f64 / watch.start.elapsed().as_secs_f64()));
}
