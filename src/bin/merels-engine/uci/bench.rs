//! `bench`: the speed of the search in a few fixed positions.

use std::time::Instant;

use merels::engine::{Limits, Watch};
use merels::rules::Rules;

use super::search::Searcher;
use super::state::GameState;
use crate::Result;
use crate::output::say;

const NODES: u64 = 1_000_000;
const GAMES: [&str; 4] = [
    "startpos",
    "startpos moves d6 f4 d2 b4 g4 d7",
    "startpos moves d6 f4 d2 b4 g4 d7 d3 d1 c4 e4 a7 g1",
    "fen .W./BWB/.../WB..WB/.B./WBW/... w 0 0",
];

/// Prints what each search finds. Returns the last lines, which have the speed.
pub fn run(watch: &dyn Watch) -> Result<String> {
    let (rules, mut searcher) = (Rules::default(), Searcher::default());
    searcher.new_game(rules);
    let (start, mut nodes) = (Instant::now(), 0);
    for text in GAMES {
        let game = GameState::parse(&text.split(' ').collect::<Vec<_>>(), rules)?.game;
        let found = searcher.engine.search(&game, Limits::default().nodes(NODES), watch);
        let Some(found) = found.filter(|_| !watch.cancelled()) else {
            return Ok("info string bench was stopped".into());
        };
        say(format_args!("{text}: {}, {:?} at depth {}", found.turn, found.score, found.depth));
        nodes += found.nodes;
    }
    let speed = nodes as f64 / start.elapsed().as_secs_f64();
    Ok(format!("Nodes searched: {nodes}\nNodes/second: {speed:.0}"))
}
