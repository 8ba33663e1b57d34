//! The puzzle generator.

mod collection;
mod draws;
mod player;

use anyhow::{Context, Result, bail};
use collection::Collection;

use crate::files;

const MOST_GAMES: usize = 3000;
const ENDINGS_PER_GAME: usize = 150;
const HEADER: &str = "# From `cargo xtask puzzles`. docs/builders/study.md has the format.\n";

pub fn mine(arguments: &[String]) -> Result<()> {
    let seed = match arguments {
        [] => 1,
        [seed] => seed.parse().with_context(|| format!("the seed \"{seed}\" is not a number"))?,
        _ => bail!("puzzles takes one argument at most: the seed"),
    };
    let mut random = fastrand::Rng::with_seed(seed);
    let mut collection = Collection::shipped()?;
    let mut games = 0;
    while games < MOST_GAMES && !collection.is_full() {
        collection.mine_win(&player::play_game(&mut random));
        (0..ENDINGS_PER_GAME)
            .for_each(|_| collection.mine_draw(&draws::random_ending(&mut random)));
        games += 1;
    }
    println!("{games} games\n{}", collection.summary());
    let path = files::in_checkout("assets/puzzles.txt");
    files::write(&path, HEADER.to_owned() + &collection.into_lines().concat())
}
