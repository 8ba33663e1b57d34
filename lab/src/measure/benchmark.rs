//! The engine beside an opponent, and the targets that it must meet.

use std::process::Command;

use anyhow::{Result, ensure};
use merels::rules::{Rules, Variant};

use super::duel;
use super::player::{Entrant, Player};
use crate::arguments::Arguments;
use crate::files;
use crate::reference::{self, Case};

const MOVE_MS: u64 = 100;
const PARTS: [&str; 5] = ["values", "equal", "hundredth", "lasker", "twelve"];

pub fn run(arguments: &[String]) -> Result<()> {
    let options = [
        "--option",
        "--lasker-option",
        "--twelve-option",
        "--pairs",
        "--hundredth-pairs",
        "--variant-pairs",
        "--only",
        "--engine",
    ];
    let arguments = Arguments::parse(arguments, &["OPPONENT"], &options)?;
    let (parts, pairs) = (arguments.only(&PARTS)?, arguments.count("--pairs", 100)?);
    let hundredth_pairs = arguments.count("--hundredth-pairs", pairs)?;
    let variant_pairs = arguments.count("--variant-pairs", 20)?;
    let engine = arguments.get("--engine")?.map_or_else(build_engine, Ok)?;

    let mut verdicts = Vec::new();
    for part in parts {
        println!("== {part}");
        let variant = part.parse().unwrap_or(Variant::Nine);
        let ours = Entrant {
            command: vec![engine.clone()],
            options: vec![format!("Variant={variant}")],
            move_ms: if part == "hundredth" { MOVE_MS / 100 } else { MOVE_MS },
        };
        let variant_option = format!("--{variant}-option");
        let theirs = Entrant {
            command: arguments.words[0].split_whitespace().map(String::from).collect(),
            options: arguments
                .all("--option")
                .chain(arguments.all(&variant_option))
                .map(String::from)
                .collect(),
            move_ms: MOVE_MS,
        };
        let openings = || reference::level_openings(Rules::new(variant));
        let duel = |pairs| duel::play([&ours, &theirs], &openings()?, pairs);
        verdicts.push(match part {
            "values" => {
                let (ours, theirs) = (thrown_away(&ours)?, thrown_away(&theirs)?);
                let figures =
                    format!("{ours:.1}% of exact results thrown away, the opponent {theirs:.1}%");
                (ours <= 0.5, format!("{part}: {figures} (target: at most 0.5%)"))
            }
            "equal" => {
                let tally = duel(pairs)?;
                let met = tally.score() >= 0.9 && tally.share_lost() == 0.0;
                (met, format!("{part}: {tally} (target: 90%, none lost)"))
            }
            _ => {
                let tally =
                    duel(if part == "hundredth" { hundredth_pairs } else { variant_pairs })?;
                (tally.score() >= 0.5, format!("{part}: {tally} (target: 50%)"))
            }
        });
    }
    println!("== summary");
    for (met, verdict) in &verdicts {
        println!("{} {verdict}", if *met { "met   " } else { "MISSED" });
    }
    ensure!(verdicts.iter().all(|(met, _)| *met), "a target was missed");
    Ok(())
}

fn build_engine() -> Result<String> {
    let target = files::in_checkout("target");
    let build =
        ["build", "--release", "--no-default-features", "--bin", "merels-engine", "--target-dir"];
    let status = Command::new("cargo")
        .args(build)
        .arg(&target)
        .current_dir(files::in_checkout(""))
        .status()?;
    ensure!(status.success(), "the engine could not be built");
    Ok(target.join("release/merels-engine").to_string_lossy().into_owned())
}

/// The percentage of the solved positions in which the engine's turn gives up the exact result.
fn thrown_away(entrant: &Entrant) -> Result<f64> {
    let mut player = Player::start(entrant)?;
    let (mut asked, mut missed) = (0, 0);
    for Case { game, keeping, .. } in reference::cases("openings/values.tsv")? {
        player.new_game()?;
        asked += 1;
        missed += u32::from(!keeping.contains(&player.turn(&game)?));
        if asked % 100 == 0 {
            println!("{} has thrown away {missed} of {asked}", player.name);
        }
    }
    ensure!(asked > 0, "values.tsv has no positions");
    println!("{}", player.usage());
    Ok(100.0 * f64::from(missed) / f64::from(asked))
}
