//! Counting the errors of reviews, in games whose changes of result are known.

use std::path::Path;

use anyhow::{Context, Result};
use merels::adviser::Adviser;
use merels::study::Severity;
use rayon::prelude::*;

use super::budget::ProcessorClock;
use super::fresh::Fresh;
use crate::arguments::Arguments;
use crate::reference::ReviewedGame;
use crate::solve::folder::open_tables;

/// What the reviews of some games got right and wrong.
#[derive(Default)]
pub struct Marks {
    /// The turns that really changed the result.
    pub real: usize,
    /// The turns that were called mistakes or blunders, and those of them that were none.
    pub called: usize,
    pub false_marks: usize,
    /// The turns that were called doubtful, and those of them that were mistakes.
    doubtful: [usize; 2],
    /// The real mistakes that were called so and explained.
    pub explained: usize,
}

impl Marks {
    /// The false marks, and the real mistakes that were not called so outright.
    pub fn errors(&self) -> usize {
        self.false_marks + self.real - (self.called - self.false_marks)
    }
}

/// Reviews games that it plays itself, and that the tables judge.
pub fn run(arguments: &[String]) -> Result<()> {
    let arguments = Arguments::parse(arguments, &["FOLDER"], &["--games", "--turns", "--seed"])?;
    let tables = open_tables(Path::new(&arguments.words[0]))?;
    let (count, turns) = (arguments.count("--games", 100)?, arguments.count("--turns", 60)?);
    let mut fresh = Fresh::new(&tables, arguments.get("--seed")?.unwrap_or(1));
    let marks = count_marks(&(0..count).map(|_| fresh.game(turns)).collect::<Result<Vec<_>>>()?)?;
    println!("{} errors for {} changes of result", marks.errors(), marks.real);
    Ok(())
}

pub fn count_marks(games: &[ReviewedGame]) -> Result<Marks> {
    let review = |case: &ReviewedGame| {
        let clock = ProcessorClock::start();
        (Adviser::default().review(&case.game, |_| {}), clock.elapsed().as_secs_f64())
    };
    let reviews: Vec<_> = games.par_iter().map(review).collect();
    let longest = games.iter().map(|case| case.game.turns().len()).max().context("no games")?;
    let (mut marks, mut times) = (Marks::default(), Vec::new());
    for (ReviewedGame { game, changes }, (review, seconds)) in games.iter().zip(reviews) {
        marks.real += changes.len();
        times.extend((game.turns().len() == longest).then_some(seconds));
        let is_called =
            |index| review.turning_points.iter().any(|it| it.index == index && it.is_mistake());
        for index in (0..game.turns().len()).filter(|&it| is_called(it) != changes.contains(&it)) {
            let (turn, standings) = (game.turns()[index], &review.standings[index..=index + 1]);
            let fault = if is_called(index) { "false" } else { "missed" };
            println!("  {fault}: {turn} in {}, {standings:?}", game.positions()[index]);
        }
        for point in review.turning_points {
            let is_real = changes.contains(&point.index);
            if point.is_mistake() {
                marks.called += 1;
                marks.false_marks += usize::from(!is_real);
                marks.explained += usize::from(is_real && point.explanation.is_some());
            } else if point.severity == Severity::Doubtful {
                marks.doubtful = [marks.doubtful[0] + 1, marks.doubtful[1] + usize::from(is_real)];
            }
        }
    }
    let Marks { real, called, false_marks, doubtful: [doubtful, real_doubtful], explained } = marks;
    println!(
        "  {real} real mistakes; {called} called, of which {false_marks} false and {explained} explained"
    );
    println!("  {doubtful} called doubtful, of which {real_doubtful} real");
    let mean = times.iter().sum::<f64>() / times.len() as f64;
    let most = times.iter().copied().fold(0.0, f64::max);
    println!(
        "  {} reviews of {longest} turns took {mean:.2} s each, and at most {most:.2} s",
        times.len()
    );
    Ok(marks)
}
