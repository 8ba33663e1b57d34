//! Files of openings: one to a line, as turns from the empty board.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use merels::rules::{Game, Rules};

use crate::files;

/// The openings in a file. One that is legal in the standard game but not under `rules`, as when
/// it closes a mill on a diagonal, is left out.
pub fn read(path: &Path, rules: Rules) -> Result<Vec<Game>> {
    let mut openings = Vec::new();
    for (number, line) in lines(path)? {
        match play(rules, &line) {
            Ok(game) => openings.push(game),
            Err(_) if play(Rules::default(), &line).is_ok() => {
                println!("line {number} is left out: it is no opening of {rules}");
            }
            Err(error) => return Err(error.context(format!("{}, line {number}", path.display()))),
        }
    }
    ensure!(!openings.is_empty(), "{} has no opening of {rules}", path.display());
    Ok(openings)
}

/// The lines that are not blank, with their numbers.
pub fn lines(path: &Path) -> Result<Vec<(usize, String)>> {
    let bytes = files::read(path)?;
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
    if has_bad_bytes {
        eprintln!("note: {} is not UTF-8, so some characters were lost", path.display());
    }
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(String::from));
    Ok(lines.filter(|(_, line)| !line.trim().is_empty()).collect())
}

/// The unfinished game that `turns` make.
pub fn play(rules: Rules, turns: &str) -> Result<Game> {
    let mut game = Game::new(rules);
    for turn in turns.split_whitespace() {
        game.try_play(turn.parse()?).with_context(|| format!("{turn} is illegal"))?;
    }
    ensure!(game.outcome().is_none(), "the game is already over");
    Ok(game)
}
