//! The puzzle generator.

mod collection;
mod player;

use anyhow::{Context, Result, bail, ensure};

use crate::{Task, shell};
use collection::Collection;

pub const TASKS: &[Task] = &[Task {
    name: "puzzles",
    help: "[SEED]  mine assets/puzzles.txt from seeded games",
    run: mine,
}];

const MOST_GAMES: usize = 6000;
const FEWEST_PUZZLES: usize = 300;

fn mine(arguments: &[String]) -> Result<()> {
    let seed = match arguments {
        [] => 1,
        [seed] => seed.parse().with_context(|| format!("the seed \"{seed}\" is not a number"))?,
        _ => bail!("puzzles takes one argument at most: the seed"),
    };
    let mut random = fastrand::Rng::with_seed(seed);
    let mut collection = Collection::default();
    let mut games = 0;
    while games < MOST_GAMES && !collection.is_full() {
        collection.mine(&player::play_game(&mut random));
        games += 1;
    }
    println!("{games} games\n{}", collection.summary());
    let lines = collection.into_lines();
    ensure!(lines.len() >= FEWEST_PUZZLES, "only {} puzzles; try another seed", lines.len());
    let header = format!("# From `cargo xtask puzzles {seed}`: moves to win, then the position.\n");
    let path = shell::root().join("assets/puzzles.txt");
    std::fs::write(&path, header + &lines.concat())
        .with_context(|| format!("cannot write {}", path.display()))
}
