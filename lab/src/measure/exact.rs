//! The top level against exact values, and the targets that it should meet.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use merels::engine::{Engine, Limits, TurnVerdict};
use rayon::prelude::*;

use super::{budget, reviews, wins};
use crate::arguments::Arguments;
use crate::reference::{self, Case};
use crate::solve::folder::open_tables;

/// Each part, and the most errors that it may have, in percent.
const TARGETS: [(&str, f64); 7] = [
    ("verdicts", 1.0),
    ("reviews", 10.0),
    ("values", 0.1),
    ("hasty-values", 0.5),
    ("openings", 0.5),
    ("wins", 1.0),
    ("six-against-four", 5.0),
];

pub fn run(arguments: &[String]) -> Result<()> {
    let options = ["--only", "--ms", "--games", "--seed", "--tables", "--networks"];
    let arguments = Arguments::parse(arguments, &[], &options)?;
    let parts = arguments.only(&TARGETS.map(|(part, _)| part))?;
    let tables = match arguments.get::<PathBuf>("--tables")? {
        Some(folder) => Some(open_tables(&folder)?),
        None if parts.contains(&"wins") || parts.contains(&"six-against-four") => {
            bail!("the parts wins and six-against-four need --tables FOLDER for the defence")
        }
        None => None,
    };
    let ms = arguments.get("--ms")?.unwrap_or(100);
    let [limits, hasty] = [ms, ms / 10].map(|ms| Limits::default().time_ms(ms));
    let games = arguments.count("--games", 200)?;
    let seed = arguments.get("--seed")?.unwrap_or(1);
    let engines = budget::engines(&arguments)?;

    let mut all_met = true;
    for (part, target) in TARGETS.into_iter().filter(|(part, _)| parts.contains(part)) {
        let (errors, of) = match (part, &tables) {
            ("verdicts", _) => count_errors("exact/verdicts.tsv", &engines, limits)?,
            ("reviews", _) => reviews::count_errors(&reference::reviewed_games()?)?,
            ("values", _) => count_errors("exact/values.tsv", &engines, limits)?,
            ("hasty-values", _) => count_errors("exact/values.tsv", &engines, hasty)?,
            ("openings", _) => count_errors("openings/values.tsv", &engines, limits)?,
            (_, tables) => {
                let tables = tables.as_ref().context("there are no tables")?;
                let starts = match part {
                    "wins" => wins::from_games(tables, games, seed)?,
                    _ => wins::six_against_four(tables, games, seed)?,
                };
                (wins::count_missed(tables, &starts, &engines, limits)?, starts.len())
            }
        };
        let share = 100.0 * errors as f64 / of as f64;
        let verdict = if share <= target { "met   " } else { "MISSED" };
        println!("{verdict} {part}: {errors} errors in {of}, {share:.2}% (target: {target}%)");
        all_met &= share <= target;
    }
    ensure!(all_met, "a target was missed");
    Ok(())
}

/// How many cases of a file get a turn that throws the result away or, where the file lists no
/// turns, the wrong result. The second number is that of all cases.
fn count_errors(
    file: &str,
    engines: &(impl Fn() -> Engine + Sync),
    limits: Limits,
) -> Result<(usize, usize)> {
    let cases = reference::cases(file)?;
    let is_wrong = |case: &Case, verdict: &TurnVerdict| match case.keeping.is_empty() {
        true => verdict.result as i32 - 1 != case.result,
        false => !case.keeping.contains(&verdict.turn),
    };
    let errs = |engine: &mut Engine, case: &Case| {
        let position = case.game.position();
        if case.keeping.len() == position.legal_turns().len() {
            return Ok(0);
        }
        let (verdict, _) = budget::judge(engine, &case.game, limits)?;
        let wrong = is_wrong(case, &verdict);
        if wrong {
            let exact = ["lost", "drawn", "won"][(case.result + 1) as usize];
            println!("  {position} is {exact}: played {}, {:?}", verdict.turn, verdict.score);
        }
        Ok(usize::from(wrong))
    };
    Ok((cases.par_iter().map_init(engines, errs).sum::<Result<usize>>()?, cases.len()))
}
