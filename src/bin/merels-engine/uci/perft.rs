//! `go perft`, in a form that can be stopped.

use std::ops::ControlFlow::{self, Break, Continue};

use merels::engine::Watch;
use merels::rules::Position;

use super::go::whole_number;
use super::state::GameState;
use crate::Result;
use crate::output::say;

/// No machine would finish a deeper count.
const DEEPEST: u64 = 30;
/// A count is small if it checks for a stop at most this often, which takes hundredths of a second.
const SMALL: u32 = 20_000;

/// Reads what follows `go perft`.
pub fn depth(words: &[&str], state: &GameState) -> Result<u32> {
    match whole_number("perft", words.first().copied())? {
        _ if words.len() > 1 => Err("go perft takes no other limit".into()),
        _ if state.so_far.is_some() => {
            Err("perft counts whole turns, and a capture is still owed".into())
        }
        depth @ ..=DEEPEST => Ok(depth as u32),
        _ => Err(format!("perft goes no deeper than {DEEPEST}").into()),
    }
}

/// Prints the count for each turn as it is found. Returns the last line, which has the total.
pub fn count(position: &Position, depth: u32, watch: &dyn Watch) -> String {
    match divide(position, depth, &mut || watch.cancelled(), &mut say) {
        Continue(total) => total,
        Break(()) => "info string perft was stopped".into(),
    }
}

/// All the lines of the count, unless it would keep the next command waiting.
pub fn count_if_small(position: &Position, depth: u32) -> Option<String> {
    let (mut looks, mut text) = (0, String::new());
    let mut too_large = || {
        looks += 1;
        looks > SMALL
    };
    let total = divide(position, depth, &mut too_large, &mut |line| text += &(line + "\n"));
    Some(text + &total.continue_value()?)
}

fn divide(
    position: &Position,
    depth: u32,
    stopped: &mut dyn FnMut() -> bool,
    print: &mut dyn FnMut(String),
) -> ControlFlow<(), String> {
    let mut total = u64::from(depth == 0);
    if depth > 0 {
        for turn in position.legal_turns() {
            let count = leaves(&position.play_unchecked(turn), depth - 1, stopped)?;
            print(format!("{turn}: {count}"));
            total += count;
        }
    }
    Continue(format!("Nodes searched: {total}"))
}

fn leaves(
    position: &Position,
    depth: u32,
    stopped: &mut dyn FnMut() -> bool,
) -> ControlFlow<(), u64> {
    if stopped() {
        return Break(());
    }
    if depth <= 2 {
        return Continue(position.perft(depth));
    }
    position.legal_turns().into_iter().try_fold(0, |sum, turn| {
        Continue(sum + leaves(&position.play_unchecked(turn), depth - 1, stopped)?)
    })
}
