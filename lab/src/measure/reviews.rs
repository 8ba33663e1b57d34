//! Counting the errors of reviews, in games whose changes of result are known.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use merels::adviser::Adviser;
use merels::engine::{Engine, FullTables, Level, Limits, Untimed};
use merels::rules::{Game, Position, Rules};
use merels::study::{Review, Severity};
use rayon::prelude::*;

use super::budget::ProcessorClock;
use crate::arguments::Arguments;
use crate::reference::ReviewedGame;
use crate::solve::folder::open_tables;

/// Reviews games that it plays itself, and that the tables judge.
pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &["FOLDER"], &["--games", "--turns", "--seed"])?;
    let tables = open_tables(Path::new(&arguments.words[0]))?;
    let count = arguments.count("--games", 100)?;
    let turns = arguments.count("--turns", 60)?;
    let mut random = Rng::with_seed(arguments.get("--seed")?.unwrap_or(1));
    let mut engine = Engine::new();
    let game = |_| judged(play(&mut engine, turns, &mut random)?, &tables);
    let (errors, changes) = count_errors(&(0..count).map(game).collect::<Result<Vec<_>>>()?)?;
    println!("{errors} errors for {changes} changes of result");
    Ok(())
}

/// The changes of result that reviews miss or make up, and the number of real ones.
pub fn count_errors(games: &[ReviewedGame]) -> Result<(usize, usize)> {
    let errors = |ReviewedGame { game, changes }: &ReviewedGame| {
        let clock = ProcessorClock::start();
        let (mut review, mut adviser) = (Review::new(game), Adviser::default());
        while let Some((index, nodes)) = review.next_search() {
            let answer = adviser.review(&game.truncated(index), nodes, &Untimed);
            let (turn, score) = answer.context("no turn in an unfinished game")?;
            ensure!(review.accept(index, turn, score), "the review refused {turn}");
        }
        let mut called = review.turning_points();
        called.retain(|point| point.severity >= Severity::Mistake);
        let right = called.iter().filter(|point| changes.contains(&point.index)).count();
        Ok((called.len() + changes.len() - 2 * right, clock.elapsed()))
    };
    let (errors, times): (Vec<usize>, Vec<Duration>) =
        games.par_iter().map(errors).collect::<Result<_>>()?;
    let longest = games.iter().map(|case| case.game.turns().len()).max().context("no games")?;
    let times = games.iter().zip(times).filter(|(case, _)| case.game.turns().len() == longest);
    let times: Vec<f64> = times.map(|(_, time)| time.as_secs_f64()).collect();
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let most = times.iter().copied().fold(0.0, f64::max);
    println!(
        "  {} reviews of {longest} turns took {mean:.2} s each, and at most {most:.2} s",
        times.len()
    );
    Ok((errors.iter().sum(), games.iter().map(|case| case.changes.len()).sum()))
}

/// Up to `turns` turns between good players who now and then play as a middling level does.
fn play(engine: &mut Engine, turns: usize, random: &mut Rng) -> Result<Game> {
    let mut game = Game::new(Rules::default());
    while game.outcome().is_none() && game.turns().len() < turns {
        let turn = match Level::new(random.u8(4..=7)) {
            _ if game.turns().len() < 4 => random.choice(game.position().legal_turns()),
            Some(level) if random.u8(..3) == 0 => {
                engine.choose(&game, level, random.u64(..), &Untimed)
            }
            _ => {
                engine.search(&game, Limits::default().nodes(1000), &Untimed).map(|best| best.turn)
            }
        };
        game.try_play(turn.context("no turn in an unfinished game")?)?;
    }
    Ok(game)
}

/// As in the reference games, the results are those without a draw limit.
fn judged(game: Game, tables: &FullTables) -> Result<ReviewedGame> {
    let result = |position: &Position| match position.outcome() {
        Some(_) => Ok(-1),
        None => tables.value(position).map(|value| value.sign()),
    };
    let results = game.positions().iter().map(result).collect::<Result<Vec<_>, _>>()?;
    let changes =
        (0..game.turns().len()).filter(|&nth| results[nth] != -results[nth + 1]).collect();
    Ok(ReviewedGame { game, changes })
}
