//! The top level against exact values, and the targets that it should meet.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use merels::engine::{Engine, Limits, TurnVerdict};
use merels::rules::{Rules, Variant};
use rayon::prelude::*;

use super::fresh::Fresh;
use super::{budget, calibration, reviews, wins};
use crate::arguments::Arguments;
use crate::reference::{self, Case};
use crate::solve::folder::open_tables;

/// Each part, and the most errors that it may have, in percent.
const TARGETS: [(&str, f64); 8] = [
    ("verdicts", 0.7),
    ("reviews", 5.0),
    ("values", 0.1),
    ("hasty-values", 0.3),
    ("openings", 0.5),
    ("twelve-openings", 2.0),
    ("wins", 1.0),
    ("six-against-four", 5.0),
];
/// Of the turns that a review calls mistakes, the most that may be none, and the most that may go
/// without an explanation.
const FALSE_MARKS: f64 = 2.0;
const UNEXPLAINED: f64 = 5.0;

pub fn run(arguments: &[String]) -> Result<()> {
    let options = ["--only", "--ms", "--games", "--seed", "--tables", "--networks", "--fresh"];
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

    let fresh_count: Option<usize> = arguments.get("--fresh")?;
    ensure!(fresh_count.is_none() || tables.is_some(), "--fresh needs --tables FOLDER");
    let fresh = || tables.as_ref().map(|tables| Fresh::new(tables, seed)).zip(fresh_count);
    let choices = || match fresh() {
        Some((mut fresh, count)) => fresh.choices(count),
        None => reference::cases("exact/values.tsv"),
    };

    let mut all_met = true;
    let mut report = |part: &str, errors: usize, of: usize, target: f64| {
        let share = 100.0 * errors as f64 / of as f64;
        let verdict = if share <= target { "met   " } else { "MISSED" };
        println!("{verdict} {part}: {errors} errors in {of}, {share:.2}% (target: {target}%)");
        all_met &= share <= target;
    };
    for (part, target) in TARGETS.into_iter().filter(|(part, _)| parts.contains(part)) {
        let (errors, of) = match (part, &tables) {
            ("verdicts", _) => {
                let cases = match fresh() {
                    Some((mut fresh, count)) => fresh.verdicts(count)?,
                    None => reference::cases("exact/verdicts.tsv")?,
                };
                count_errors(&cases, &engines, limits)?
            }
            ("reviews", _) => {
                let marks = reviews::count_marks(&match fresh() {
                    Some((mut fresh, _)) => {
                        (0..games).map(|_| fresh.game(36)).collect::<Result<_>>()?
                    }
                    None => reference::reviewed_games()?,
                })?;
                let rightly = marks.called - marks.false_marks;
                report("false marks", marks.false_marks, marks.called, FALSE_MARKS);
                report("explanations", rightly - marks.explained, rightly, UNEXPLAINED);
                (marks.errors(), marks.real)
            }
            ("values", _) => count_errors(&choices()?, &engines, limits)?,
            ("hasty-values", _) => count_errors(&choices()?, &engines, hasty)?,
            ("openings", _) => {
                count_errors(&reference::cases("openings/values.tsv")?, &engines, limits)?
            }
            ("twelve-openings", _) => {
                let cases =
                    reference::cases_under(Rules::new(Variant::Twelve), "openings/twelve.tsv")?;
                count_errors(&cases, &engines, limits)?
            }
            (_, tables) => {
                let tables = tables.as_ref().context("there are no tables")?;
                let starts = match part {
                    "wins" => wins::from_games(tables, games, seed)?,
                    _ => wins::six_against_four(tables, games, seed)?,
                };
                (wins::count_missed(tables, &starts, &engines, limits)?, starts.len())
            }
        };
        report(part, errors, of, target);
    }
    ensure!(all_met, "a target was missed");
    Ok(())
}

/// How many cases get a turn that throws the result away or, where they list no turns, the wrong
/// result. The second number is that of all cases.
fn count_errors<'a>(
    cases: &'a [Case],
    engines: &(impl Fn() -> Engine + Sync),
    limits: Limits,
) -> Result<(usize, usize)> {
    let matters = |case: &&Case| case.keeping.len() < case.game.position().legal_turns().len();
    let judge = |engine: &mut Engine, case: &'a Case| {
        Ok((case, budget::judge(engine, &case.game, limits)?.0))
    };
    let judged: Vec<(&Case, TurnVerdict)> =
        cases.par_iter().filter(matters).map_init(engines, judge).collect::<Result<_>>()?;
    let is_wrong = |(case, verdict): &&(&Case, TurnVerdict)| match case.keeping.is_empty() {
        true => verdict.result as i32 - 1 != case.result,
        false => !case.keeping.contains(&verdict.turn),
    };
    for (case, verdict) in judged.iter().filter(is_wrong) {
        let exact = ["lost", "drawn", "won"][(case.result + 1) as usize];
        println!(
            "  {} is {exact}: played {}, {:?}",
            case.game.position(),
            verdict.turn,
            verdict.score
        );
    }
    if cases.iter().all(|case| case.keeping.is_empty()) {
        calibration::print(&judged);
    }
    Ok((judged.iter().filter(is_wrong).count(), cases.len()))
}
