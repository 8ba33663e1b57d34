//! Reading a line of UCI. Nothing changes until the whole line has been understood.

use std::error::Error;

use merels::engine::Limits;
use merels::rules::{Game, Position, Rules, Turn};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// No machine would finish a deeper count.
const DEEPEST_PERFT: u64 = 30;
/// Time kept back for the answer to reach the other program.
const OVERHEAD_MS: u64 = 1;

pub enum Command {
    Nothing,
    Uci,
    IsReady,
    NewGame,
    Rules(Rules),
    Position(State),
    Go(Limits),
    Perft(u32),
    Bench,
    Stop,
    Quit,
}

/// A game, perhaps in the middle of a turn.
#[derive(Clone)]
pub struct State {
    pub game: Game,
    /// The part of a turn that still owes a capture.
    pub so_far: Option<Turn>,
}

impl Command {
    pub fn parse(line: &str, rules: Rules) -> Result<Command> {
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        let Some((&name, rest)) = words.split_first() else { return Ok(Command::Nothing) };
        let command = match name {
            "setoption" => return option(rest),
            "position" => return State::parse(rest, rules).map(Command::Position),
            "go" => return go(rest),
            "uci" => Command::Uci,
            "isready" => Command::IsReady,
            "ucinewgame" => Command::NewGame,
            "bench" => Command::Bench,
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            _ => return Err(format!("{name:?} is not a command").into()),
        };
        if rest.is_empty() { Ok(command) } else { Err(format!("{name} takes no arguments").into()) }
    }
}

fn option(words: &[&str]) -> Result<Command> {
    match words {
        ["name", name, "value", value @ ..] if name.eq_ignore_ascii_case("Variant") => {
            Ok(Command::Rules(value.join(" ").parse()?))
        }
        ["name", name, ..] if !name.eq_ignore_ascii_case("Variant") => {
            Err(format!("there is no option {name:?}, only Variant").into())
        }
        _ => Err("expected setoption name Variant value VARIANT".into()),
    }
}

fn go(mut words: &[&str]) -> Result<Command> {
    let number = |name: &str, text: Option<&&str>| -> Result<u64> {
        let text = text.ok_or_else(|| format!("{name} needs a number"))?;
        Ok(text.parse().map_err(|_| format!("{name} needs a whole number, not {text:?}"))?)
    };
    match words {
        ["infinite"] => return Ok(Command::Go(Limits::default())),
        ["perft"] | ["perft", _] => {
            return match number("perft", words.get(1))? {
                depth @ ..=DEEPEST_PERFT => Ok(Command::Perft(depth as u32)),
                _ => Err(format!("perft goes no deeper than {DEEPEST_PERFT}").into()),
            };
        }
        _ => {}
    }
    let mut limits = Limits::default();
    while let Some(&name) = words.first() {
        let value = number(name, words.get(1));
        limits = match name {
            "movetime" => limits.time_ms(value?.saturating_sub(OVERHEAD_MS)),
            "depth" => limits.depth(value?.try_into().unwrap_or(u32::MAX)),
            "nodes" => limits.nodes(value?),
            "perft" | "infinite" => return Err(format!("go {name} takes no other limit").into()),
            _ => {
                return Err(
                    format!("go takes movetime, depth, nodes or perft, not {name:?}").into()
                );
            }
        };
        words = &words[2..];
    }
    Ok(Command::Go(limits))
}

impl State {
    pub fn new(position: Position) -> State {
        State { game: Game::from_position(position), so_far: None }
    }

    /// Reads what follows `position`.
    pub fn parse(words: &[&str], rules: Rules) -> Result<State> {
        let moves_at = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
        let mut state = State::new(match &words[..moves_at] {
            ["startpos"] => Position::new(rules),
            ["fen", text @ ..] => Position::from_text(rules, &text.join(" "))?,
            _ => {
                return Err(
                    "expected position startpos or position fen POSITION, then moves".into()
                );
            }
        });
        for (number, token) in words[moves_at..].iter().enumerate().skip(1) {
            state.play(token).map_err(|error| format!("move {number}, {token}: {error}"))?;
        }
        Ok(state)
    }

    /// Plays a step, a capture, or a whole turn.
    fn play(&mut self, token: &str) -> Result<()> {
        let (position, part) = (self.game.position(), token.parse::<Turn>()?);
        let turn = match self.so_far.take() {
            None => part,
            Some(_) if part.to().is_some() => return Err("a capture is still owed".into()),
            Some(so_far) => format!("{so_far}{token}").parse()?,
        };
        position.check_so_far(turn)?;
        if position.removable(turn).is_empty() {
            self.game.try_play_on(turn)?;
        } else {
            self.so_far = Some(turn);
        }
        Ok(())
    }
}
