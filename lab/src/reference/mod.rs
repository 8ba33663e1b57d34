//! The exact values that other solvers found. They check our results, and nothing learns from them.

pub mod openings;

use anyhow::{Context, Result, bail};
use merels::rules::{Game, Position, Rules, Turn};

use crate::files;

/// A position with its exact result, the draw limit aside.
pub struct Case {
    pub game: Game,
    /// 1, 0 or -1, for the side to move.
    pub result: i32,
    /// Every turn that keeps the result, if the file lists them.
    pub keeping: Vec<Turn>,
}

/// A game, and the indices of the turns that changed its result.
pub struct ReviewedGame {
    pub game: Game,
    pub changes: Vec<usize>,
}

/// Reads each line after the heading of a file of outside data, with the names of the columns.
fn read<T>(name: &str, parse: impl Fn(&[&str], &[&str]) -> Result<T>) -> Result<Vec<T>> {
    let lines = openings::lines(&files::in_checkout("../shared").join(name))?;
    let Some(((_, heading), lines)) = lines.split_first() else { bail!("{name} is empty") };
    let columns: Vec<&str> = heading.split('\t').collect();
    let parse = |(number, line): &(usize, String)| {
        let mut fields: Vec<&str> = line.split('\t').collect();
        fields.resize(fields.len().max(3), "");
        parse(&columns, &fields).with_context(|| format!("{name}, line {number}"))
    };
    lines.iter().map(parse).collect()
}

pub fn cases(name: &str) -> Result<Vec<Case>> {
    cases_under(Rules::default(), name)
}

pub fn cases_under(rules: Rules, name: &str) -> Result<Vec<Case>> {
    read(name, |columns, fields| {
        let game = match columns[0] {
            "position" => Game::from_position(Position::from_text(rules, fields[0])?),
            _ => openings::play(rules, fields[0])?,
        };
        let result = match fields[1] {
            "win" => 1,
            "draw" => 0,
            "loss" => -1,
            other => bail!("\"{other}\" is no result"),
        };
        let keeping = if columns.contains(&"turns that keep it") { fields[2] } else { "" };
        let keeping = keeping.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Case { game, result, keeping })
    })
}

/// Short openings that are exact draws in the standard game.
pub fn level_openings(rules: Rules) -> Result<Vec<Game>> {
    openings::read(&files::in_checkout("../shared/openings/level.txt"), rules)
}

/// The cases of every file.
pub fn all_cases() -> Result<Vec<Case>> {
    let mut all = Vec::new();
    for name in ["exact/values", "exact/verdicts", "openings/values", "endgames/values"] {
        all.extend(cases(&format!("{name}.tsv"))?);
    }
    let level = level_openings(Rules::default())?;
    all.extend(level.into_iter().map(|game| Case { game, result: 0, keeping: Vec::new() }));
    Ok(all)
}

pub fn reviewed_games() -> Result<Vec<ReviewedGame>> {
    read("exact/reviews.tsv", |_, fields| {
        let mut game = Game::new(Rules::default());
        for turn in fields[0].split_whitespace() {
            game.try_play_on(turn.parse()?).with_context(|| format!("{turn} is illegal"))?;
        }
        let index = |number: &str| number.parse::<usize>()?.checked_sub(1).context("turn 0");
        let changes = fields[1].split_whitespace().map(index).collect::<Result<_>>()?;
        Ok(ReviewedGame { game, changes })
    })
}
