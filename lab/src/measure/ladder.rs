//! Each level against the one below it.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use merels::engine::{Engine, Level, Untimed};
use merels::rules::{Game, Rules, Side};

use super::duel::play_out;
use super::tally::Tally;
use crate::arguments::Arguments;

pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &[], &["--pairs", "--rules", "--level", "--seed"])?;
    let pairs = arguments.count("--pairs", 100)?;
    let rules: Rules = arguments.get("--rules")?.unwrap_or_default();
    let only: Option<u8> = arguments.get("--level")?;
    ensure!(only.is_none_or(|level| (1..=8).contains(&level)), "--level must be from 1 to 8");
    let mut random = Rng::with_seed(arguments.get("--seed")?.unwrap_or(1));
    let mut engine = Engine::new();
    for number in only.map_or(1..=8, |level| level..=level) {
        let (upper, lower) = (Level::new(number), Level::new(number - 1));
        let mut tally = Tally::default();
        for side in (0..pairs).flat_map(|_| Side::BOTH) {
            let outcome = play_out(&mut Game::new(rules), |game| {
                let level = if game.position().side_to_move() == side { upper } else { lower };
                let turn = match level {
                    Some(level) => engine.choose(game, level, random.u64(..), &Untimed),
                    None => random.choice(game.position().legal_turns()),
                };
                turn.context("no turn in an unfinished game")
            })?;
            tally.add(outcome, side);
        }
        let below =
            lower.map_or("random turns".into(), |level| format!("level {}", level.number()));
        println!("level {number} against {below}: {tally}");
    }
    Ok(())
}
