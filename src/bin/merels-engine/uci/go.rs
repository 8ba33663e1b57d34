//! Reading `go`. Its sender waits for a move, so a fault is noted and the rest is obeyed.

use std::iter::Peekable;

use merels::engine::Limits;
use merels::engine::lab::turns_from;
use merels::rules::{Side, Turn};

use super::clock::TimeControl;
use super::options::Options;
use super::state::GameState;
use crate::Result;

const KEYWORDS: [&str; 12] = [
    "wtime",
    "btime",
    "winc",
    "binc",
    "movestogo",
    "movetime",
    "depth",
    "nodes",
    "mate",
    "searchmoves",
    "ponder",
    "infinite",
];
/// This much of `movetime` is kept back for the answer to arrive. It is never more than a tenth, or
/// the shortest search would not look ahead at all.
const REPLY_MS: u64 = 1;

/// A `go`, with the game and the options as they stood when it came.
pub struct SearchRequest {
    pub state: GameState,
    pub options: Options,
    pub go: GoCommand,
}

#[derive(Default)]
pub struct GoCommand {
    /// The limits that are stated outright.
    pub limits: Limits,
    /// The clock of the side to move.
    pub clock: TimeControl,
    /// A win in this many moves ends the search.
    pub mate: Option<u32>,
    /// The turns to choose among. If it is empty, any turn may be chosen.
    pub only: Vec<Turn>,
    pub ponder: bool,
    /// Whether the answer must wait for `stop`.
    pub infinite: bool,
    /// The first thing that was wrong with the line.
    pub fault: Option<String>,
}

impl GoCommand {
    /// Reads what follows `go`.
    pub fn parse(words: &[&str], state: &GameState) -> GoCommand {
        let (mut go, mut rest) = (GoCommand::default(), words.iter().copied().peekable());
        while let Some(name) = rest.next() {
            if let Err(fault) = go.read(name, &mut rest, state) {
                go.fault.get_or_insert(fault.to_string());
            }
        }
        if go.is_unlimited() && !go.infinite {
            let clocks = &KEYWORDS[..5];
            if words.iter().any(|word| clocks.contains(word)) {
                let own = clocks[state.game.position().side_to_move() as usize];
                go.fault.get_or_insert(format!("the clock of the side to move needs {own}"));
            }
            // The intended limit is unknown, so only an immediate answer is safe.
            if go.fault.is_some() {
                go.limits = go.limits.depth(1);
            }
        }
        go
    }

    pub fn is_unlimited(&self) -> bool {
        self.limits == Limits::default() && self.clock.left_ms.is_none()
    }

    /// A `go` that cannot be read at all.
    pub fn refused(fault: String) -> GoCommand {
        GoCommand { limits: Limits::default().depth(1), fault: Some(fault), ..GoCommand::default() }
    }

    fn read<'a>(
        &mut self,
        name: &str,
        rest: &mut Peekable<impl Iterator<Item = &'a str>>,
        state: &GameState,
    ) -> Result<()> {
        let mut argument = || rest.next_if(|word| !KEYWORDS.contains(word));
        let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
        let own = name.starts_with('w') == (state.game.position().side_to_move() == Side::White);
        match name {
            "ponder" => self.ponder = true,
            "infinite" => self.infinite = true,
            "wtime" | "btime" => {
                let left_ms = time_left(name, argument())?;
                self.clock.left_ms = own.then_some(left_ms).or(self.clock.left_ms);
            }
            "winc" | "binc" => {
                let increment_ms = whole_number(name, argument())?;
                if own {
                    self.clock.increment_ms = increment_ms;
                }
            }
            "movestogo" => self.clock.moves_to_go = whole_number(name, argument())?,
            "movetime" => {
                let ms = whole_number(name, argument())?;
                self.limits = self.limits.time_ms(ms - REPLY_MS.min(ms / 10));
            }
            "nodes" => self.limits = self.limits.nodes(whole_number(name, argument())?),
            "depth" => self.look_no_deeper_than(small(whole_number(name, argument())?)),
            "mate" => {
                let moves = small(whole_number(name, argument())?);
                self.mate = Some(moves);
                // A move is two turns, and the search's reductions need half as much again.
                self.look_no_deeper_than(moves.saturating_mul(3));
            }
            "searchmoves" => self.read_turns(std::iter::from_fn(argument).collect(), state)?,
            "perft" => return Err("go perft takes no other limit".into()),
            _ => return Err(format!("go takes {}, not {name:?}", KEYWORDS.join(", ")).into()),
        }
        Ok(())
    }

    fn look_no_deeper_than(&mut self, depth: u32) {
        self.limits = self.limits.depth(depth.min(self.limits.depth.unwrap_or(depth)));
    }

    fn read_turns(&mut self, tokens: Vec<&str>, state: &GameState) -> Result<()> {
        let mut fault = tokens.is_empty().then(|| "searchmoves needs a move".to_owned());
        for token in tokens {
            match state.extended(token) {
                Ok(begun) => self.only.extend(turns_from(state.game.position(), Some(begun))),
                Err(error) => fault = fault.or(Some(format!("searchmoves, {token}: {error}"))),
            }
        }
        fault.map_or(Ok(()), |fault| Err(fault.into()))
    }
}

pub fn whole_number(name: &str, text: Option<&str>) -> Result<u64> {
    let text = text.ok_or_else(|| format!("{name} needs a number"))?;
    Ok(text.parse().map_err(|_| format!("{name} needs a whole number, not {text:?}"))?)
}

/// A runner that allows a margin sends a time below zero.
fn time_left(name: &str, text: Option<&str>) -> Result<u64> {
    match text.map(str::parse::<i64>) {
        Some(Ok(..0)) => Ok(0),
        _ => whole_number(name, text),
    }
}
